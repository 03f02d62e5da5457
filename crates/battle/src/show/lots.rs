//! How a round of a fight or a volley may end for each unit, and who may have to test his nerve.

use michaelmas_dice::Die;
use schemars::JsonSchema;
use serde::Serialize;

use crate::FightPlan;
use crate::combat::shock::{self, Nerve};
use crate::combat::strike::{self, Strike};
use crate::combat::{FATE_DIE, Forces, morale};
use crate::odds::{self, Clash};
use crate::state::board::{Board, Unit};
use crate::state::event::{FightLine, NerveCause};
use crate::state::ids::{UnitId, UnitSet, enemy_of};
use crate::state::profile::Rank;
use crate::words;

/// B32: a test that a unit may have to make. A neighbour that fails shakes its own neighbours, who are not listed.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct NerveForecast {
    pub unit: String,
    pub cause: NerveCause,
    /// The chance that the cause comes about.
    pub chance: f64,
    /// The chance that the unit then fails, and flees.
    pub fails: f64,
    pub die: Die,
    pub text: String,
}

/// The chances of what a combat does to one of its units.
#[derive(Default)]
pub(super) struct Lot {
    /// By morale, or by a test of nerve for a cause of its own.
    pub breaks: f64,
    pub destroyed: f64,
    leader_lost: f64,
    /// Each cause, with the chance of a test for it and the chance of a failed one.
    tests: Vec<(NerveCause, f64, f64)>,
}

impl Lot {
    pub(super) fn in_fight(board: &Board, plan: &FightPlan, unit: &Unit) -> Lot {
        let enemies = plan.strikes.iter().filter(|aimed| board.unit(aimed.unit).side != unit.side);
        let theirs: Vec<_> = enemies.map(|aimed| (aimed.strike, aimed.target == unit.id)).collect();
        let strengths = [unit.side, enemy_of(unit.side)].map(|side| FightLine::totals(&plan.lines)[side.index()]);
        Lot::of(board, unit, true, Clash::wounds_and_margins(&plan.strikes_of(board, unit.side), &theirs, strengths))
    }

    /// From the chance of each pair of the wounds that it takes and the margin by which it loses.
    fn of(board: &Board, unit: &Unit, is_fight: bool, outcomes: impl IntoIterator<Item = ((u8, i16), f64)>) -> Lot {
        let (rules, die, nerve) = (board.rules(), unit.profile.morale, board.nerve(unit.id));
        let general = unit.leader.filter(|&leader| board.leader(leader).rank == Rank::General && rules.is_full());
        let (is_flanked, mut lot) = (shock::is_flanked(board, unit.id), Lot::default());
        for ((wounds, margin), chance) in outcomes {
            let losses = strike::losses(unit.formation.bases, unit.spare, wounds);
            let is_at_risk = unit.leader.is_some() && losses.bases_lost > 0;
            let falls = if is_at_risk { f64::from(rules.leader_falls_on) / f64::from(FATE_DIE.sides()) } else { 0.0 };
            // B15, B18, B24: a unit that is wiped out tests nothing, and its leader is taken unless it was shot.
            if losses.bases_left == 0 {
                lot.destroyed += chance;
                lot.leader_lost += chance * if is_fight { 1.0 } else { falls };
                continue;
            }
            lot.leader_lost += chance * falls;
            let mut steady = chance;
            if margin > 0 {
                let faces = morale::breaking_faces(die, margin.try_into().unwrap_or(u8::MAX), board.zero_holds());
                let breaks = chance * f64::from(faces) / f64::from(die.sides());
                lot.breaks += breaks;
                steady -= breaks;
            }
            if margin >= 0 && !unit.is_fleeing() {
                let own = shock::own_cause(rules, is_flanked, losses.bases_left).filter(|_| is_fight);
                let lost = general.map(|leader| NerveCause::GeneralLost { leader });
                for (cause, led, share) in [(lost.or(own), false, falls), (own, nerve.led, 1.0 - falls)] {
                    if let Some(cause) = cause.filter(|_| steady * share > 0.0) {
                        let fails = Nerve { bases: losses.bases_left, led, ..nerve }.fails(rules, cause);
                        lot.add_test(cause, steady * share, fails);
                    }
                }
            }
        }
        lot
    }

    fn add_test(&mut self, cause: NerveCause, chance: f64, fails: f64) {
        self.breaks += chance * fails;
        match self.tests.iter_mut().find(|test| test.0 == cause) {
            Some(test) => *test = (cause, test.1 + chance, test.2 + chance * fails),
            None => self.tests.push((cause, chance, chance * fails)),
        }
    }

    /// The unit's own tests, and those of the friends whom its flight or the loss of its General would shake.
    fn forecasts(&self, board: &Board, unit: &Unit) -> Vec<NerveForecast> {
        let forecast = |unit: UnitId, cause, chance, fails| NerveForecast {
            unit: board.id(unit).to_owned(),
            cause,
            chance,
            fails,
            die: board.unit(unit).profile.morale,
            text: words::nerve_warning(board, unit, cause, chance, fails),
        };
        let own = self.tests.iter().map(|&(cause, tests, fails)| forecast(unit.id, cause, tests, fails / tests));
        let mut all: Vec<_> = own.collect();
        let general = unit.leader.filter(|&leader| board.leader(leader).rank == Rank::General);
        let lost = general.map(|leader| (NerveCause::GeneralLost { leader }, self.leader_lost));
        let causes = [(NerveCause::FriendBroke { friend: unit.id }, self.breaks)].into_iter().chain(lost);
        for (cause, chance) in causes.filter(|&(_, chance)| chance > 0.0) {
            let is_flight = matches!(cause, NerveCause::FriendBroke { .. });
            for friend in board.each(board.within_reach_of(cause) - UnitSet::only(unit.id)) {
                if !friend.is_fleeing() && (!is_flight || shock::heeds(&friend.profile, &unit.profile)) {
                    let backed = board.backers(friend, &friend.footprint).any(|it| !is_flight || it != unit.id);
                    let fails = Nerve { backed, ..board.nerve(friend.id) }.fails(board.rules(), cause);
                    all.push(forecast(friend.id, cause, chance, fails));
                }
            }
        }
        all
    }
}

/// B32: who may have to test if the fight of these units is fought as it stands.
pub(super) fn shock_of_fight(board: &Board, units: UnitSet) -> Vec<NerveForecast> {
    if !board.rules().is_full() {
        return Vec::new();
    }
    let plan = board.plan_fight(units);
    board.each(units).flat_map(|unit| Lot::in_fight(board, &plan, unit).forecasts(board, unit)).collect()
}

/// B32: the same for a shot.
pub(super) fn shock_of_shot(board: &Board, target: &Unit, strike: Strike) -> Vec<NerveForecast> {
    let outcomes = (0..).zip(odds::wounds(strike, 0, 0).chances()).map(|(wounds, &chance)| ((wounds, 0), chance));
    Lot::of(board, target, false, outcomes).forecasts(board, target)
}
