//! A scenario in words.

use michaelmas_game::Side;
use michaelmas_game::content::reading::columns;
use michaelmas_game::wording::{counted, listed};

use super::BattleScenario;
use crate::content::army::profile_cells;
use crate::state::ids::{LeaderId, SIDES, UnitId};
use crate::state::numbers::Rules;
use crate::state::setup::{Ground, Post, Setup};

pub(super) fn scenario(scenario: &BattleScenario) -> String {
    let setup = &*scenario.setup;
    let first = setup
        .first
        .map_or("the first turn goes by lot".into(), |side| format!("the {} move first", setup.side(side).name));
    let (table, rounds) = (setup.table, counted(setup.rounds, "round"));
    let mut text = format!("Battle: {}\n{}\n", setup.name, scenario.about);
    text += &format!("The table is {} by {}. It lasts {rounds}, and {first}.\n", table.width, table.depth);
    if let Some(points) = scenario.points {
        text += &format!("Players may choose their armies. The usual size is {points} points.\n");
    }
    text += &format!("An army breaks when it has lost more than {}% of its bases.\n", setup.rules.break_percent);
    if setup.rules.is_full() {
        text += "It is played as the full game.\n";
    }
    let built_in = Rules::default().for_game(setup.rules.is_full());
    if setup.rules != (Rules { break_percent: setup.rules.break_percent, ..built_in }) {
        text += "It has a rules file of its own.\n";
    }
    for side in SIDES {
        text += &army(setup, side);
    }

    let piece = |ground: &Ground| {
        let (middle, area) = (ground.outline.middle(), ground.outline.square_inches());
        let kind = format!("{:?}", ground.kind).to_lowercase();
        vec![ground.id.clone(), ground.name.clone(), kind, format!("{area:.0} square inches about {middle}")]
    };
    let pieces: Vec<_> = setup.ground.iter().map(piece).collect();
    let generated = scenario.landscape.map(|landscape| format!("{landscape:?}").to_lowercase());
    let generated =
        generated.map(|landscape| format!("  Ground of the landscape \"{landscape}\", new for each game\n"));
    match columns(&pieces) + &generated.unwrap_or_default() {
        ground if ground.is_empty() => text + "\nThe ground is open.\n",
        ground => text + "\nGround\n" + &ground,
    }
}

fn army(setup: &Setup, side: Side) -> String {
    let heads = ["Id", "Name", "Bases", "Front", "Facing", "Attack", "Armour", "Morale", "Discipline", "Notes"];
    let mut rows = vec![heads.map(String::from).to_vec()];
    for (unit, id) in setup.units.iter().zip((0..).map(UnitId)).filter(|(unit, _)| unit.side == side) {
        let wound = if unit.wounded { ", wounded" } else { "" };
        let bases = format!("{}, {} wide{wound}", unit.formation.bases, unit.formation.width);
        let (front, facing) = (unit.footprint().front().point().to_string(), unit.place.facing.to_string());
        let front = setup.reserve_of(id).map_or(front, |reserve| format!("round {}", reserve.round));
        rows.push(
            [vec![unit.id.clone(), unit.name.clone(), bases, front, facing], profile_cells(&unit.profile)].concat(),
        );
    }
    let leaders =
        setup.leaders.iter().zip((0..).map(LeaderId)).filter(|(it, _)| it.side == side).map(|(leader, id)| {
            let post = match leader.post {
                Post::Alone(_) if setup.reserve_of_leader(id).is_some() => "alone, in reserve".into(),
                Post::Alone(point) => format!("alone at {point}"),
                Post::With(unit) => format!("with the {}", setup.unit(unit).name),
            };
            vec![leader.id.clone(), leader.name.clone(), format!("{:?}", leader.rank), post]
        });
    let own = setup.side(side);
    let deployment = if own.zone.is_some() { "free to redeploy in a zone" } else { "in fixed places" };
    let head = format!("{} ({}): {}, {deployment}", own.name, own.id, counted(setup.bases(side), "base"));
    let mut text =
        format!("\n{head}\nAim: {}\n{}{}", setup.aim_of(side), columns(&rows), columns(&leaders.collect::<Vec<_>>()));
    for reserve in setup.reserves.iter().filter(|reserve| reserve.side == side) {
        let (units, way) =
            (listed(reserve.units.iter().map(|&unit| &setup.unit(unit).id)), reserve.way_in(setup.table));
        text += &format!("In round {}, {} will come on {way}: {units}.\n", reserve.round, reserve.name);
    }
    text
}
