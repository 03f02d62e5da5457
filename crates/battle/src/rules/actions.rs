//! B7: the one action that a unit's roll allows, handed to the rule that governs it.

use super::Gait;
use crate::geometry::Place;
use crate::rules::play::Play;
use crate::rules::refusal::{Bar, need};
use crate::state::board::Board;
use crate::state::event::{BattleEvent, MoveKind};
use crate::state::ids::UnitId;
use crate::state::order::Action;

impl Board {
    /// Whether a unit could take an action, if it had just rolled well enough.
    pub fn check_action(&self, unit: UnitId, action: Action) -> Result<(), Bar> {
        let actor = self.unit(unit);
        need(actor.is_on_table(), Bar::Gone(unit))?;
        need(!actor.is_engaged(), Bar::Engaged)?;
        need(!actor.is_fleeing(), Bar::Fleeing)?;
        match action {
            Action::Turn { degrees } if degrees.unsigned_abs() > self.rules().pivot.into() => {
                Err(Bar::TurnTooWide { degrees })
            }
            Action::Move { .. } | Action::Advance { .. } | Action::Turn { .. } => {
                self.plan_move(unit, self.end_of(unit, action), Gait::Full).map(drop)
            }
            Action::March { to } => self.plan_move(unit, to, Gait::March).map(drop),
            Action::Charge { target } => self.plan_charge(unit, target).map(drop),
            Action::Shoot { target, from } => self.plan_shot(unit, target, from).map(drop),
            Action::Burn { ground } => self.check_burning(unit, ground),
            Action::Leave => self.check_leaving(unit),
            Action::Reform { facing, width } => self.check_reform(unit, facing, width),
            Action::Regroup => need(actor.spare > 0, Bar::NoSpareWound),
            Action::Support => Ok(()),
            Action::Shieldwall => self.check_shieldwall(unit),
            Action::Feign => self.plan_feint(unit).map(drop),
        }
    }

    /// Where a move leaves a unit. For any other action, where it stands.
    pub fn end_of(&self, unit: UnitId, action: Action) -> Place {
        let place = self.unit(unit).place;
        match action {
            Action::Move { to } | Action::March { to } => to,
            Action::Advance { distance } => place.advanced(distance),
            Action::Turn { degrees } => Place::new(place.at, place.facing.turned(degrees.into())),
            _ => place,
        }
    }
}

impl Play<'_> {
    pub(crate) fn act(&mut self, unit: UnitId, action: Action) {
        match action {
            Action::Move { .. } | Action::Advance { .. } | Action::Turn { .. } => {
                self.move_unit(unit, MoveKind::Move, self.board.end_of(unit, action));
            }
            Action::March { to } => self.move_unit(unit, MoveKind::ForcedMarch, to),
            Action::Charge { target } => self.declare_charge(unit, target),
            Action::Shoot { target, from } => self.shoot(unit, target, from),
            Action::Burn { ground } => self.burn(unit, ground),
            Action::Leave => self.escape(unit),
            Action::Reform { facing, width } => self.emit(BattleEvent::Reformed { unit, facing, width }),
            Action::Regroup => self.emit(BattleEvent::Regrouped { unit }),
            Action::Support => self.emit(BattleEvent::SupportGiven { unit }),
            Action::Shieldwall => self.emit(BattleEvent::ShieldwallFormed { unit }),
            Action::Feign => self.feign(unit),
        }
    }
}
