//! The battle table in text.

use michaelmas_battle::geometry::Point;
use michaelmas_battle::show::scene::{BattleScene, SceneGround, SceneLeader, SceneUnit};
use michaelmas_battle::state::setup::GroundKind;

use super::canvas::Canvas;
use crate::output::{columns, row};

/// The most characters across and down. A character is about twice as tall as it is wide.
const ROOM: (f64, f64) = (96.0, 30.0);

/// Where a unit that is in reserve will come on.
const RESERVE: char = '+';

/// Turns inches into cells and back.
struct Scale {
    columns_an_inch: f64,
    columns: usize,
    rows: usize,
}

impl Scale {
    fn of(scene: &BattleScene) -> Scale {
        let (width, depth) = (scene.table.width.as_f64(), scene.table.depth.as_f64());
        let columns_an_inch = (ROOM.0 / width).min(ROOM.1 * 2.0 / depth);
        let cells = |inches: f64| ((inches * columns_an_inch).ceil() as usize).max(1);
        Scale { columns_an_inch, columns: cells(width), rows: cells(depth / 2.0) }
    }

    fn cell(&self, point: Point) -> (usize, usize) {
        let (column, up) = (point.x.as_f64() * self.columns_an_inch, point.y.as_f64() * self.columns_an_inch / 2.0);
        ((column as usize).min(self.columns - 1), (self.rows - 1).saturating_sub(up as usize))
    }

    fn point(&self, column: usize, row: usize) -> Point {
        let up = (self.rows - row) as f64 - 0.5;
        Point::of((column as f64 + 0.5) / self.columns_an_inch, up * 2.0 / self.columns_an_inch)
    }
}

pub(super) fn draw(scene: &BattleScene) -> String {
    let scale = Scale::of(scene);
    let mut canvas = Canvas::new(scale.columns, scale.rows, |column, row| ground_at(scene, scale.point(column, row)));
    for unit in scene.reserves.iter().flat_map(|reserve| &reserve.units) {
        canvas.put(scale.cell(unit.centre), RESERVE);
    }
    for unit in &scene.units {
        let [left, right, ..] = unit.corners.map(|corner| scale.cell(corner));
        let ends = [unit.corners[0], unit.corners[1]].map(|corner| {
            let ahead = (unit.corners[0].vector() + unit.corners[1].vector()) * 0.5 - unit.centre.vector();
            corner.vector() - ahead
        });
        // The line through the middle of the unit, so that it shows unbroken whatever the scale.
        let steps = 2 * (left.0.abs_diff(right.0) + left.1.abs_diff(right.1)) + 2;
        let line = (1..steps).map(|step| (ends[0] + (ends[1] - ends[0]) * (step as f64 / steps as f64)).point());
        line.chain(unit.base_centres.iter().copied())
            .for_each(|spot| canvas.put(scale.cell(spot), letter(scene, unit)));
    }
    for unit in &scene.units {
        draw_facing(&mut canvas, scale.cell(unit.centre), letter(scene, unit), unit);
    }
    for leader in scene.leaders.iter().filter(|leader| leader.unit.is_none()) {
        leader.at.into_iter().for_each(|at| canvas.put(scale.cell(at), digit(leader)));
    }
    [framed(&canvas, &scale, scene), key(scene), forces(scene)].join("\n")
}

fn ground_at(scene: &BattleScene, point: Point) -> char {
    let under = || scene.ground.iter().filter(|ground| ground.outline.contains(point.vector()));
    let topmost = under().max_by_key(|ground| (ground.kind == GroundKind::Ford, ground.kind != GroundKind::Hill));
    let is_aim = || scene.aim.area.as_ref().is_some_and(|area| area.contains(point.vector()));
    topmost.map(ground_mark).unwrap_or_else(|| if is_aim() { ':' } else { ' ' })
}

fn ground_mark(ground: &SceneGround) -> char {
    match ground.kind {
        GroundKind::Hill => '.',
        GroundKind::Wood => '%',
        GroundKind::Marsh => '"',
        GroundKind::Ford => '=',
        GroundKind::River => '~',
        GroundKind::Building if ground.burnt => '*',
        GroundKind::Building => '#',
    }
}

/// Capitals for the first side and small letters for the second. A unit keeps its letter as others come and go.
fn letter(scene: &BattleScene, unit: &SceneUnit) -> char {
    let all = scene.units.iter().map(|it| (&it.side, it.index)).chain(scene.gone.iter().map(|it| (&it.side, it.index)));
    let all = all.chain(scene.reserves.iter().flat_map(|it| it.units.iter().map(|unit| (&it.side, unit.index))));
    let place = all.filter(|&(side, index)| *side == unit.side && index < unit.index).count();
    // No v, which is an arrow.
    let letter = "abcdefghijklmnopqrstuwxyz".chars().cycle().nth(place).unwrap_or('?');
    if unit.side == scene.sides[0].id { letter.to_ascii_uppercase() } else { letter }
}

fn digit(leader: &SceneLeader) -> char {
    char::from_digit((u32::from(leader.index) + 1) % 10, 10).unwrap_or('?')
}

/// An arrow in the first free cell ahead of the unit's centre.
fn draw_facing(canvas: &mut Canvas, mut cell: (usize, usize), letter: char, unit: &SceneUnit) {
    const ARROWS: [(char, isize, isize); 4] = [('^', 0, -1), ('>', 1, 0), ('v', 0, 1), ('<', -1, 0)];
    let (arrow, across, down) = ARROWS[(unit.facing.degrees() as usize + 45) / 90 % 4];
    canvas.put(cell, letter);
    while canvas.get(cell) == Some(letter) {
        cell = (cell.0.wrapping_add_signed(across), cell.1.wrapping_add_signed(down));
    }
    if canvas.get(cell).is_some_and(|mark| !mark.is_alphabetic()) {
        canvas.put(cell, arrow);
    }
}

/// The table's edge, with a mark every six inches.
fn framed(canvas: &Canvas, scale: &Scale, scene: &BattleScene) -> String {
    let marks = |length: f64| (0..=length as u32).step_by(6);
    let edge = format!("   +{}+", "-".repeat(scale.columns));
    let line = |(row, text): (usize, String)| {
        let mark = marks(scene.table.depth.as_f64()).find(|&y| scale.cell(Point::of(0.0, y.into())).1 == row);
        format!("{:>3}|{text}|", mark.map_or(String::new(), |y| y.to_string()))
    };
    let mut ruler = Canvas::new(scale.columns + 6, 1, |_, _| ' ');
    for x in marks(scene.table.width.as_f64()) {
        ruler.label((scale.cell(Point::of(x.into(), 0.0)).0 + 4, 0), &x.to_string());
    }
    let rows = canvas.lines().enumerate().map(line);
    let ruler = ruler.lines().map(|line| line.trim_end().to_owned());
    [edge.clone()].into_iter().chain(rows).chain([edge]).chain(ruler).collect::<Vec<_>>().join("\n")
}

fn key(scene: &BattleScene) -> String {
    let kind =
        |ground: &SceneGround| if ground.burnt { "burnt".into() } else { format!("{:?}", ground.kind).to_lowercase() };
    let mut entries: Vec<_> = scene.ground.iter().map(|it| format!("{} {}", ground_mark(it), kind(it))).collect();
    entries.sort();
    entries.dedup();
    entries.extend(scene.reserves.first().map(|_| format!("{RESERVE} reserve")));
    entries.extend(scene.aim.area.as_ref().map(|_| format!(": {}", scene.aim.name)));
    format!("    {}\n", [vec!["Inches; facings run clockwise from up.".to_owned()], entries].concat().join("   "))
}

fn forces(scene: &BattleScene) -> String {
    let of_side = |side: &michaelmas_battle::show::scene::SceneSide| {
        let progress = side
            .progress
            .as_ref()
            .map_or(String::new(), |it| format!("\nSo far: {} {}, needing {}.", it.has, it.what, it.needs));
        let losses = format!("{} of {} bases lost; they break at {}", side.lost, side.bases, side.breaks_at);
        let heading = row!["", "", "Bases", "Attack", "Armour", "Morale", "Discipline", "At", "Facing", ""];
        let units = scene.units.iter().filter(|unit| unit.side == side.id).map(|unit| unit_row(scene, unit));
        let leaders = scene.leaders.iter().filter(|it| it.side == side.id && it.unit.is_none()).filter_map(|leader| {
            Some(row![format!(" {}", digit(leader)), leader.id, "", "", "", "", "", spot(leader.at?)])
        });
        let rows: Vec<_> = [heading].into_iter().chain(units).chain(leaders).collect();
        let to_come: String =
            scene.reserves.iter().filter(|it| it.side == side.id).flat_map(|it| ["\n", it.text.as_str()]).collect();
        format!("{}: {losses}.\n{}{progress}{to_come}\n{}", side.name, side.aim, columns(&rows))
    };
    scene.sides.iter().map(of_side).collect::<Vec<_>>().join("\n\n")
}

fn unit_row(scene: &BattleScene, unit: &SceneUnit) -> Vec<String> {
    let profile = unit.profile;
    let enemies: Vec<_> = unit.contacts.iter().map(|contact| contact.enemy.as_str()).collect();
    let notes = [
        Some(format!("{:?} {:?}", profile.grade, profile.arm).to_lowercase()),
        profile.missile.map(|missile| format!("{missile:?}s").to_lowercase()),
        (unit.wounds > 0).then(|| "1 wound".to_owned()),
        unit.leader.as_ref().map(|leader| format!("with {leader}")),
        unit.shieldwall.then(|| if unit.profile.pikes { "braced" } else { "shieldwall" }.to_owned()),
        unit.dangers.pinned.as_ref().map(|_| "pinned".to_owned()),
        unit.dangers.threats.first().map(|threat| format!("{} open to {}", threat.face.name(), threat.enemy)),
        unit.supporting.then(|| "supporting".to_owned()),
        unit.engaged.then(|| format!("fighting {}", enemies.join(" and "))),
        unit.fleeing.then(|| "fleeing".to_owned()),
    ];
    row![
        format!(" {}", letter(scene, unit)),
        unit.id,
        unit.bases,
        profile.attack,
        profile.armour,
        profile.morale,
        profile.discipline,
        spot(unit.centre),
        unit.facing.degrees(),
        notes.into_iter().flatten().collect::<Vec<_>>().join(", "),
    ]
}

fn spot(point: Point) -> String {
    format!("{:.1} {:4.1}", point.x.as_f64(), point.y.as_f64())
}
