//! C19: two armies become the two sides of a battle, which the battle game then fights.

use std::sync::Arc;

use michaelmas_battle::Battle;
use michaelmas_battle::content::field::{Commander, Force, Latecomer, MOST_FIELD_BASES};
use michaelmas_battle::state::event::{BattleEvent, LeaderExit};
use michaelmas_battle::state::ids::{LeaderId, MOST_LEADERS, UnitId};
use michaelmas_battle::state::profile::Rank;
use michaelmas_battle::state::setup::Standing;
use michaelmas_game::{Game, Side, SideName};

use super::attack::Mauling;
use super::{Bar, Pending, Play, relief};
use crate::state::troops::apportion;
use crate::{ArmyId, BattleMethod, BattleOrder, Board, CampaignEvent as Event, Question, RerollsPolicy, Terms, Troops};
use crate::{BattleSetup, Engagement, NeutralCause, PersonId};

const MOST_BASES: u64 = MOST_FIELD_BASES as u64;
/// B3: an army of so many bases has its first commander as a General.
const BASES_FOR_A_GENERAL: u8 = 12;

/// C19: the bases of each kind that two armies would bring to a battle, in the order of [`Troops::counts`].
pub fn bases(board: &Board, armies: [Troops; 2]) -> [[u8; 4]; 2] {
    let bases = scaled(board, &[(Side(0), armies[0]), (Side(1), armies[1])]);
    [bases[0], bases[1]]
}

/// The same for any number of forces, each on its side.
pub(crate) fn scaled(board: &Board, forces: &[(Side, Troops)]) -> Vec<[u8; 4]> {
    let a_base = board.rules().war.men_a_base();
    let thousandths =
        |troops: Troops| [0, 1, 2, 3].map(|kind| troops.counts()[kind].saturating_mul(1000).div_ceil(a_base[kind]));
    let size = |troops| thousandths(troops).into_iter().map(u64::from).sum::<u64>();
    let of_side = |side| forces.iter().filter(|force| force.0 == side).map(|force| size(force.1)).sum::<u64>();
    // Each force may be rounded up by a base.
    let most = if forces.len() > 2 { MOST_BASES - forces.len() as u64 } else { MOST_BASES };
    let largest = of_side(Side(0)).max(of_side(Side(1))).max(most * 1000);
    let bases = |&(_, troops): &(Side, Troops)| {
        let bases = ((size(troops) * most + largest / 2) / largest).max(1);
        apportion(bases as u32, thousandths(troops)).map(|bases| bases as u8)
    };
    forces.iter().map(bases).collect()
}

fn force(board: &Board, army: ArmyId, bases: [u8; 4], leaders: &[PersonId], may_have_general: bool) -> Force {
    let house = &board.setup[army.house];
    let commander = |(place, &person)| {
        let is_general = may_have_general && place == 0 && bases.iter().sum::<u8>() >= BASES_FOR_A_GENERAL;
        Commander { name: board.named(person).name.clone(), rank: if is_general { Rank::General } else { Rank::Noble } }
    };
    Force {
        side: SideName { id: house.id.clone(), name: house.name.clone() },
        bases,
        commanders: leaders.iter().enumerate().map(commander).collect(),
        demoralised: board[army.house].demoralised,
    }
}

/// What a side of the battle is called. A battle stores the names of its sides and units, so they are given here.
pub(crate) fn side_name(board: &Board, engagement: &Engagement, side: Side) -> SideName {
    let house = &board.setup[engagement.seat_of(side)];
    let names = match engagement.neutrals.filter(|_| engagement.house_of(side).is_none()).map(|it| it.cause) {
        None => return SideName { id: house.id.clone(), name: house.name.clone() },
        Some(NeutralCause::Feud(_)) => ["Challengers", "Raiders"],
        Some(NeutralCause::Relief(_)) => ["Burghers", "Townsmen"],
    };
    let name = names[usize::from(house.id.eq_ignore_ascii_case(names[0]))];
    SideName { id: name.to_lowercase(), name: name.into() }
}

/// C37
fn neutral_force(side: SideName, bases: [u8; 4]) -> Force {
    let leader = Commander { name: format!("the {}' leader", side.name), rank: Rank::Noble };
    Force { side, bases, commanders: vec![leader], demoralised: false }
}

/// C19, C35 to C37: the field, and the commander that each of its leaders is.
fn field(board: &Board, engagement: &Engagement, layout: u64) -> (BattleSetup, Vec<PersonId>) {
    let Engagement { armies, helpers, neutrals, area, .. } = engagement;
    let relieved = armies.get(1).and_then(|&defender| relief::relieved(board, armies[0], defender));
    let garrison = relieved.map(|it| (it, relief::garrison(board, it))).filter(|(_, men)| *men != Troops::NONE);
    let troops = |(army, side)| (side, board.army(army).map_or(Troops::NONE, |army| army.troops));
    let others = neutrals.map(|it| (Side(1), it.troops)).or(garrison.map(|(_, men)| (Side(0), men)));
    let bases = scaled(board, &engagement.parties().map(troops).chain(others).collect::<Vec<_>>());

    let (mut forces, mut leaders) = (Vec::new(), Vec::new());
    for ((army, side), &bases) in engagement.parties().zip(&bases) {
        let is_first = armies.contains(&army);
        let room = if is_first { MOST_LEADERS - helpers.iter().filter(|it| it.side == side).count() } else { 1 };
        let own: Vec<_> = board.commanders(army).take(room).collect();
        forces.push(force(board, army, bases, &own, is_first));
        leaders.extend(own);
    }
    let last = bases[bases.len() - 1];
    forces.extend(neutrals.map(|_| neutral_force(side_name(board, engagement, Side(1)), last)));

    let round = |from_afar| board.rules().help.map_or(1, |it| if from_afar { it.far_round } else { it.near_round });
    let mut late = Vec::new();
    for (helper, force) in helpers.iter().zip(forces.split_off(2)) {
        let (name, round) = (board.army_name(helper.army), round(helper.from_afar));
        late.push(Latecomer { name, side: helper.side, force, round, is_behind_enemy: false });
    }
    if let Some((fortress, _)) = garrison {
        let place = &board.map()[fortress];
        let side = SideName { id: place.id.clone(), name: place.name.clone() };
        let force = Force { side, bases: last, commanders: Vec::new(), demoralised: false };
        let name = format!("the garrison of {}", place.name);
        late.push(Latecomer { name, side: Side(0), force, round: round(false), is_behind_enemy: true });
    }
    let (area, first) = (&board.map()[*area], [forces[0].clone(), forces[1].clone()]);
    let name = format!("The battle in {}", area.name);
    (board.setup.kit.field(&name, &first, &late, area.landscape, layout).setup, leaders)
}

/// The army that a unit of the field belongs to. A garrison's and the neutrals' belong to none.
fn army_of(engagement: &Engagement, field: &BattleSetup, unit: UnitId) -> Option<ArmyId> {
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
        let Some((setup, leaders)) = self.engagement.as_ref().map(|it| field(self, it, layout)) else { return };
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
