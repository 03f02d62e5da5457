//! B7: the one action that a unit's roll allows, handed to the rule that governs it. Each list here is one exhaustive match.

use std::ops::Range;

use michaelmas_dice::BotRng;
use rand::RngExt;

use super::Gait;
use crate::geometry::Place;
use crate::rules::play::Play;
use crate::rules::refusal::{Bar, need};
use crate::state::board::{Board, Unit};
use crate::state::event::{BattleEvent, MoveKind};
use crate::state::ids::UnitId;
use crate::state::order::{Action, ActionKind};
use crate::state::pending::Allowance;

const SIMPLE_LOTS: u8 = 16;
const ALL_LOTS: u8 = 22;

impl Board {
    /// B6, B27: whether a unit could take any action at all.
    pub(crate) fn check_able(&self, unit: UnitId) -> Result<(), Bar> {
        let actor = self.unit(unit);
        self.check_on_table(unit)?;
        need(!actor.is_engaged(), Bar::Engaged)?;
        need(!actor.is_fleeing(), Bar::Fleeing)
    }

    /// Whether a unit could take an action, if it had just rolled well enough.
    pub fn check_action(&self, unit: UnitId, action: Action) -> Result<(), Bar> {
        self.check_able(unit)?;
        match action {
            Action::Turn { degrees } if degrees.unsigned_abs() > self.rules().pivot.into() => {
                Err(Bar::TurnTooWide { degrees })
            }
            Action::Move { .. } | Action::Advance { .. } | Action::Turn { .. } => {
                self.end_of(unit, action).map_or(Ok(()), |to| self.plan_move(unit, to, Gait::Full).map(drop))
            }
            Action::March { to } => self.plan_move(unit, to, Gait::March).map(drop),
            Action::Charge { target } => self.plan_charge(unit, target).map(drop),
            Action::Shoot { target, from } => self.plan_shot(unit, target, from).map(drop),
            Action::Burn { ground } => self.check_burning(unit, ground),
            Action::Leave => self.check_leaving(unit),
            Action::Reform { facing, width } => self.check_reform(unit, facing, width),
            Action::Regroup => need(self.unit(unit).spare > 0, Bar::NoSpareWound),
            Action::Support => Ok(()),
            Action::Shieldwall => self.check_shieldwall(unit),
            Action::Feign => self.plan_feint(unit).map(drop),
        }
    }

    /// Where an action that is allowed leaves a unit that it moves. A charge is taken to arrive.
    pub fn end_of(&self, unit: UnitId, action: Action) -> Option<Place> {
        let place = self.unit(unit).place;
        match action {
            Action::Move { to } | Action::March { to } => Some(to),
            Action::Advance { distance } => Some(place.advanced(distance)),
            Action::Turn { degrees } => Some(Place::new(place.at, place.facing.turned(degrees.into()))),
            Action::Reform { facing, .. } => Some(Place::new(place.at, facing)),
            Action::Charge { target } => self.plan_charge(unit, target).ok().map(|plan| plan.to),
            Action::Shoot { from, .. } => from,
            Action::Feign => self.plan_feint(unit).ok().map(|(to, _)| to),
            Action::Burn { .. } | Action::Leave | Action::Regroup | Action::Support | Action::Shieldwall => None,
        }
    }

    /// The actions of one kind that a player picks from a menu, allowed or not. What the unit's profile or the battle's
    /// aim never allows is left out, and so is what needs a hand on the table.
    pub(crate) fn offered_actions(&self, unit: &Unit, kind: ActionKind) -> Vec<Action> {
        let if_able = |is_able: bool, action| if is_able { vec![action] } else { Vec::new() };
        match kind {
            ActionKind::Charge => self.charges(unit).collect(),
            ActionKind::Shoot => self.shots(unit, None).collect(),
            ActionKind::Burn => self.burnings(unit).collect(),
            ActionKind::Leave => if_able(self.edge_of_escape(unit.side).is_some(), Action::Leave),
            ActionKind::Advance => vec![Action::Advance { distance: self.straight_ahead(unit.id, Gait::Full) }],
            ActionKind::March => {
                vec![Action::March { to: unit.place.advanced(self.straight_ahead(unit.id, Gait::March)) }]
            }
            ActionKind::Move | ActionKind::Turn | ActionKind::Reform => Vec::new(),
            ActionKind::Regroup => vec![Action::Regroup],
            ActionKind::Support => vec![Action::Support],
            ActionKind::Shieldwall => if_able(unit.profile.can_form_shieldwall(), Action::Shieldwall),
            ActionKind::Feign => if_able(unit.profile.can_feign(), Action::Feign),
        }
    }

    /// The same for a program, which gets a spread of places in place of a hand on the table.
    pub(super) fn listed_actions(&self, unit: &Unit, kind: ActionKind) -> Vec<Action> {
        match kind {
            ActionKind::Shoot => self.shots(unit, None).chain(self.shots_after_half_move(unit)).collect(),
            ActionKind::Advance => self.advances(unit).collect(),
            ActionKind::Move => self.slants(unit, Gait::Full, &[-45, 45]).map(|to| Action::Move { to }).collect(),
            ActionKind::Turn => [-90, -45, 45, 90].map(|degrees| Action::Turn { degrees }).into(),
            ActionKind::March => self.slants(unit, Gait::March, &[0, -45, 45]).map(|to| Action::March { to }).collect(),
            ActionKind::Reform => unit.reforms().collect(),
            ActionKind::Charge
            | ActionKind::Burn
            | ActionKind::Leave
            | ActionKind::Regroup
            | ActionKind::Support
            | ActionKind::Shieldwall
            | ActionKind::Feign => self.offered_actions(unit, kind),
        }
    }

    /// An action of any kind that the roll allows. It may not be legal.
    pub(super) fn random_action(&self, unit: &Unit, allows: Allowance, rng: &mut BotRng) -> Option<Action> {
        let lot = rng.random_range(0..if allows == Allowance::Strategic { ALL_LOTS } else { SIMPLE_LOTS });
        Some(match ActionKind::ALL.into_iter().find(|&kind| self.lots(kind).contains(&lot))? {
            ActionKind::Charge => self.random_charge(unit, rng)?,
            ActionKind::Shoot => self.random_shot(unit, rng)?,
            ActionKind::Burn => self.random_burning(rng)?,
            ActionKind::Leave => Action::Leave,
            ActionKind::Advance => Action::Advance { distance: unit.full_move() },
            ActionKind::Move => Action::Move { to: self.random_place(unit, Gait::Full, rng) },
            ActionKind::Turn => Action::Turn { degrees: rng.random_range(-3..=3) * i16::from(self.rules().pivot) / 3 },
            ActionKind::March => Action::March { to: self.random_place(unit, Gait::March, rng) },
            ActionKind::Reform => unit.random_reform(rng),
            ActionKind::Regroup => Action::Regroup,
            ActionKind::Support => Action::Support,
            ActionKind::Shieldwall => Action::Shieldwall,
            ActionKind::Feign => Action::Feign,
        })
    }

    /// The lots that make a random player try a kind of action. Burning and leaving share one, as no battle has both.
    fn lots(&self, kind: ActionKind) -> Range<u8> {
        match kind {
            ActionKind::Charge => 0..5,
            ActionKind::Shoot => 5..9,
            ActionKind::Move => 9..12,
            ActionKind::Advance => 12..14,
            ActionKind::Turn => 14..15,
            ActionKind::Burn if self.buildings().is_empty() => 0..0,
            ActionKind::Burn | ActionKind::Leave => 15..SIMPLE_LOTS,
            ActionKind::March => SIMPLE_LOTS..17,
            ActionKind::Reform => 17..18,
            ActionKind::Regroup => 18..19,
            ActionKind::Support => 19..20,
            ActionKind::Shieldwall => 20..21,
            ActionKind::Feign => 21..ALL_LOTS,
        }
    }
}

impl Play<'_> {
    pub(crate) fn act(&mut self, unit: UnitId, action: Action) {
        match action {
            Action::Move { .. } | Action::Advance { .. } | Action::Turn { .. } => {
                if let Some(to) = self.board.end_of(unit, action) {
                    self.move_unit(unit, MoveKind::Move, to);
                }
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
