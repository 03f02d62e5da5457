//! C19, C20: an attack, the withdrawal from it, and what its result does to both armies.

use michaelmas_game::Side;

use super::{Bar, Pending, Play, checks, diplomacy, march, relief};
use crate::rolls::{self, Attempt};
use crate::{AreaId, Army, ArmyId, BattleToll, Board, CampaignEvent as Event, Disbanding, Passage, PersonId, Question};
use crate::{Engagement, Fraction, Throne, Throw, Trait, Troops};

/// How one army came out of a field battle, here or on the tabletop.
#[derive(Clone, Debug, Default)]
pub(crate) struct Mauling {
    pub(super) bases: u16,
    pub(super) wounds: u16,
    pub(super) broke: bool,
    pub(super) dead: Vec<PersonId>,
    pub(super) captured: Vec<PersonId>,
}

/// The house that won, and how each of [`Engagement::parties`] came out.
pub(crate) type Report = (Option<Side>, Vec<Mauling>);

pub(super) fn check_attack(board: &Board, house: Side, army: ArmyId, enemy: ArmyId) -> Result<(), Bar> {
    let area = checks::ready(board, house, army)?.area;
    if enemy.house == house {
        return Err(Bar::OwnArmy(enemy));
    } else if !board.armies_in(area).any(|other| other.id == enemy) {
        return Err(Bar::EnemyNotHere { enemy, area });
    } else if board.army(enemy).is_some_and(Army::is_within_walls) {
        return Err(Bar::WithinWalls(enemy));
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

/// C19, C44
pub fn withdrawal(board: &Board, army: ArmyId) -> Attempt {
    let troops = board.army(army).map_or(Troops::NONE, |army| army.troops);
    rolls::withdrawal(board.rules(), troops).plus(board.led(army).edge())
}

/// C19, C44: whether it has somewhere to go, and a leader who would and could take it there.
pub fn may_withdraw(board: &Board, army: ArmyId) -> bool {
    let is_hopeless = || board.rules().princes.is_some() && withdrawal(board, army).chance() == Fraction::NEVER;
    retreat(board, army).is_some() && !board.led(army).is(Trait::Valiant) && !is_hopeless()
}

/// C19: the army loses the share of its men that it took of the wounds it could bear, less those who recover.
fn battle_losses(board: &Board, troops: Troops, mauling: &Mauling) -> Troops {
    let dying = u64::from(100 - board.rules().war.recover_percent);
    let all = 200 * u64::from(mauling.bases.max(1));
    troops.share(((u64::from(troops.men()) * u64::from(mauling.wounds) * dying + all / 2) / all) as u32)
}

/// C20, C36: each of the losers is judged by its own wounds, against those of all the winners.
fn is_heavy<'a>(board: &Board, loser: &BattleToll, winners: impl Iterator<Item = &'a BattleToll> + Clone) -> bool {
    let bases: u64 = winners.clone().map(|toll| u64::from(toll.bases)).sum();
    let wounds: u64 = winners.map(|toll| u64::from(toll.wounds)).sum();
    let least = u64::from(board.rules().war.heavy_defeat_percent);
    loser.broke && u64::from(loser.wounds) * bases * 100 >= wounds * u64::from(loser.bases) * least
}

/// C13, C36: whether a win would be a success for an army on that side. The enemy's help counts toward it.
pub(crate) fn win_counts(board: &Board, engagement: &Engagement, army: ArmyId, side: Side) -> bool {
    let men = |army| board.army(army).map_or(0, |army| army.troops.men());
    let enemies = engagement.parties().filter(|other| other.1 != side).map(|other| men(other.0));
    engagement.armies.contains(&army) && engagement.counts[side.index()]
        || rolls::counts_as_success(board.rules(), men(army), enemies.sum())
}

/// C13, C19, C36. `winning` is a side of the battle.
fn tolls(board: &Board, engagement: &Engagement, winning: Option<Side>, maulings: Vec<Mauling>) -> Vec<BattleToll> {
    let troops = |army| board.army(army).map_or(Troops::NONE, |army| army.troops);
    let toll = |((army, side), mauling): ((ArmyId, Side), Mauling)| {
        let counts = win_counts(board, engagement, army, side);
        let lost = battle_losses(board, troops(army), &mauling);
        let Mauling { bases, wounds, broke, dead, captured } = mauling;
        BattleToll { army, bases, wounds, broke, lost, dead, captured, success: counts && winning == Some(side) }
    };
    engagement.parties().zip(maulings).map(toll).collect()
}

impl Play<'_> {
    pub(super) fn attack(&mut self, attacker: ArmyId, defender: ArmyId) {
        let Some(&Army { area, .. }) = self.army(attacker) else { return };
        let counts = [beating_counts(self, attacker, defender), beating_counts(self, defender, attacker)];
        self.emit(Event::ArmyAttacked { attacker, defender, area, counts });
        self.then([Pending::Ask(defender.house, Question::Withdraw { attacker, defender })]);
    }

    pub(super) fn withdraw(&mut self, army: ArmyId, scores: &[u8]) {
        let throw = Throw::new(withdrawal(self, army), scores);
        let won = throw.won;
        self.emit(Event::WithdrawalRolled { army, throw });
        if won { self.fall_back(army) } else { self.gather(None) }
    }

    pub(super) fn fall_back(&mut self, army: ArmyId) {
        let Some(&Army { area: from, .. }) = self.army(army) else { return };
        let Some(to) = retreat(self, army) else { return self.disband(army, Disbanding::NoRetreat, None) };
        self.lift_siege(army);
        self.emit(Event::FellBack { army, from, to });
    }

    /// C19, C20: applies a battle's result in one step.
    pub(crate) fn conclude(&mut self, (winner, maulings): Report) {
        let Some(engagement) = self.engagement.clone() else { return };
        let winning = winner.and_then(|house| engagement.side_of(house));
        // After a draw it is the attacker who gives way.
        let losing = Side((winning == Some(Side(0))).into());
        let tolls = tolls(self, &engagement, winning, maulings);
        let of_side = |is_losing| {
            let parties = tolls.iter().zip(engagement.parties());
            parties.filter(move |(_, party)| (party.1 == losing) == is_losing).map(|(toll, _)| toll)
        };
        let losers: Vec<_> = of_side(true).map(|toll| toll.army).collect();
        // Help that has come too late to be hurt is not routed.
        let is_routed = |toll: &&BattleToll| {
            (toll.wounds > 0 || engagement.armies.contains(&toll.army)) && is_heavy(self, toll, of_side(false))
        };
        let routed: Vec<_> = of_side(true).filter(is_routed).filter_map(|toll| Some((toll.army, winner?))).collect();

        self.emit(Event::BattleDecided { winner, armies: tolls });
        for (army, victor) in routed {
            self.rout(army, victor);
        }
        let attacker = engagement.armies[0];
        if let Some(neutrals) = engagement.neutrals.filter(|_| winning.is_some()) {
            self.beat_neutrals(attacker, neutrals.cause);
        }
        self.review();
        // C35: a victory may cost the besieger its siege, and then the place is not at stake.
        let besieger = engagement.armies.get(1).copied().filter(|_| winning == Some(Side(1)));
        let besieger = besieger.filter(|&besieger| relief::relieved(self, attacker, besieger).is_some());
        for army in losers.into_iter().filter(|&army| besieger.is_none() || army != attacker) {
            self.fall_back(army);
        }
        if let Some(besieger) = besieger {
            self.beat_relief(attacker, besieger);
        }
    }

    pub(super) fn demoralise(&mut self, house: Side) {
        if !self.game.board[house].demoralised {
            self.emit(Event::HouseDemoralised { house });
        }
    }

    /// C20, C31
    fn rout(&mut self, army: ArmyId, victor: Side) {
        self.disband(army, Disbanding::HeavyDefeat, Some(victor));
        self.demoralise(army.house);
        if let Throne::King(person) = self.throne
            && self.game.board[person].house == army.house
        {
            self.emit(Event::ThroneEmptied { person });
        }
    }
}
