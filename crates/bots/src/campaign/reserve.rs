//! C34, C39: what the captain spends in April on keeping what it has.

use michaelmas_campaign::rules::{actions, conquest, muster, relief, works};
use michaelmas_campaign::{AreaId, Army, FortressId, Marks, Month, Order, Troops};
use michaelmas_game::Side;

use super::appraisal::{Appraisal, marks};
use super::upkeep::ROUT;
use super::war::{garrison_might, might, might_of, share};
use super::{Trick, Weight};

/// The chance that a rival besieges a fief of the house in a year, by the marches between them.
const RAIDS: [f64; 4] = [0.4, 0.4, 0.3, 0.15];
/// What it keeps in hand beyond its armies' wages before it builds.
const CUSHION: Marks = Marks(25_000);
/// The share of the sieges of a fortress that one more work defeats.
const WORK_SAVES: f64 = 0.2;

impl Appraisal<'_> {
    fn foes(&self) -> impl Iterator<Item = Side> {
        let is_foe = |&rival: &Side| rival != self.house && self.board.truce(self.house, rival).is_none();
        self.board.playing().filter(is_foe)
    }

    /// The chance that a rival comes for this fief, were it the only one, and the men that it would bring.
    fn menace(&self, rival: Side, fief: FortressId) -> (f64, Troops) {
        let (board, area) = (self.board, self.board.map()[fief].area);
        let chance = |from: AreaId| RAIDS.get(usize::from(board.map().distance(from, area))).copied().unwrap_or(0.0);
        // A seat is too strong for most, unless its house is about to win.
        let lure =
            if conquest::seated_at(board, fief).is_some() && !self.task.is_some_and(|it| self.is_keeping(it.kind)) {
                0.15
            } else {
                1.0
            };
        let armies = board.armies_of(rival).filter(|army| !army.reserve && !army.troops.is_escort());
        let nearest =
            armies.map(|army| (chance(army.area), army.troops)).max_by(|one, other| one.0.total_cmp(&other.0));
        let (chance, troops) = nearest.unwrap_or_else(|| {
            let usual = Troops { knights: board[rival].levy / 2, missile: board[rival].hire / 2, ..Troops::NONE };
            (board.fiefs(rival).map(|base| chance(board.map()[base].area)).fold(0.0, f64::max), usual)
        });
        (lure * chance, troops)
    }

    /// What a reserve of these troops in this area is worth for the summer, before its pay.
    fn cover(&self, area: AreaId, troops: Troops) -> f64 {
        let (board, reach) = (self.board, self.board.rules().defence.map_or(0, |rules| rules.reach));
        let is_covered = |&fief: &FortressId| {
            conquest::chief_of(board, fief).is_none()
                && relief::is_within(board, self.house, area, board.map()[fief].area, reach)
        };
        let fiefs: Vec<_> =
            board.fiefs(self.house).filter(is_covered).map(|fief| (fief, self.fortress(fief))).collect();
        let ours = self.temper[Weight::Prowess] * might(board, troops, false);
        let against = |rival| {
            let saved = |&(fief, worth): &(FortressId, f64)| {
                let (chance, theirs) = self.menace(rival, fief);
                let share = share(ours + garrison_might(board, fief), might(board, theirs, false));
                chance
                    * (share * (worth + self.glory(theirs) + marks(theirs.rate()))
                        - (1.0 - share) * (ROUT + marks(troops.rate())))
            };
            fiefs.iter().map(saved).fold(0.0, f64::max)
        };
        let mut savings: Vec<f64> = self.foes().map(against).collect();
        savings.sort_by(|one, other| other.total_cmp(one));
        // It can be called out only once, so each further rival adds less.
        self.temper[Weight::Reserves]
            * savings.iter().zip([1.0, 0.5, 0.25, 0.1]).map(|(saved, part)| saved * part).sum::<f64>()
    }

    /// The reserves worth thinking of, each at the fief where it covers most.
    pub(super) fn reserves(&self) -> Vec<(Order, f64)> {
        let (board, left) = (self.board, muster::can_raise(self.board, self.house));
        let is_wanted =
            board.rules().defence.is_some() && matches!(self.trick, None | Some(Trick::Summer | Trick::Aloof));
        let is_open = is_wanted && left.armies > 0 && !board.armies_of(self.house).any(|army| army.reserve);
        let is_spare = |&person: &_| board.throne.claimant() != Some(person);
        let commanders = self.commanders_at_home().filter(|_| is_open).filter(is_spare);
        let Some(commander) = commanders.max_by_key(|&person| board[person].married) else { return Vec::new() };
        let all = Troops { knights: left.knights, pikemen: left.mercenaries, ..Troops::NONE };
        let mut homes: Vec<_> = board.fiefs(self.house).map(|fief| (board.map()[fief].area, fief)).collect();
        homes.sort();
        homes.dedup_by_key(|(area, _)| *area);
        let places = homes.into_iter().map(|(area, fief)| (area, fief, self.cover(area, all)));
        let Some((area, at, _)) = places.max_by(|one, other| one.2.total_cmp(&other.2)) else { return Vec::new() };
        let patterns = [(2, 0), (4, 0), (2, 1), (3, 1), (4, 2), (4, 4)].map(|(horse, foot)| Troops {
            knights: all.knights * horse / 4,
            pikemen: all.pikemen / 10 * foot / 4 * 10,
            ..Troops::NONE
        });
        let weighed = |troops: Troops| {
            // Men who are kept at home are missed by the armies still to be raised.
            let taken = might(board, troops, false) / might(board, all, false);
            let missed = self.temper[Weight::Sharing]
                * taken
                * f64::from(left.armies - 1)
                * self.points(board.rules().prestige.wall);
            (
                Order::Reserve { at, troops, people: vec![commander] },
                self.cover(area, troops) - marks(troops.rate()) - missed,
            )
        };
        patterns.into_iter().filter(|&troops| self.can_afford(troops)).map(weighed).collect()
    }

    /// By how much sending the reserve home is better than keeping it for another month.
    pub(super) fn dismissal(&self, reserve: &Army) -> f64 {
        let board = self.board;
        if board.date.month < Month::August {
            return -1.0;
        }
        let (rate, ours) = (marks(reserve.troops.rate()), self.might_of(reserve));
        let reach = relief::reach(board, reserve);
        let is_covered =
            |&fief: &FortressId| relief::is_within(board, self.house, reserve.area, board.map()[fief].area, reach);
        // A siege that is begun too late cannot end by November.
        let months = (Month::November.index() - board.date.month.index()) as f64;
        let saved = |fief: FortressId| {
            let enemies =
                self.foes().flat_map(|rival| board.armies_of(rival)).filter(|it| !it.reserve && it.siege.is_none());
            let near = enemies
                .filter(|it| !it.troops.is_escort() && board.map().distance(it.area, board.map()[fief].area) <= 1);
            let share =
                near.map(|enemy| share(ours + garrison_might(board, fief), might_of(board, enemy))).fold(0.0, f64::max);
            RAIDS[1]
                * share
                * self.fortress(fief)
                * (months / f64::from(board.defences(fief).walls) - 0.3).clamp(0.0, 1.0)
        };
        let fiefs =
            board.fiefs(self.house).filter(is_covered).filter(|_| matches!(self.trick, None | Some(Trick::Aloof)));
        rate - fiefs.map(saved).fold(0.0, f64::max)
    }

    /// The works that it can pay for out of what its armies leave.
    pub(super) fn works(&self) -> Vec<(Order, f64)> {
        let board = self.board;
        let wages: Marks = board.armies_of(self.house).map(|army| army.troops.rate()).sum();
        let spare = self.cash() - wages * 2 - CUSHION;
        let weighed = |fortress| {
            let (order, price) = (Order::Fortify { fortress }, works::price(board, fortress));
            actions::check_on_board(board, self.house, &order).ok().filter(|()| price <= spare)?;
            let sieges: f64 = self.foes().map(|rival| self.menace(rival, fortress).0).sum();
            let risk =
                (sieges * self.januaries / 4.0).min(1.0) * f64::from(conquest::chief_of(board, fortress).is_none());
            let worth = self.temper[Weight::Works] * WORK_SAVES * risk * self.fortress(fortress);
            Some((order, worth - marks(price)))
        };
        let may_build = board.rules().works.is_some() && !self.trick.is_some_and(Trick::is_narrow);
        let is_saving = self.seeks(michaelmas_campaign::TaskKind::Wealth);
        board.fiefs(self.house).filter(|_| may_build && !is_saving).filter_map(weighed).collect()
    }
}
