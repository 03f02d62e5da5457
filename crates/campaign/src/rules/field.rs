//! C19: two armies become the two sides of a battle, which the battle game then fights.

use std::sync::Arc;

use michaelmas_battle::Battle;
use michaelmas_battle::content::field::{Commander, Force, MOST_FIELD_BASES};
use michaelmas_battle::state::event::{BattleEvent, LeaderExit};
use michaelmas_battle::state::ids::MOST_LEADERS;
use michaelmas_battle::state::profile::Rank;
use michaelmas_battle::state::setup::Standing;
use michaelmas_game::{Game, Side, SideName};

use super::attack::Mauling;
use super::{Bar, Pending, Play};
use crate::state::troops::apportion;
use crate::{ArmyId, BattleMethod, BattleOrder, Board, CampaignEvent as Event, Question, RerollsPolicy, Terms, Troops};

const MOST_BASES: u64 = MOST_FIELD_BASES as u64;
/// B3: an army of so many bases has its first commander as a General.
const BASES_FOR_A_GENERAL: u8 = 12;

/// C19: the bases of each kind that two armies would bring to a battle, in the order of [`Troops::counts`].
pub fn bases(board: &Board, armies: [Troops; 2]) -> [[u8; 4]; 2] {
    let a_base = board.rules().war.men_a_base();
    let thousandths =
        armies.map(|troops| [0, 1, 2, 3].map(|kind| troops.counts()[kind].saturating_mul(1000).div_ceil(a_base[kind])));
    let sizes = thousandths.map(|kinds| kinds.into_iter().map(u64::from).sum::<u64>());
    let largest = sizes[0].max(sizes[1]).max(MOST_BASES * 1000);
    [0, 1].map(|side| {
        let bases = ((sizes[side] * MOST_BASES + largest / 2) / largest).max(1);
        apportion(bases as u32, thousandths[side]).map(|bases| bases as u8)
    })
}

fn force(board: &Board, army: ArmyId, bases: [u8; 4]) -> Force {
    let house = &board.setup[army.house];
    let commander = |(place, person)| {
        let is_general = place == 0 && bases.iter().sum::<u8>() >= BASES_FOR_A_GENERAL;
        Commander { name: board.named(person).name.clone(), rank: if is_general { Rank::General } else { Rank::Noble } }
    };
    Force {
        side: SideName { id: house.id.clone(), name: house.name.clone() },
        bases,
        commanders: board.commanders(army).take(MOST_LEADERS).enumerate().map(commander).collect(),
        demoralised: board[army.house].demoralised,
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
        let Some((armies, area)) = self.engagement.as_ref().map(|it| (it.armies, &self.map()[it.area])) else { return };
        let bases = bases(self, armies.map(|army| self.army(army).map_or(Troops::NONE, |army| army.troops)));
        let forces = [0, 1].map(|side| force(self, armies[side], bases[side]));
        let setup =
            self.setup.kit.field(&format!("The battle in {}", area.name), &forces, area.landscape, layout).setup;
        let leaders = armies.iter().flat_map(|&army| self.commanders(army).take(MOST_LEADERS)).collect();
        self.emit(Event::FieldLaidOut { setup: Arc::new(setup), leaders });
        self.ask_methods();
    }

    pub(super) fn ask_methods(&mut self) {
        let Some(armies) = self.engagement.as_ref().map(|it| it.armies) else { return };
        self.then(
            armies.map(|army| Pending::Ask(army.house, Question::Method)).into_iter().chain([Pending::JoinBattle]),
        );
    }

    pub(super) fn choose_method(&mut self, house: Side, method: BattleMethod) {
        match &self.engagement {
            Some(it) if method == BattleMethod::Tabletop => self.offer(house, it.enemy_of(house), Terms::Tabletop),
            _ => self.emit(Event::MethodChosen { house, method }),
        }
    }

    pub(super) fn join_battle(&mut self) {
        let Some((armies, methods)) = self.engagement.as_ref().map(|it| (it.armies, it.methods)) else { return };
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
        if let Some(side) = self.engagement.as_ref().and_then(|it| it.side_of(house)) {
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
        let armies = self.engagement.iter().flat_map(|it| it.armies);
        if let Some(army) = armies.into_iter().find(|army| self.game.board[army.house].resigned) {
            self.offer_battle(army.house, &Battle::resignation());
        }
        self.game.battle.as_ref().is_some_and(|battle| battle.awaiting() != michaelmas_game::Awaiting::Over)
    }

    pub(super) fn end_battle(&mut self) {
        let (Some(battle), Some(engagement)) = (&self.game.battle, &self.engagement) else { return };
        let aftermath = battle.aftermath();
        let mauling = |side: Side| {
            let units = aftermath.units.iter().filter(|unit| unit.side == side);
            let fated = |fate| {
                let leaders =
                    engagement.leaders.iter().zip(&aftermath.leaders).filter(|(_, exit)| **exit == Some(fate));
                let people = leaders.map(|(person, _)| *person);
                people.filter(|&person| self.game.board[person].house == engagement.house_of(side)).collect()
            };
            Mauling {
                bases: aftermath.starting_bases[side.index()],
                wounds: units.map(|unit| u16::from(unit.wounds_lost)).sum(),
                broke: aftermath.broken[side.index()],
                dead: fated(LeaderExit::Fallen),
                captured: fated(LeaderExit::Captured),
            }
        };
        let winner = aftermath.winner().filter(|_| aftermath.broken != [true; 2]).map(|side| engagement.house_of(side));
        self.conclude((winner, [Side(0), Side(1)].map(mauling)));
    }
}
