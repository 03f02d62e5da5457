//! What a snapshot must satisfy before play goes on from it.

use michaelmas_game::{Awaiting, Game};

use super::{SavedBattle, SavedCombat};
use crate::combat::CombatPending;
use crate::state::battle::Battle;
use crate::state::board::BattlePhase;
use crate::state::board::Board;
use crate::state::event::{DisciplineTest, NerveCause, StrikeDice};
use crate::state::formation::MOST_BASES;
use crate::state::ids::{SIDES, UnitId};
use crate::state::order::Action;
use crate::state::pending::Pending;
use crate::state::setup::{Post, Setup};

/// Far more than the largest fight holds, of lines, strikes or steps.
pub(super) const MOST_ITEMS: usize = 1000;

pub(crate) fn need(holds: bool, fault: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault.to_owned()) }
}

impl SavedBattle {
    /// Whether every number that stands for a side, a unit or a piece of ground is one that the set-up has.
    pub(super) fn check_names(&self, setup: &Setup) -> Result<(), String> {
        let known = |unit: &UnitId| unit.index() < setup.units.len();
        need(
            self.units.len() == setup.units.len() && self.leaders.len() == setup.leaders.len(),
            "its units and leaders are not those of its set-up",
        )?;
        let sides = [self.active, self.first].into_iter().chain(self.verdict.and_then(|verdict| verdict.winner));
        need(sides.into_iter().all(|side| SIDES.contains(&side)), "it names a side that is not in the battle")?;
        need(self.round <= setup.rounds, "it is past its last round")?;
        need(
            self.burnt.iter().all(|&ground| usize::from(ground) < setup.ground.len()),
            "it has burnt ground that is not on the table",
        )?;
        need(
            self.contacts.iter().all(|it| known(&it.unit) && known(&it.enemy)),
            "a contact names a unit that is not in the battle",
        )?;
        need(
            self.leaders.iter().all(|it| !matches!(&it.post, Post::With(unit) if !known(unit))),
            "a leader is with a unit that is not in the battle",
        )?;
        need(self.pending.len().max(self.contacts.len()) <= MOST_ITEMS, "it has too many pending steps or contacts")?;
        need(self.combat.as_ref().is_none_or(|combat| combat.is_sound(known)), "its fight makes no sense")
    }
}

impl SavedCombat {
    fn is_sound(&self, known: impl Fn(&UnitId) -> bool) -> bool {
        let named = self
            .strikes
            .iter()
            .flat_map(|it| [&it.aimed.unit, &it.aimed.target])
            .chain(self.lines.iter().flat_map(|line| &line.unit));
        let dice_fit = self.strikes.iter().all(|it| {
            let (strike, thrown) = (it.aimed.strike, it.attack.len());
            (1..=MOST_BASES).contains(&strike.dice)
                && (thrown == 0 || thrown == usize::from(strike.dice))
                && it.armour.len() <= thrown
                && it.attack.iter().all(|&score| strike.attack.can_show(score))
                && it.armour.iter().all(|&score| strike.armour.can_show(score))
        });
        self.strikes.len().max(self.lines.len()) <= MOST_ITEMS
            && named.chain(&self.units).chain(&self.broken).chain(&self.tested).all(known)
            && self.pools.is_none_or(|(side, _)| SIDES.contains(&side))
            && dice_fit
    }
}

/// Whether the pending steps are such as the rules could have left.
pub(super) fn pending(battle: &Battle) -> Result<(), String> {
    let (board, fault) = (&battle.board, "its pending steps do not fit the table");
    need(board.verdict.is_some() == (board.phase == BattlePhase::Over), "it is both over and not")?;
    let above = match (board.phase, battle.steps.as_slice()) {
        (BattlePhase::Over, []) => return Ok(()),
        (BattlePhase::Deployment, [Pending::Deploy | Pending::Lot]) => &[],
        (BattlePhase::Action, [Pending::Command, above @ ..]) => above,
        (BattlePhase::Fight, [Pending::Fights, above @ ..]) if !above.is_empty() || board.fights().next().is_some() => {
            above
        }
        _ => return Err(fault.into()),
    };
    need(above.iter().enumerate().all(|(place, &step)| fits(board, step, place + 1 == above.len())), fault)?;
    need(!matches!(battle.awaiting(), Awaiting::Over | Awaiting::Throw { count: 0, .. }), fault)
}

/// Whether the battle has tests of nerve, and whomever this cause names.
pub(super) fn can_shake(board: &Board, cause: NerveCause) -> bool {
    board.rules().is_full()
        && match cause {
            NerveCause::GeneralLost { leader } => leader.index() < board.leaders.len(),
            NerveCause::FriendBroke { friend } => friend.index() < board.units.len(),
            NerveCause::Flank | NerveCause::FewLeft => true,
        }
}

fn fits(board: &Board, step: Pending, is_awaited: bool) -> bool {
    let known = |unit: UnitId| unit.index() < board.units.len();
    let present = |unit| known(unit) && board.unit(unit).is_on_table();
    let is_free = |unit| present(unit) && !board.unit(unit).is_engaged();
    let thrown = |dice| board.current_strike().map_or(0, |thrown| thrown.scores(dice).len());
    match step {
        Pending::Deploy | Pending::Lot | Pending::Command | Pending::Fights => false,
        Pending::Combat(CombatPending::Judge | CombatPending::Rout | CombatPending::EndCombat) => true,
        Pending::Combat(CombatPending::Fate { leader, .. }) => leader.index() < board.leaders.len(),
        Pending::Combat(CombatPending::Morale { unit, .. } | CombatPending::Flight { unit }) => present(unit),
        Pending::Combat(CombatPending::OfferChase { unit, mut quarry }) => known(unit) && quarry.all(known),
        Pending::Combat(CombatPending::ChaseRoll { unit, target }) => is_free(unit) && present(target),
        Pending::Combat(CombatPending::Mourn { leader }) => can_shake(board, NerveCause::GeneralLost { leader }),
        Pending::Combat(CombatPending::CutOff { unit, by }) => board.rules().is_full() && known(unit) && known(by),
        Pending::Combat(CombatPending::Panic { .. }) => board.rules().is_full(),
        Pending::Combat(CombatPending::Shock { unit, cause }) => known(unit) && can_shake(board, cause),
        _ if !is_awaited => false,
        Pending::Combat(CombatPending::Nerve { unit, cause, .. }) => {
            present(unit) && board.combat.is_some() && can_shake(board, cause)
        }
        Pending::Combat(CombatPending::Discipline { unit, test, .. } | CombatPending::Inspire { unit, test, .. }) => {
            is_free(unit) && board.unit(unit).is_fleeing() == (test == DisciplineTest::Rally)
        }
        Pending::Act { unit, score, .. } => is_free(unit) && score > 1,
        Pending::ChargeRoll { unit, target } => {
            known(unit) && known(target) && board.check_action(unit, Action::Charge { target }).is_ok()
        }
        Pending::TorchRoll { unit, ground } => known(unit) && board.check_action(unit, Action::Burn { ground }).is_ok(),
        Pending::Combat(CombatPending::Split | CombatPending::Throw { dice: StrikeDice::Attack }) => {
            thrown(StrikeDice::Attack) == 0
        }
        Pending::Combat(CombatPending::Throw { dice }) => thrown(dice) == 0,
        Pending::Combat(CombatPending::OfferReroll { dice }) => thrown(dice) > 0,
        Pending::Combat(CombatPending::Reroll { dice, places }) => u32::from(places) >> thrown(dice) == 0,
    }
}
