//! The table at the end of a turn, in SVG, with arrows for what moved.

use maud::{Markup, html};
use michaelmas_battle::geometry::Point;
use michaelmas_battle::show::scene::{BattleScene, SceneGround, SceneSide, SceneUnit};
use michaelmas_battle::state::event::BattleEvent;
use michaelmas_battle::state::profile::Arm;

use super::points;

/// The drawing's width, whatever the table's, so that lines and letters keep their size.
const WIDTH: f64 = 800.0;
const BASE_INCHES: (f64, f64) = (40.0 / 25.4, 20.0 / 25.4);

pub(super) enum Arrow {
    Way { class: &'static str, from: Point, to: Point },
    Shot { unit: usize, target: usize },
}

impl Arrow {
    pub(super) fn of(event: &BattleEvent) -> Option<Arrow> {
        let (class, from, to) = match event {
            BattleEvent::Moved { from, to, .. } => ("move", from, to),
            BattleEvent::Charged { from, to, .. } => ("charge", from, to),
            BattleEvent::Fled { from, to, .. } => ("flight", from, to),
            BattleEvent::Shot { unit, target, .. } => {
                return Some(Arrow::Shot { unit: unit.index(), target: target.index() });
            }
            _ => return None,
        };
        Some(Arrow::Way { class, from: from.at, to: to.at })
    }
}

struct Sheet<'a> {
    scene: &'a BattleScene,
    scale: f64,
}

pub(super) fn draw(scene: &BattleScene, arrows: &[Arrow]) -> Markup {
    let sheet = Sheet { scene, scale: WIDTH / scene.table.width.as_f64() };
    let height = (scene.table.depth.as_f64() * sheet.scale).round();
    html! {
        figure {
            svg.table viewBox={ "0 0 " (WIDTH) " " (height) } role="img" aria-label="The table" {
                @for ground in &scene.ground { (sheet.ground(ground)) }
                @if let Some(area) = &scene.aim.area { polygon.aim points=(sheet.outline(&area.0)) {} }
                @for unit in scene.reserves.iter().flat_map(|reserve| &reserve.units) {
                    polygon.aim points=(sheet.outline(&unit.corners)) { title { (unit.name) ", in reserve" } }
                }
                @for arrow in arrows.iter().filter_map(|arrow| sheet.arrow(arrow)) { (arrow) }
                @for unit in &scene.units { (sheet.unit(unit)) }
                @for leader in &scene.leaders {
                    @if let Some((x, y)) = leader.at.map(|at| sheet.at(at)) {
                        path.flag.(sheet.side(&leader.side)) d=(format!("M{x:.0} {y:.0}m11 0v-19l13 4.5l-13 4.5")) {
                            title { (leader.name) }
                        }
                    }
                }
                @for unit in &scene.units { (sheet.number(unit)) }
            }
            figcaption { @for side in &scene.sides { (sheet.key(side)) } }
        }
    }
}

impl Sheet<'_> {
    fn at(&self, point: Point) -> (f64, f64) {
        (point.x.as_f64() * self.scale, (self.scene.table.depth.as_f64() - point.y.as_f64()) * self.scale)
    }

    fn outline(&self, corners: &[Point]) -> String {
        points(corners.iter().map(|&corner| self.at(corner)), 0)
    }

    /// The class that gives a side its colour.
    fn side(&self, id: &str) -> &'static str {
        if id == self.scene.sides[0].id { "side0" } else { "side1" }
    }

    fn ground(&self, ground: &SceneGround) -> Markup {
        let kind = if ground.burnt { "burnt".to_owned() } else { format!("{:?}", ground.kind).to_lowercase() };
        html! { polygon class=(kind) points=(self.outline(&ground.outline.0)) { title { (ground.name) } } }
    }

    fn arrow(&self, arrow: &Arrow) -> Option<Markup> {
        let centre =
            |index: usize| self.scene.units.iter().find(|it| usize::from(it.index) == index).map(|it| it.centre);
        let (class, from, to) = match *arrow {
            Arrow::Way { class, from, to } => (class, from, to),
            Arrow::Shot { unit, target } => ("shot", centre(unit)?, centre(target)?),
        };
        let ((x, y), (to_x, to_y)) = (self.at(from), self.at(to));
        let length = ((to_x - x) * (to_x - x) + (to_y - y) * (to_y - y)).sqrt();
        // The head stops short of the centre, where the unit would hide it.
        let shaft = length - BASE_INCHES.1 * self.scale;
        (shaft > 8.0).then(|| {
            let (along, down) = ((to_x - x) / length, (to_y - y) / length);
            let place = format!("matrix({along:.3} {down:.3} {:.3} {along:.3} {x:.0} {y:.0})", -down);
            html! { path.arrow.(class) transform=(place) d=(format!("M0 0H{shaft:.0}m-6 -4l6 4l-6 4")) {} }
        })
    }

    /// Each base, with a stroke across it for cavalry, and a heavy line for the front.
    fn unit(&self, unit: &SceneUnit) -> Markup {
        let (wide, deep) = (BASE_INCHES.0 * self.scale, BASE_INCHES.1 * self.scale);
        let stroke =
            if unit.profile.arm == Arm::Cavalry { format!("m0 {deep:.1}l{wide:.1} -{deep:.1}") } else { String::new() };
        let base = format!("M-{:.1} -{:.1}h{wide:.1}v{deep:.1}h-{wide:.1}z{stroke}", wide / 2.0, deep / 2.0);
        html! {
            g.unit.(self.side(&unit.side)).fleeing[unit.fleeing] {
                title { (unit.name) }
                @for (x, y) in unit.base_centres.iter().map(|&centre| self.at(centre)) {
                    path transform=(format!("translate({x:.1} {y:.1}) rotate({})", unit.facing.degrees())) d=(base) {}
                }
                polyline points=(self.outline(&unit.corners[..2])) {}
            }
        }
    }

    /// Behind the unit, clear of any fight.
    fn number(&self, unit: &SceneUnit) -> Markup {
        let behind = (f64::from(unit.ranks) * BASE_INCHES.1 / 2.0 + 10.0 / self.scale) * -25_400.0;
        let (x, y) = self.at((unit.centre.vector() + unit.facing.forward() * behind).point());
        html! { text.number.(self.side(&unit.side)) x=(x.round()) y=(y.round() + 5.0) { (unit.index + 1) } }
    }

    fn key(&self, side: &SceneSide) -> Markup {
        let units = self.scene.units.iter().filter(|unit| unit.side == side.id);
        let units: Vec<_> = units.map(|unit| format!("{}\u{a0}{}", unit.index + 1, unit.name)).collect();
        html! {
            p {
                b.(self.side(&side.id)) { (side.name) }
                ", " (side.lost) " of " (side.bases) " bases lost: " (units.join(", "))
                @for reserve in self.scene.reserves.iter().filter(|it| it.side == side.id) { br; (reserve.text) }
            }
        }
    }
}
