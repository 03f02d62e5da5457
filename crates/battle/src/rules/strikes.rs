//! B16, B17, B22: throwing the strikes of a combat one after another, with their re-rolls.

use michaelmas_dice::Scores;
use michaelmas_game::Side;

use crate::combat::strength::Split;
use crate::combat::strike;
use crate::odds;
use crate::rules::play::Play;
use crate::rules::refusal::{Bar, need};
use crate::state::board::Board;
use crate::state::combat::Combat;
use crate::state::combat::Thrown;
use crate::state::event::{BattleEvent, StrikeDice};
use crate::state::ids::enemy_of;
use crate::state::pending::Pending;
use crate::state::setup::Standing;

/// A bit for each of `thrown` that `chosen` names, each die once. The error is a score that is not there.
pub(crate) fn places_of(chosen: &[u8], thrown: &[u8]) -> Result<u16, u8> {
    chosen.iter().try_fold(0, |places: u16, &score| {
        let place = (0..thrown.len().min(16)).find(|&place| thrown[place] == score && places >> place & 1 == 0);
        place.map(|place| places | 1 << place).ok_or(score)
    })
}

impl Board {
    /// The strike whose dice are being thrown.
    pub fn current_strike(&self) -> Option<&Thrown> {
        self.combat.as_ref().and_then(Combat::current)
    }

    /// B22: the side that may throw some of the current strike's dice again, and how many at most.
    pub(crate) fn rerolls_for(&self, dice: StrikeDice) -> Option<(Side, u8)> {
        let ((side, pools), thrown) = (self.combat.as_ref()?.pools?, self.current_strike()?);
        let (owner, pool) = match dice {
            StrikeDice::Attack => (thrown.aimed.unit, pools.attack),
            StrikeDice::Armour => (thrown.aimed.target, pools.armour),
        };
        let most = pool.min(thrown.scores(dice).len() as u8);
        (self.unit(owner).side == side && most > 0).then_some((side, most))
    }

    /// B22
    pub(crate) fn check_reroll(&self, dice: StrikeDice, most: u8, chosen: &[u8]) -> Result<(), Bar> {
        let thrown = self.current_strike().ok_or(Bar::NotAsked)?;
        places_of(chosen, thrown.scores(dice)).map_err(Bar::NoSuchScore)?;
        need(chosen.len() <= most.into(), Bar::TooManyRerolls { most })
    }

    /// B22: the best split for the stronger side of the fight that has just begun.
    pub fn best_split(&self) -> Split {
        let Some((combat, (side, rerolls))) = self.combat.as_ref().and_then(|it| Some((it, it.rerolls()?))) else {
            return Split::default();
        };
        odds::best_split(rerolls, &combat.strikes_to_come(self, side), &combat.strikes_to_come(self, enemy_of(side)))
    }

    /// B22: the best scores of the current strike to throw again, lowest first. It may be none.
    pub fn best_reroll(&self, dice: StrikeDice) -> Scores {
        let best = |combat: &Combat| {
            let ((_, pools), thrown) = (combat.pools?, combat.current()?);
            let (strike, later) =
                (thrown.aimed.strike, combat.strikes_to_come(self, self.unit(thrown.aimed.unit).side));
            Some(match dice {
                StrikeDice::Attack => odds::best_attack_reroll(strike, &thrown.attack, pools.attack, &later),
                StrikeDice::Armour => {
                    odds::best_armour_reroll(strike, &thrown.attack, &thrown.armour, pools.armour, &later)
                }
            })
        };
        let mut scores = self.combat.as_ref().and_then(best).unwrap_or_default();
        scores.sort_unstable();
        scores
    }

    /// Whether a side's standing orders answer for it now.
    fn stands_in_for(&self, side: Side) -> bool {
        match self.standing[side.index()] {
            Standing::None => false,
            Standing::EnemyTurn => self.active != side,
            Standing::All => true,
        }
    }
}

impl Play<'_> {
    /// B22: whether a player must split the re-rolls. If not, the fight goes on.
    pub(crate) fn ask_for_split(&mut self) -> bool {
        let stronger = self.board.combat.as_ref().and_then(Combat::rerolls).map(|(side, _)| side);
        if stronger.is_some_and(|side| !self.board.stands_in_for(side)) {
            return true;
        }
        self.steps.pop();
        match stronger {
            Some(side) => self.split(side, self.board.best_split()),
            None => self.next_strike(),
        }
        false
    }

    /// B22
    pub(crate) fn split(&mut self, side: Side, split: Split) {
        self.emit(BattleEvent::RerollsSplit { side, split });
        self.next_strike();
    }

    /// B23: nobody's losses come off until all have struck.
    pub(super) fn next_strike(&mut self) {
        match self.board.current_strike() {
            Some(_) => self.steps.push(Pending::Throw(StrikeDice::Attack)),
            None => self.take_losses(),
        }
    }

    pub(crate) fn strike_thrown(&mut self, dice: StrikeDice, scores: &[u8]) {
        let scores = scores.iter().copied().collect();
        self.emit(match dice {
            StrikeDice::Attack => BattleEvent::AttackRolled { scores },
            StrikeDice::Armour => BattleEvent::ArmourRolled { scores },
        });
        self.steps.push(Pending::OfferReroll(dice));
    }

    /// B22: whether a player must choose dice to throw again. If not, the strike goes on.
    pub(crate) fn ask_for_reroll(&mut self, dice: StrikeDice) -> bool {
        let chosen = match self.board.rerolls_for(dice) {
            Some((side, _)) if self.board.stands_in_for(side) => self.board.best_reroll(dice),
            Some(_) => return true,
            None => Scores::new(),
        };
        self.steps.pop();
        self.reroll(dice, &chosen);
        false
    }

    /// B22
    pub(crate) fn reroll(&mut self, dice: StrikeDice, chosen: &[u8]) {
        match self.board.current_strike().and_then(|thrown| places_of(chosen, thrown.scores(dice)).ok()) {
            Some(places) if places != 0 => self.steps.push(Pending::Reroll { dice, places }),
            _ => self.scores_stand(dice),
        }
    }

    pub(crate) fn reroll_thrown(&mut self, dice: StrikeDice, places: u16, scores: &[u8]) {
        let old = self.board.current_strike().into_iter().flat_map(|thrown| thrown.scores(dice));
        let from = old.enumerate().filter(|(place, _)| places >> place & 1 == 1).map(|(_, &score)| score).collect();
        self.emit(BattleEvent::Rerolled { dice, from, to: scores.iter().copied().collect() });
        self.scores_stand(dice);
    }

    /// B16, B17
    fn scores_stand(&mut self, dice: StrikeDice) {
        let Some(Thrown { aimed, attack, armour, .. }) = self.board.current_strike() else { return };
        if dice == StrikeDice::Attack && strike::armour_dice(attack, aimed.strike.armour) > 0 {
            return self.steps.push(Pending::Throw(StrikeDice::Armour));
        }
        let pairing = strike::pair(attack, aimed.strike.armour, armour);
        let wounds = strike::wounds(attack, aimed.strike.armour, armour);
        self.emit(BattleEvent::Struck { unit: aimed.unit, target: aimed.target, pairing, wounds });
        self.next_strike();
    }
}
