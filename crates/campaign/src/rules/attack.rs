//! C19, C20: an attack, the withdrawal from it, and what its result does to both armies.

use michaelmas_game::Side;

use super::{Bar, Draw, Pending, Play, checks, diplomacy, march};
use crate::{AreaId, Army, ArmyId, BattleToll, Board, CampaignEvent as Event, Disbanding, Passage, PersonId, Question};
use crate::{Throne, Throw, Troops, rolls};

/// How one side came out of a field battle, here or on the tabletop.
#[derive(Clone, Debug, Default)]
pub(crate) struct Mauling {
    pub(super) bases: u16,
    pub(super) wounds: u16,
    pub(super) broke: bool,
    pub(super) dead: Vec<PersonId>,
    pub(super) captured: Vec<PersonId>,
}

/// The house that won, and how the attacker and the defender came out.
pub(crate) type Report = (Option<Side>, [Mauling; 2]);

pub(super) fn check_attack(board: &Board, house: Side, army: ArmyId, enemy: ArmyId) -> Result<(), Bar> {
    let area = checks::ready(board, house, army)?.area;
    if enemy.house == house {
        return Err(Bar::OwnArmy(enemy));
    } else if !board.armies_in(area).any(|other| other.id == enemy) {
        return Err(Bar::EnemyNotHere { enemy, area });
    }
    diplomacy::check_no_truce(board, house, enemy.house)
}

/// C13: whether a win by the one army over the other would be a military success.
pub fn beating_counts(board: &Board, army: ArmyId, enemy: ArmyId) -> bool {
    let men = |army| board.army(army).map_or(0, |army| army.troops.men());
    rolls::counts_as_success(board.rules(), men(army), men(enemy))
}

/// C19: where an army would fall back to. Of the areas that it can enter without a roll it takes the nearest to a
/// fortress of its house, then the one with the fewest foreign armies, then the first on the map's list.
pub fn retreat(board: &Board, army: ArmyId) -> Option<AreaId> {
    let (map, house) = (board.map(), army.house);
    let free =
        map.roads(board.army(army)?.area).iter().filter(|&&road| march::passage(board, house, road) == Passage::Free);
    free.map(|road| road.to).min_by_key(|&area| {
        let from_home = board.fiefs(house).map(|fief| map.distance(area, map[fief].area)).min();
        (from_home, board.armies_in(area).filter(|other| other.house() != house).count(), area)
    })
}

/// C19: the army loses the share of its men that it took of the wounds it could bear, less those who recover.
fn battle_losses(board: &Board, troops: Troops, mauling: &Mauling) -> Troops {
    let dying = u64::from(100 - board.rules().war.recover_percent);
    let all = 200 * u64::from(mauling.bases.max(1));
    troops.share(((u64::from(troops.men()) * u64::from(mauling.wounds) * dying + all / 2) / all) as u32)
}

/// C20
fn is_heavy(board: &Board, loser: &BattleToll, winner: &BattleToll) -> bool {
    let against = |one: &BattleToll, other: &BattleToll| u64::from(one.wounds) * u64::from(other.bases);
    loser.broke
        && against(loser, winner) * 100 >= against(winner, loser) * u64::from(board.rules().war.heavy_defeat_percent)
}

impl Play<'_> {
    pub(super) fn attack(&mut self, attacker: ArmyId, defender: ArmyId) {
        let Some(&Army { area, .. }) = self.army(attacker) else { return };
        let counts = [beating_counts(self, attacker, defender), beating_counts(self, defender, attacker)];
        self.emit(Event::ArmyAttacked { attacker, defender, area, counts });
        self.then([Pending::Ask(defender.house, Question::Withdraw { attacker, defender })]);
    }

    pub(super) fn withdraw(&mut self, army: ArmyId, scores: &[u8]) {
        let troops = self.army(army).map_or(Troops::NONE, |army| army.troops);
        let throw = Throw::new(rolls::withdrawal(self.rules(), troops), scores);
        let won = throw.won;
        self.emit(Event::WithdrawalRolled { army, throw });
        if won { self.fall_back(army) } else { self.then([Pending::Draw(Draw::Field)]) }
    }

    fn fall_back(&mut self, army: ArmyId) {
        let Some(&Army { area: from, .. }) = self.army(army) else { return };
        let Some(to) = retreat(self, army) else { return self.disband(army, Disbanding::NoRetreat, None) };
        self.lift_siege(army);
        self.emit(Event::FellBack { army, from, to });
    }

    /// C19, C20: applies a battle's result in one step.
    pub(crate) fn conclude(&mut self, (winner, maulings): Report) {
        let Some((armies, counts)) = self.engagement.as_ref().map(|it| (it.armies, it.counts)) else { return };
        let tolls = [0, 1].map(|side| {
            let (army, Mauling { bases, wounds, broke, dead, captured }) = (armies[side], maulings[side].clone());
            let lost = battle_losses(self, self.army(army).map_or(Troops::NONE, |army| army.troops), &maulings[side]);
            BattleToll {
                army,
                bases,
                wounds,
                broke,
                lost,
                dead,
                captured,
                success: counts[side] && winner == Some(army.house),
            }
        });
        // After a draw it is the attacker who gives way.
        let loser = usize::from(winner == Some(armies[0].house));
        let is_heavy = winner.is_some() && is_heavy(self, &tolls[loser], &tolls[1 - loser]);
        self.emit(Event::BattleDecided { winner, armies: Box::new(tolls) });
        if is_heavy {
            self.rout(armies[loser], armies[1 - loser].house);
        }
        self.review();
        self.fall_back(armies[loser]);
    }

    /// C20, C31
    fn rout(&mut self, army: ArmyId, victor: Side) {
        self.disband(army, Disbanding::HeavyDefeat, Some(victor));
        if !self.game.board[army.house].demoralised {
            self.emit(Event::HouseDemoralised { house: army.house });
        }
        if let Throne::King(person) = self.throne
            && self.game.board[person].house == army.house
        {
            self.emit(Event::ThroneEmptied { person });
        }
    }
}
