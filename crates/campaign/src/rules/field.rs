//! C19, C35 to C37: armies, garrisons and neutrals become the two sides of a battle.

use std::cmp::Ordering;

use michaelmas_battle::content::field::{Commander, Field, Force, Latecomer, MOST_FIELD_BASES, Troops as Kind};
use michaelmas_battle::state::ids::{MOST_LEADERS, UnitId};
use michaelmas_battle::state::profile::Rank;
use michaelmas_game::{Side, SideName};

use super::{battle, relief};
use crate::state::troops::apportion;
use crate::{ArmyId, BattleSetup, Board, Engagement, NeutralCause, PersonId, Strength, Trait, Troops};

const MOST_BASES: u64 = MOST_FIELD_BASES as u64;
/// B3: an army of so many bases has its first commander as a General.
const BASES_FOR_A_GENERAL: u8 = 12;

/// C19: the bases of each kind that two armies would bring to a battle, in the order of [`Troops::counts`].
pub fn bases(board: &Board, armies: [Troops; 2]) -> [[u8; 4]; 2] {
    let bases = scaled(board, &[(Side(0), armies[0]), (Side(1), armies[1])]);
    [bases[0], bases[1]]
}

/// The same for any number of forces, each on its side.
pub(crate) fn scaled(board: &Board, forces: &[(Side, Troops)]) -> Vec<[u8; 4]> {
    let a_base = board.rules().war.men_a_base();
    let thousandths =
        |troops: Troops| [0, 1, 2, 3].map(|kind| troops.counts()[kind].saturating_mul(1000).div_ceil(a_base[kind]));
    let size = |troops| thousandths(troops).into_iter().map(u64::from).sum::<u64>();
    let of_side = |side| forces.iter().filter(|force| force.0 == side).map(|force| size(force.1)).sum::<u64>();
    // Each force may be rounded up by a base.
    let most = if forces.len() > 2 { MOST_BASES - forces.len() as u64 } else { MOST_BASES };
    let largest = of_side(Side(0)).max(of_side(Side(1))).max(most * 1000);
    let bases = |&(_, troops): &(Side, Troops)| {
        let bases = ((size(troops) * most + largest / 2) / largest).max(1);
        apportion(bases as u32, thousandths(troops)).map(|bases| bases as u8)
    };
    forces.iter().map(bases).collect()
}

fn force(board: &Board, army: ArmyId, bases: [u8; 4], leaders: &[PersonId], may_have_general: bool) -> Force {
    let house = &board.setup[army.house];
    let commander = |(place, &person)| {
        let is_general = may_have_general && place == 0 && bases.iter().sum::<u8>() >= BASES_FOR_A_GENERAL;
        Commander { name: board.named(person).name.clone(), rank: if is_general { Rank::General } else { Rank::Noble } }
    };
    Force {
        side: SideName { id: house.id.clone(), name: house.name.clone() },
        bases,
        commanders: leaders.iter().enumerate().map(commander).collect(),
        demoralised: board[army.house].demoralised,
    }
}

/// What a side of the battle is called. A battle stores the names of its sides and units, so they are given here.
pub(crate) fn side_name(board: &Board, engagement: &Engagement, side: Side) -> SideName {
    let house = &board.setup[engagement.seat_of(side)];
    let names = match engagement.neutrals.filter(|_| engagement.house_of(side).is_none()).map(|it| it.cause) {
        None => return SideName { id: house.id.clone(), name: house.name.clone() },
        Some(NeutralCause::Feud(_)) => ["Challengers", "Raiders"],
        Some(NeutralCause::Relief(_)) => ["Burghers", "Townsmen"],
    };
    let name = names[usize::from(house.id.eq_ignore_ascii_case(names[0]))];
    SideName { id: name.to_lowercase(), name: name.into() }
}

/// C37
fn neutral_force(side: SideName, bases: [u8; 4]) -> Force {
    let leader = Commander { name: format!("the {}' leader", side.name), rank: Rank::Noble };
    Force { side, bases, commanders: vec![leader], demoralised: false }
}

/// The field, and the commander that each of its leaders is.
pub(super) fn lay_out(board: &Board, engagement: &Engagement, layout: u64) -> (BattleSetup, Vec<PersonId>) {
    let Engagement { armies, helpers, neutrals, area, .. } = engagement;
    let relieved = armies.get(1).and_then(|&defender| relief::relieved(board, armies[0], defender));
    let garrison = relieved.map(|it| (it, relief::garrison(board, it))).filter(|(_, men)| *men != Troops::NONE);
    let troops = |(army, side)| (side, board.army(army).map_or(Troops::NONE, |army| army.troops));
    let others = neutrals.map(|it| (Side(1), it.troops)).or(garrison.map(|(_, men)| (Side(0), men)));
    let bases = scaled(board, &engagement.parties().map(troops).chain(others).collect::<Vec<_>>());

    let (mut forces, mut leaders) = (Vec::new(), Vec::new());
    for ((army, side), &bases) in engagement.parties().zip(&bases) {
        let is_first = armies.contains(&army);
        let room = if is_first { MOST_LEADERS - helpers.iter().filter(|it| it.side == side).count() } else { 1 };
        let mut own: Vec<_> = board.commanders(army).collect();
        own.sort_by_key(|&person| Some(person) != board.leader(army));
        own.truncate(room);
        forces.push(force(board, army, bases, &own, is_first));
        leaders.extend(own);
    }
    let last = bases[bases.len() - 1];
    forces.extend(neutrals.map(|_| neutral_force(side_name(board, engagement, Side(1)), last)));

    let round = |from_afar| board.rules().help.map_or(1, |it| if from_afar { it.far_round } else { it.near_round });
    let mut late = Vec::new();
    for (helper, force) in helpers.iter().zip(forces.split_off(2)) {
        let (name, round) = (board.army_name(helper.army), round(helper.from_afar));
        late.push(Latecomer { name, side: helper.side, force, round, is_behind_enemy: false });
    }
    if let Some((fortress, _)) = garrison {
        let place = &board.map()[fortress];
        let side = SideName { id: place.id.clone(), name: place.name.clone() };
        let force = Force { side, bases: last, commanders: Vec::new(), demoralised: false };
        let name = format!("the garrison of {}", place.name);
        late.push(Latecomer { name, side: Side(0), force, round: round(false), is_behind_enemy: true });
    }
    let (area, first) = (&board.map()[*area], [forces[0].clone(), forces[1].clone()]);
    let name = format!("The battle in {}", area.name);
    let mut field = board.setup.kit.field(&name, &first, &late, area.landscape, layout);
    inspire(board, engagement, &mut field);
    (field.setup, leaders)
}

/// C44: each army's dice take after its leader and its house.
fn inspire(board: &Board, engagement: &Engagement, field: &mut Field) {
    for (place, &kind) in field.troops.iter().enumerate() {
        let Some(army) = battle::army_of(engagement, &field.setup, UnitId(place as u8)) else { continue };
        let (leader, profile) = (board.led(army), &mut field.setup.units[place].profile);
        match leader.edge().cmp(&0) {
            Ordering::Greater => profile.discipline = profile.discipline.step_up(),
            Ordering::Less => profile.discipline = profile.discipline.step_down(),
            Ordering::Equal => {}
        }
        if leader.is(Trait::Valiant) {
            profile.morale = profile.morale.step_up();
        }
        if kind == Kind::Knights && board.has_strength(army.house, Strength::Iron) {
            profile.armour = profile.armour.step_up();
        }
    }
}
