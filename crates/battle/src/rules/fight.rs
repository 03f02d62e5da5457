//! B19: the Fight phase. The fights themselves are in [`crate::combat`].

use arrayvec::ArrayVec;
use michaelmas_game::Side;

use super::ChargePlan;
use crate::combat::strike::Strike;
use crate::combat::{FightPlan, plan, procedure};
use crate::odds::{self, Clash};
use crate::rules::play::Play;
use crate::state::board::Board;
use crate::state::event::{BattleEvent, FightLine};
use crate::state::ids::{SIDES, UnitId, UnitSet, enemy_of};

impl FightPlan {
    /// The strikes that a side makes.
    pub fn strikes_of(&self, board: &Board, side: Side) -> ArrayVec<Strike, 64> {
        self.strikes
            .iter()
            .filter(|aimed| board.army(side).has(aimed.unit))
            .map(|aimed| aimed.strike)
            .take(64)
            .collect()
    }

    /// How the round is likely to go for a side.
    pub fn clash(&self, board: &Board, side: Side) -> Clash {
        let (sides, strengths) = ([side, enemy_of(side)], FightLine::totals(&self.lines));
        odds::clash(
            &self.strikes_of(board, sides[0]),
            &self.strikes_of(board, sides[1]),
            sides.map(|side| strengths[side.index()]),
        )
    }
}

impl Board {
    /// B19: a unit with all those joined to it by contact that have not yet fought in this turn.
    pub fn fight_of(&self, unit: UnitId) -> UnitSet {
        let (mut fight, mut edge) = (UnitSet::EMPTY, UnitSet::only(unit));
        while let Some(next) = edge.next() {
            if !self.unit(next).this_turn.fought {
                fight.insert(next);
                edge = edge | (self.unit(next).foes - fight);
            }
        }
        if fight.size() > 1 { fight } else { UnitSet::EMPTY }
    }

    /// B19: the fights that are still to be fought in this turn.
    pub fn fights(&self) -> impl Iterator<Item = UnitSet> {
        let mut seen = UnitSet::EMPTY;
        self.contacts.iter().filter_map(move |contact| {
            let fight = Some(contact.unit).filter(|&unit| !seen.has(unit)).map(|unit| self.fight_of(unit))?;
            seen = seen | fight;
            (!fight.is_empty()).then_some(fight)
        })
    }

    /// B19 to B21
    pub fn plan_fight(&self, units: UnitSet) -> FightPlan {
        let supports: UnitSet = self.supports(units).map(|unit| unit.id).collect();
        let counts = SIDES.map(|side| (supports & self.army(side)).size() as u8);
        FightPlan { supports, ..plan::fight(self, units, counts) }
    }

    /// The fight that a charge would start if it arrived and nothing else changed.
    pub fn plan_fight_after(&self, unit: UnitId, target: UnitId, charge: &ChargePlan) -> FightPlan {
        let mut board = self.clone();
        if board.active != self.unit(unit).side || board.combat.is_some() {
            board.apply(&BattleEvent::TurnBegan { round: self.round, side: self.unit(unit).side });
        }
        board.apply(&BattleEvent::Charged {
            unit,
            target,
            from: charge.to,
            to: charge.to,
            rash: false,
            rough: charge.rough,
        });
        while let Some(contact) = board.fresh_contact(unit, Some((target, charge.face))) {
            board.apply(&BattleEvent::Engaged { contact });
        }
        board.plan_fight(board.fight_of(unit))
    }
}

impl Play<'_> {
    /// B19: whether the active player must pick the next fight. A lone fight is begun, and with none the turn ends.
    pub(crate) fn ask_for_fight(&mut self) -> bool {
        let mut fights = self.board.fights();
        let (first, second) = (fights.next(), fights.next());
        drop(fights);
        match (first, second) {
            (None, _) => self.end_turn(),
            (Some(only), None) => self.begin_fight(only),
            (Some(_), Some(_)) => return true,
        }
        false
    }

    /// B19
    pub(crate) fn begin_fight(&mut self, units: UnitSet) {
        procedure::begin_fight(self, self.board.plan_fight(units));
    }
}
