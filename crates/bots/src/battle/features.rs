//! What the learned chance of winning is told of a battle. It is always seen from the side whose turn it is.

use arrayvec::ArrayVec;
use michaelmas_battle::geometry::{Face, Vector};
use michaelmas_battle::state::board::{BattlePhase, Board, Unit};
use michaelmas_battle::state::ids::{MOST_UNITS, enemy_of};
use michaelmas_battle::state::profile::{Arm, Rank};
use michaelmas_battle::state::setup::Aim;
use michaelmas_game::Side;

use super::duel::{self, Meeting, Party};
use super::goal::{lateness, unburnt};
use super::survey::{AHEAD, reaches, volley};
use super::{INCH, charges, inches, inches_between};

pub(crate) const OF_A_UNIT: usize = 48;
pub(crate) const OF_THE_FIELD: usize = 48;
/// In inches: an enemy who is further off is no part of a unit's surroundings.
const NEAR: f64 = 18.0;

/// What one unit and the enemies round it could do to each other.
#[derive(Clone, Copy, Default)]
struct Surroundings {
    nearest: f64,
    /// How squarely it faces the nearest.
    facing: f64,
    /// Its own best, and the enemy's best against it.
    charge: [f64; 2],
    arrival: [f64; 2],
    flanking: [f64; 2],
    shot: [f64; 2],
    threats: f64,
    /// The odds of meeting those near it head on, and their number, the nearer counting for more.
    odds: f64,
    pressure: f64,
    /// Of the fight that it is in, by the exact odds, and the chance that nobody breaks.
    fight: (f64, f64),
}

pub(crate) struct Features {
    /// Those of the side whose turn it is come first.
    pub units: ArrayVec<[f64; OF_A_UNIT], { 2 * MOST_UNITS }>,
    pub own_units: usize,
    pub field: [f64; OF_THE_FIELD],
}

pub(crate) fn of(board: &Board) -> Features {
    let sides = [board.active, enemy_of(board.active)];
    let in_play = |side| board.units_of(side).chain(board.still_to_come(side).map(|(unit, _)| unit));
    let parties: ArrayVec<_, { 2 * MOST_UNITS }> =
        sides.into_iter().flat_map(in_play).map(|unit| Party::of(board, unit)).collect();
    let mut around = [Surroundings { nearest: 2.0 * NEAR, ..Surroundings::default() }; 2 * MOST_UNITS];
    let (own, theirs) = parties.split_at(in_play(sides[0]).count());
    for (one, other) in own.iter().flat_map(|one| theirs.iter().map(move |other| (one, other))) {
        let (first, second) = (&one.unit.footprint, &other.unit.footprint);
        let gap =
            if first.may_be_within(second, NEAR * INCH) { first.gap(second) } else { second.centre - first.centre };
        let (way, gap) = gap.split();
        look(board, one, other, (way, gap / INCH), &mut around);
        look(board, other, one, (-way, gap / INCH), &mut around);
    }
    for fight in board.fights() {
        let (worth, goes_on) = charges::round_worth(board, &board.plan_fight(fight), sides[0]);
        for unit in board.each(fight) {
            let share = if unit.side == sides[0] { 1.0 } else { -1.0 } / fight.size() as f64;
            around[unit.id.index()].fight = (worth * share, goes_on);
        }
    }
    let units = parties.iter().map(|party| of_a_unit(board, party, &around[party.unit.id.index()])).collect();
    Features { units, own_units: own.len(), field: of_the_field(board, sides) }
}

/// Notes what `party` could do to `prey`, who lies so far off that way.
fn look(board: &Board, party: &Party<'_>, prey: &Party<'_>, (way, gap): (Vector, f64), around: &mut [Surroundings]) {
    let (unit, enemy) = (party.unit, prey.unit);
    let (own, theirs, places) = (&unit.footprint, &enemy.footprint, [unit.id.index(), enemy.id.index()]);
    let ahead = own.forward.dot(way).max(own.forward.dot((theirs.centre - own.centre).split().0));
    let it = &mut around[places[0]];
    if gap < it.nearest && !enemy.is_fleeing() {
        (it.nearest, it.facing) = (gap, ahead);
    }
    if gap > NEAR || unit.is_fleeing() {
        return;
    }
    let (face, (charge, shot)) = (theirs.face_opposite(own.centre), reaches(board, unit));
    let slope = board.terrain().height(unit.place.at).cmp(&board.terrain().height(enemy.place.at)) as i8;
    let meeting = Meeting { face, shieldwall: enemy.shieldwall, slope, rough: false };
    let worth = duel::round(board, party, prey, meeting, true).0;
    let closeness = (1.0 - gap / NEAR) * (1.0 - gap / NEAR) * f64::from(!enemy.is_fleeing());
    (it.odds, it.pressure) = (it.odds + closeness * worth, it.pressure + closeness);
    if unit.is_engaged() || ahead < AHEAD {
        return;
    }
    let arrival = if gap <= charge { ((charge - gap).floor() + 1.0).min(4.0) / 4.0 } else { 0.0 };
    let is_walled = enemy.shieldwall && face == Face::Front;
    let harm = if gap <= shot && !enemy.is_engaged() { volley(board, unit, prey, is_walled) } else { 0.0 };
    for (role, place) in places.into_iter().enumerate() {
        let it = &mut around[place];
        it.charge[role] = it.charge[role].max(arrival * worth);
        it.arrival[role] = it.arrival[role].max(arrival);
        it.flanking[role] = it.flanking[role].max(if face == Face::Front { 0.0 } else { arrival });
        it.shot[role] = it.shot[role].max(harm);
    }
    around[places[1]].threats += arrival;
}

fn of_a_unit(board: &Board, party: &Party<'_>, around: &Surroundings) -> [f64; OF_A_UNIT] {
    let (unit, setup) = (party.unit, board.setup());
    let (profile, at, is_active) = (&unit.profile, unit.footprint.centre, unit.side == board.active);
    let die = |die: michaelmas_dice::Die| f64::from(die.sides()) / 4.0 - 2.0;
    let is_flanked = board.each(unit.foes).any(|foe| unit.footprint.face_opposite(foe.footprint.centre) != Face::Front);
    let friends = board.units_of(unit.side).filter(|friend| friend.id != unit.id && !friend.is_fleeing());
    let company: f64 = friends.map(|it| (1.0 - inches_between(at, it.footprint.centre) / NEAR).max(0.0)).sum();
    let (turns_left, to_aim) = (turns_left(board, unit), way_to_aim(board, at) / inches(unit.full_move()));
    let to_edge = at.x.min(at.y).min(setup.table.width.microns() - at.x).min(setup.table.depth.microns() - at.y);
    let in_aim = !unit.is_fleeing() && board.is_in_aim(unit.place.at);
    [
        party.wounds_left() / 8.0,
        party.wounds_left() * party.wound_cost / 4.0,
        party.wounds_left() / f64::from(board.breaks_at(unit.side).max(1)),
        f64::from(unit.formation.width) / 4.0,
        f64::from(board.rules().is_small(unit.formation.bases)),
        die(profile.attack),
        die(profile.armour),
        die(profile.morale),
        die(profile.discipline),
        f64::from(profile.arm == Arm::Cavalry),
        reaches(board, unit).1 / 12.0,
        f64::from(profile.pikes),
        f64::from(profile.can_form_shieldwall()),
        f64::from(unit.shieldwall),
        party.leader.map_or(0.0, |rank| if rank == Rank::General { 1.3 } else { 1.0 }),
        f64::from(unit.is_fleeing()),
        f64::from(unit.in_reserve),
        unit.foes.size() as f64,
        f64::from(is_flanked),
        f64::from(unit.supporting),
        f64::from(is_active),
        f64::from(is_active && board.phase == BattlePhase::Action && !unit.this_turn.activated),
        f64::from(board.phase == BattlePhase::Fight),
        around.fight.0,
        around.fight.1,
        around.nearest / NEAR,
        (1.0 - around.nearest / 8.0).max(0.0),
        around.facing,
        around.charge[0],
        around.charge[1],
        around.arrival[0],
        around.arrival[1],
        around.flanking[0],
        around.flanking[1],
        around.shot[0],
        around.shot[1],
        around.threats / 2.0,
        around.odds,
        around.pressure,
        company / 2.0,
        board.terrain().height(unit.place.at) as f64,
        f64::from(board.terrain().is_slow(unit.place.at)),
        (1.0 - to_edge / (NEAR * INCH)).max(0.0),
        f64::from(in_aim) * f64::from(unit.formation.bases) / 4.0,
        (to_aim / 4.0).min(2.0),
        ((turns_left - to_aim) / 2.0).clamp(-1.0, 1.0),
        lateness(board),
        f64::from(aim_role(board, unit.side)),
    ]
}

fn turns_left(board: &Board, unit: &Unit) -> f64 {
    let is_to_come = match unit.side == board.active {
        true => board.phase == BattlePhase::Action && !unit.this_turn.activated,
        false => board.active == board.first,
    };
    f64::from(board.setup().rounds.saturating_sub(board.round) + u8::from(is_to_come))
}

/// In inches, from where the battle's aim is won.
pub(super) fn way_to_aim(board: &Board, at: Vector) -> f64 {
    let table = board.setup().table;
    match &board.setup().aim {
        Aim::Pitched { radius, .. } => (inches_between(at, table.middle().vector()) - inches(*radius)).max(0.0),
        Aim::CaptureLeaders { .. } => 0.0,
        Aim::Hold { area, .. } | Aim::Crossing { area, .. } if area.contains(at) => 0.0,
        Aim::Hold { area, .. } | Aim::Crossing { area, .. } => {
            area.edges().map(|(from, to)| inches_between(at, at.nearest_between(from, to))).fold(f64::MAX, f64::min)
        }
        Aim::Burn { .. } => unburnt(board).map(|(_, middle)| inches_between(at, middle)).fold(4.0 * NEAR, f64::min),
        Aim::Escape { edge, .. } => {
            let (outward, middle) = (edge.outward().forward(), table.middle().vector());
            (middle.dot(outward).abs() - (at - middle).dot(outward)) / INCH
        }
    }
}

/// 1 for a side that has an aim of its own to carry out, and -1 for one that has only to stop it.
fn aim_role(board: &Board, side: Side) -> i8 {
    match board.setup().aim {
        Aim::Burn { raider: doer, .. } | Aim::Crossing { attacker: doer, .. } | Aim::Escape { runner: doer, .. } => {
            if doer == side {
                1
            } else {
                -1
            }
        }
        Aim::Pitched { .. } | Aim::CaptureLeaders { .. } | Aim::Hold { .. } => 0,
    }
}

fn of_the_field(board: &Board, sides: [Side; 2]) -> [f64; OF_THE_FIELD] {
    let setup = board.setup();
    let rounds_left = f64::from(setup.rounds.saturating_sub(board.round));
    let bases = sides.map(|side| f64::from(board.starting_bases(side).max(1)));
    let of_a_side = |place: usize| {
        let (side, scale) = (sides[place], (bases[0] + bases[1]) / 2.0);
        let to_break = f64::from(board.breaks_at(side).saturating_sub(board.bases_lost(side)));
        let worth = |unit: &Unit| f64::from(unit.formation.bases) * duel::base_worth(&unit.profile);
        let (has, needs) = board.progress(side).map_or((0.0, 0.0), |(has, needs)| (has.into(), needs.into()));
        let leaders = board.leaders.iter().filter(|leader| leader.side == side && leader.exit.is_none());
        let due = board.still_to_come(side).map(|(_, round)| round.saturating_sub(board.round)).min();
        [
            4.0 * to_break / scale - 1.0,
            3.0 / (to_break + 2.0),
            3.0 * f64::from(board.bases_lost(side)) / bases[place],
            2.0 * board.units_of(side).filter(|unit| !unit.is_fleeing()).map(worth).sum::<f64>() / scale - 1.5,
            4.0 * board.units_of(side).filter(|unit| unit.is_fleeing()).map(worth).sum::<f64>() / scale,
            leaders.count() as f64 / 2.0,
            (has / f64::max(needs, 1.0)).min(1.5),
            if needs > 0.0 { 2.0 / (f64::max(needs - has, 0.0) + 1.0) } else { 0.0 },
            ((needs - has - rounds_left) / 4.0).clamp(-1.0, 1.0),
            2.0 * f64::from(board.bases_in_aim(side)) / scale,
            f64::from(board.ahead_on_aim() == Some(side)),
            f64::from(board.final_verdict().winner == Some(side)),
            f64::from(due.unwrap_or(0)) / 2.0,
            f64::from(board.rules().is_full()) * board.army(side).size() as f64 / 8.0,
            board.army(side).size() as f64 / 8.0,
        ]
    };
    let scores_in =
        if let Aim::Hold { from_round, .. } = setup.aim { from_round.saturating_sub(board.round) } else { 0 };
    let lead = f64::from(board.bases_in_aim(sides[0])) - f64::from(board.bases_in_aim(sides[1]));
    let common = [
        lateness(board),
        rounds_left / 8.0,
        2.0 / (rounds_left + 1.0),
        f64::from(rounds_left == 0.0 && board.active != board.first),
        f64::from(board.active == board.first),
        f64::from(board.phase == BattlePhase::Fight),
        board.yet_to_roll().size() as f64 / board.army(sides[0]).size().max(1) as f64,
        f64::from(board.rules().is_full()),
        (bases[0] + bases[1]) / 60.0 - 1.0,
        f64::from(aim_role(board, sides[0])),
        f64::from(scores_in) / 4.0,
        (lead / 4.0).clamp(-1.5, 1.5),
        f64::from(matches!(setup.aim, Aim::Pitched { .. })),
        f64::from(matches!(setup.aim, Aim::CaptureLeaders { .. })),
        f64::from(matches!(setup.aim, Aim::Hold { .. })),
        f64::from(matches!(setup.aim, Aim::Burn { .. })),
        f64::from(matches!(setup.aim, Aim::Crossing { .. })),
        f64::from(matches!(setup.aim, Aim::Escape { .. })),
    ];
    let mut all = of_a_side(0).into_iter().chain(of_a_side(1)).chain(common);
    std::array::from_fn(|_| all.next().unwrap_or_default())
}
