//! C19: the battle game fights on a field that has been laid out, and what it did is traced back to the armies.

use std::sync::Arc;

use michaelmas_battle::Battle;
use michaelmas_battle::state::event::{BattleEvent, LeaderExit};
use michaelmas_battle::state::ids::{LeaderId, UnitId};
use michaelmas_battle::state::setup::Standing;
use michaelmas_game::{Game, Side};

use super::attack::Mauling;
use super::{Bar, Pending, Play, field};
use crate::{ArmyId, BattleMethod, BattleOrder, BattleSetup, Board, CampaignEvent as Event, Engagement, Question};
use crate::{RerollsPolicy, Terms};

/// The army that a unit of the field belongs to. A garrison's and the neutrals' belong to none.
pub(super) fn army_of(engagement: &Engagement, field: &BattleSetup, unit: UnitId) -> Option<ArmyId> {
    match field.reserves.iter().position(|reserve| reserve.units.contains(&unit)) {
        Some(place) => engagement.helpers.get(place).map(|helper| helper.army),
        None => engagement.armies.get(field.unit(unit).side.index()).copied(),
    }
}

/// What became of the units and leaders of a field.
pub(super) struct Fates<'a> {
    /// Of each unit.
    pub(super) wounds: Vec<u16>,
    pub(super) broke: [bool; 2],
    pub(super) dead: &'a [LeaderId],
    pub(super) captured: &'a [LeaderId],
}

impl Fates<'_> {
    /// Army by army. Neutrals keep no captives.
    pub(super) fn maulings(&self, board: &Board, engagement: &Engagement, field: &BattleSetup) -> Vec<Mauling> {
        let mauling = |(army, side): (ArmyId, Side)| {
            let units = (0..).map(UnitId).zip(field.units.iter().zip(&self.wounds));
            let units = units.filter(|(unit, _)| army_of(engagement, field, *unit) == Some(army)).map(|(_, it)| it);
            let own = |leaders: &[LeaderId]| {
                let people = leaders.iter().filter_map(|leader| engagement.leaders.get(leader.index()).copied());
                people.filter(|&person| board.party(army).any(|other| other == person)).collect()
            };
            Mauling {
                bases: units.clone().map(|(unit, _)| u16::from(unit.formation.bases)).sum(),
                wounds: units.map(|(_, wounds)| wounds).sum(),
                broke: self.broke[side.index()],
                dead: own(self.dead),
                captured: if engagement.neutrals.is_some() { Vec::new() } else { own(self.captured) },
            }
        };
        engagement.parties().map(mauling).collect()
    }
}

pub(super) fn check_method(board: &Board, house: Side, method: BattleMethod) -> Result<(), Bar> {
    let Some(engagement) = board.engagement.as_ref().filter(|it| it.side_of(house).is_some()) else {
        return Err(Bar::NoBattleToFight);
    };
    match (engagement.method_of(house), method) {
        (None, BattleMethod::Tabletop) if engagement.tabletop_declined => Err(Bar::TabletopDeclined),
        (None, _) | (Some(BattleMethod::Fight), BattleMethod::Captain) => Ok(()),
        (Some(_), _) => Err(Bar::BattleHasBegun),
    }
}

impl Play<'_> {
    pub(super) fn lay_out_field(&mut self, layout: u64) {
        let Some((setup, leaders)) = self.engagement.as_ref().map(|it| field::lay_out(self, it, layout)) else {
            return;
        };
        self.emit(Event::FieldLaidOut { setup: Arc::new(setup), leaders });
        self.ask_methods();
    }

    pub(super) fn ask_methods(&mut self) {
        let Some(armies) = self.engagement.as_ref().map(|it| it.armies.clone()) else { return };
        self.then(armies.iter().map(|army| Pending::Ask(army.house, Question::Method)).chain([Pending::JoinBattle]));
    }

    pub(super) fn choose_method(&mut self, house: Side, method: BattleMethod) {
        match self.engagement.as_ref().and_then(|it| it.enemy_of(house)) {
            Some(enemy) if method == BattleMethod::Tabletop => self.offer(house, enemy, Terms::Tabletop),
            _ => self.emit(Event::MethodChosen { house, method }),
        }
    }

    pub(super) fn join_battle(&mut self) {
        let Some((armies, methods)) = self.engagement.as_ref().map(|it| (it.armies.clone(), it.methods)) else {
            return;
        };
        if methods[0] == Some(BattleMethod::Tabletop) {
            return self.then([Pending::Ask(armies[0].house, Question::Result)]);
        }
        self.emit(Event::BattleJoined);
        self.then([Pending::Battle]);
        self.in_battle(Battle::begin);
        for ArmyId { house, .. } in armies {
            let policy = self.game.board[house].standing.rerolls;
            if policy != RerollsPolicy::Ask {
                self.set_rerolls(house, policy);
            }
        }
    }

    /// Lets the battle run, and passes its events on. It has applied them itself.
    pub(crate) fn in_battle(&mut self, run: impl FnOnce(&mut Battle, &mut Vec<BattleEvent>)) {
        let Some(battle) = &mut self.game.battle else { return };
        let mut events = Vec::new();
        run(battle, &mut events);
        self.events.extend(events.into_iter().map(Event::Battle));
    }

    pub(super) fn order_battle(&mut self, house: Side, order: &BattleOrder) {
        if let Some((_, side)) = self.game.battle_for(house, order) {
            self.in_battle(|battle, events| battle.play(side, order, events));
        }
    }

    /// Gives the battle an order on a house's behalf, if the battle will take it.
    fn offer_battle(&mut self, house: Side, order: &BattleOrder) {
        if self.game.battle_of(house).is_some_and(|(battle, side)| battle.check(side, order).is_ok()) {
            self.order_battle(house, order);
        }
    }

    pub(super) fn set_rerolls(&mut self, house: Side, policy: RerollsPolicy) {
        let standing = match policy {
            RerollsPolicy::Ask => Standing::None,
            RerollsPolicy::EnemyTurn => Standing::EnemyTurn,
            RerollsPolicy::Best => Standing::All,
        };
        self.offer_battle(house, &BattleOrder::Standing(standing));
    }

    /// Whether the battle has more to ask. A house that has resigned gives it up.
    pub(super) fn is_battle_on(&mut self) -> bool {
        let armies = self.engagement.iter().flat_map(|it| it.armies.clone());
        if let Some(army) = armies.into_iter().find(|army| self.game.board[army.house].resigned) {
            self.offer_battle(army.house, &Battle::resignation());
        }
        self.game.battle.as_ref().is_some_and(|battle| battle.awaiting() != michaelmas_game::Awaiting::Over)
    }

    pub(super) fn end_battle(&mut self) {
        let (Some(battle), Some(engagement)) = (&self.game.battle, &self.engagement) else { return };
        let (aftermath, Some(field)) = (battle.aftermath(), &engagement.field) else { return };
        let fated = |fate| -> Vec<_> {
            let leaders = (0..).map(LeaderId).zip(&aftermath.leaders);
            leaders.filter(|(_, exit)| **exit == Some(fate)).map(|(leader, _)| leader).collect()
        };
        let fates = Fates {
            wounds: aftermath.units.iter().map(|unit| unit.wounds_lost.into()).collect(),
            broke: aftermath.broken,
            dead: &fated(LeaderExit::Fallen),
            captured: &fated(LeaderExit::Captured),
        };
        let winning = aftermath.winner().filter(|_| aftermath.broken != [true; 2]);
        self.conclude((winning.and_then(|side| engagement.house_of(side)), fates.maulings(self, engagement, field)));
    }
}
