//! B30: how a battle ends.

use michaelmas_game::Side;

use crate::combat::aftermath::{Aftermath, UnitAftermath};
use crate::combat::morale;
use crate::rules::play::Play;
use crate::state::battle::Battle;
use crate::state::board::Board;
use crate::state::event::{BattleEvent, Decider, Verdict};
use crate::state::ids::{SIDES, enemy_of};

impl Board {
    /// B30: a side's bases that are destroyed or have left the table, those who escaped apart. B36: those in
    /// reserve are part of the army, and not lost.
    pub fn bases_lost(&self, side: Side) -> u16 {
        let to_come: u16 = self.still_to_come(side).map(|(unit, _)| u16::from(unit.formation.bases)).sum();
        self.bases_off_table(side).saturating_sub(self.bases_escaped(side) + to_come)
    }

    fn bases_off_table(&self, side: Side) -> u16 {
        let standing = self.units_of(side).map(|unit| u16::from(unit.formation.bases)).sum();
        self.starting_bases(side).saturating_sub(standing)
    }

    /// B30: the loss in bases at which an army breaks.
    pub fn breaks_at(&self, side: Side) -> u16 {
        morale::army_breaks_at(self.starting_bases(side), self.rules().break_percent)
    }

    /// B30
    pub fn is_broken(&self, side: Side) -> bool {
        // It is asked after every action, and the first count is the quicker.
        let breaks_at = self.breaks_at(side);
        self.bases_off_table(side) >= breaks_at && self.bases_lost(side) >= breaks_at
    }

    /// B30: the verdict that ends the battle before its time, if there is one. An army that has broken cannot win.
    fn early_verdict(&self, round_ends: bool) -> Option<Verdict> {
        let broken = SIDES.map(|side| self.is_broken(side));
        match (self.won_by_aim(round_ends).filter(|side| !broken[side.index()]), broken) {
            (Some(side), _) => Some(Verdict { winner: Some(side), by: Decider::Aim }),
            (None, [false, false]) => None,
            (None, _) => {
                Some(Verdict { winner: SIDES.into_iter().find(|side| !broken[side.index()]), by: Decider::ArmyBroken })
            }
        }
    }

    /// B30: the verdict if the last round ended now: by the aim, then by the share of bases lost.
    pub fn final_verdict(&self) -> Verdict {
        if let Some(side) = self.ahead_on_aim() {
            return Verdict { winner: Some(side), by: Decider::Aim };
        }
        let shares =
            SIDES.map(|side| u32::from(self.bases_lost(side)) * u32::from(self.starting_bases(enemy_of(side))));
        Verdict {
            winner: (shares[0] != shares[1]).then(|| SIDES[usize::from(shares[1] < shares[0])]),
            by: Decider::Losses,
        }
    }

    pub fn aftermath(&self) -> Aftermath {
        let units = self.units.iter().zip(&self.setup().units).map(|(unit, start)| {
            let bases_lost = start.formation.bases.saturating_sub(unit.formation.bases);
            UnitAftermath {
                side: unit.side,
                bases_left: unit.formation.bases,
                bases_lost,
                wounded: unit.spare > 0,
                wounds_lost: (2 * bases_lost + unit.spare.min(1)).saturating_sub(start.wounded.into()),
                exit: unit.exit,
            }
        });
        Aftermath {
            verdict: self.verdict,
            broken: SIDES.map(|side| self.is_broken(side)),
            bases_lost: SIDES.map(|side| self.bases_lost(side)),
            starting_bases: SIDES.map(|side| self.starting_bases(side)),
            units: units.collect(),
            leaders: self.leaders.iter().map(|leader| leader.exit).collect(),
        }
    }
}

impl Battle {
    pub fn aftermath(&self) -> Aftermath {
        self.board.aftermath()
    }
}

impl Play<'_> {
    /// B30: asked after each action and each whole fight.
    pub(crate) fn end_if_decided(&mut self) -> bool {
        self.board.early_verdict(false).map(|verdict| self.end(verdict)).is_some()
    }

    /// B30: whether the battle ends with this round.
    pub(super) fn end_round(&mut self) -> bool {
        self.score_feature();
        let is_last = self.board.round >= self.board.setup().rounds;
        let verdict = self.board.early_verdict(true).or_else(|| is_last.then(|| self.board.final_verdict()));
        verdict.map(|verdict| self.end(verdict)).is_some()
    }

    pub(crate) fn resign(&mut self, side: Side) {
        self.end(Verdict { winner: Some(enemy_of(side)), by: Decider::Resignation });
    }

    fn end(&mut self, verdict: Verdict) {
        self.steps.clear();
        self.emit(BattleEvent::BattleEnded { verdict });
    }
}
