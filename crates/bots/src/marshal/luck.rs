//! How much better than its odds a side has done. Taking this off a trial's score leaves its mean as it was and
//! lessens its noise, so that fewer trials are needed.

use michaelmas_battle::FightPlan;
use michaelmas_battle::combat::morale;
use michaelmas_battle::odds;
use michaelmas_battle::state::board::Board;
use michaelmas_battle::state::event::BattleEvent;
use michaelmas_battle::state::ids::{MOST_UNITS, UnitId, UnitSet};
use michaelmas_game::Side;

use crate::battle::duel::{Party, leader_worth};

pub(super) struct Luck {
    side: Side,
    gained: f64,
    /// The units of the combat that is under way.
    units: UnitSet,
    /// What a wound and what breaking would cost each of them as it began. A cost to the enemy is a gain.
    stakes: [(f64, f64); 2 * MOST_UNITS],
}

impl Luck {
    pub(super) fn of(side: Side) -> Luck {
        Luck { side, gained: 0.0, units: UnitSet::EMPTY, stakes: [(0.0, 0.0); 2 * MOST_UNITS] }
    }

    pub(super) fn gained(&self) -> f64 {
        self.gained
    }

    /// `board` is as the step that made the event left it. A combat's first event is the last of its step.
    pub(super) fn see(&mut self, board: &Board, event: &BattleEvent) {
        let zero_holds = board.setup().morale_zero_holds;
        let breaks = |unit: UnitId, margin| {
            let die = board.unit(unit).profile.morale;
            f64::from(morale::breaking_faces(die, margin, zero_holds)) / f64::from(die.sides())
        };
        match *event {
            BattleEvent::Shot { target, strike, .. } | BattleEvent::Caught { target, strike, .. } => {
                self.begin(board, UnitSet::only(target));
                self.gained -= odds::mean_wounds(strike, 0, 0) * self.stakes[target.index()].0;
            }
            BattleEvent::FightBegan { ref units, ref lines, ref strikes, .. } => {
                let (units, supports) = (units.iter().copied().collect(), UnitSet::EMPTY);
                self.expect(board, &FightPlan { units, supports, lines: lines.clone(), strikes: strikes.clone() });
            }
            BattleEvent::Struck { target, wounds, .. } => {
                self.gained += f64::from(wounds) * self.stakes[target.index()].0;
            }
            BattleEvent::FightDecided { wounds } => {
                let Some((loser, margin)) = morale::loser(wounds) else { return };
                for unit in self.units.filter(|&unit| board.unit(unit).side.index() == loser) {
                    self.gained += breaks(unit, margin) * self.stakes[unit.index()].1;
                }
            }
            BattleEvent::MoraleTested { unit, margin, broke, .. } => {
                self.gained += (f64::from(broke) - breaks(unit, margin)) * self.stakes[unit.index()].1;
            }
            BattleEvent::NerveTested { unit, needs, broke, .. } => {
                let (unit, sides) = (board.unit(unit), board.unit(unit).profile.morale.sides());
                let fails = f64::from((needs - 1).min(sides)) / f64::from(sides);
                self.gained += (f64::from(broke) - fails) * Party::of(board, unit).break_cost * self.sign(unit.side);
            }
            BattleEvent::FateRolled { leader, fell, .. } => {
                let (leader, falls) = (board.leader(leader), f64::from(board.rules().leader_falls_on) / 10.0);
                self.gained += (f64::from(fell) - falls) * leader_worth(board, leader.rank) * self.sign(leader.side);
            }
            _ => {}
        }
    }

    fn sign(&self, sufferer: Side) -> f64 {
        if sufferer == self.side { -1.0 } else { 1.0 }
    }

    fn begin(&mut self, board: &Board, units: UnitSet) {
        self.units = units;
        for unit in board.each(units) {
            let (party, sign) = (Party::of(board, unit), self.sign(unit.side));
            let break_cost = party.break_cost;
            self.stakes[unit.id.index()] = (sign * party.wound_cost, sign * break_cost);
        }
    }

    /// Takes off beforehand what a fight gives on average.
    fn expect(&mut self, board: &Board, fight: &FightPlan) {
        self.begin(board, fight.units);
        let (clash, zero_holds) = (fight.clash(board, self.side), board.setup().morale_zero_holds);
        for (is_ours, wounds) in [(true, clash.taken), (false, clash.dealt)] {
            let units = board.each(fight.units).filter(|unit| (unit.side == self.side) == is_ours);
            // The odds give only a side's wounds in all, so all its units are staked alike.
            let stake = units.clone().map(|unit| self.stakes[unit.id.index()].0).sum::<f64>()
                / units.clone().count().max(1) as f64;
            self.gained -= wounds * stake;
            for unit in units {
                let morale = unit.profile.morale;
                let breaks =
                    if is_ours { clash.we_break(morale, zero_holds) } else { clash.they_break(morale, zero_holds) };
                self.stakes[unit.id.index()].0 = stake;
                self.gained -= breaks * self.stakes[unit.id.index()].1;
            }
        }
    }
}
