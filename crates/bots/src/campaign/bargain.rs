//! C42, C43: what a bargain is worth to a house, and how it answers one.
//!
//! Nobody can pump it. It asks more for anything than it would pay for it; regard makes its promises cheaper, but never
//! its goods; and it pays less for a promise than breaking it would cost, and nothing to one who has broken any.

use michaelmas_campaign::rules::{bargain, conquest, election};
use michaelmas_campaign::{Bargain, Cause, Deal, FortressId, Marks, Month, Motive, Order, Revenue, Season};
use michaelmas_campaign::{Share, Strength, TaskKind};
use michaelmas_game::Side;

use super::appraisal::{Appraisal, VICTORY, bought_votes, marks, votes};
use super::defence::doom;
use super::{Trick, Weight};

/// Prices are named in round sums.
const ROUND: f64 = 1000.0;
/// What it keeps for the muster, and pays for no bargain.
const KEPT: Marks = Marks(25_000);
/// Of a fief's worth: what it would pay for it, and what it would take.
const BID: f64 = 0.25;
const ASK: f64 = 1.2;
/// The regard at which a promise would cost it nothing.
const DEVOTION: f64 = 10.0;
/// What each point of ill will adds to the price of any bargain.
const GRUDGE: f64 = 2000.0;
/// Of a vote that brings the crown within reach.
const DECIDING_VOTE: f64 = 60_000.0;
/// The shares of the fiefs near a border that it fears to lose in a year, and that it hopes to take.
const AT_RISK: f64 = 0.12;
const IN_REACH: f64 = 0.04;
/// Of being free to attack a house, even one that is far off.
const FREE_HAND: f64 = 3000.0;
/// The share of a besieged fief's worth that it would pay to end the siege, which a relief might do for less.
const SIEGE_BOUGHT_OFF: f64 = 0.4;
/// Of help against a house that is about to win, and of each point of ill will toward any.
const LEAGUE: f64 = 30_000.0;
const REVENGE: f64 = 1200.0;
/// What it asks for help against a house with which it has no quarrel.
const HIRED_SWORD: f64 = 12_000.0;
/// What it asks for leave to cross, of a house that may then attack it.
const OPEN_DOOR: f64 = 5000.0;

/// A deal without its marks, as one house weighs it.
#[derive(Default)]
pub(super) struct Reckoning {
    /// The gains for which it would pay, less the goods that it gives.
    goods: f64,
    /// The gains for which it gives only promises, less what its own promises cost it.
    favours: f64,
    /// Its greatest objection.
    objection: (f64, Motive),
}

impl Reckoning {
    fn object(&mut self, cost: f64, motive: Motive) -> f64 {
        if cost > self.objection.0 {
            self.objection = (cost, motive);
        }
        cost
    }

    fn give(&mut self, cost: f64, motive: Motive) {
        self.goods -= self.object(cost, motive);
    }

    fn promise(&mut self, cost: f64, motive: Motive) {
        self.favours -= self.object(cost, motive);
    }

    pub(super) fn worth(&self) -> f64 {
        self.goods + self.favours
    }
}

impl Appraisal<'_> {
    /// Its answers, each with its worth.
    pub(super) fn answer(&self, offer: Bargain, is_last_word: bool) -> Vec<(Order, f64)> {
        let (deal, other) = offer.seen_by(self.house);
        let reckoning = self.reckon(other, &deal);
        let (most, paid) = (self.most_paid(other, &reckoning), deal.gives.marks - deal.asks.marks);
        if self.trick == Some(Trick::Aloof) {
            return vec![(Order::Pass, 0.0)];
        } else if paid <= most {
            return vec![(Order::Accept, 1.0), (Order::Decline { motive: Motive::Poverty }, 0.0)];
        }
        let is_poor = reckoning.worth() >= marks(paid) && paid > self.spare();
        // No terms of its own would give the other anything.
        let is_idle = most <= Marks::ZERO && paying(deal, Marks::ZERO).gives == Share::default() && !is_peace(&deal);
        let motive = match reckoning.objection.1 {
            _ if is_poor => Motive::Poverty,
            Motive::Price if is_idle => Motive::Indifference,
            Motive::Price if paid > Marks::ZERO => Motive::Dearness,
            motive => motive,
        };
        let deal = Deal { motive: Some(motive), ..paying(deal, most) };
        let price = (!is_last_word && !is_idle).then_some((Order::Offer { to: other, deal }, 1.0));
        price.into_iter().chain([(Order::Decline { motive }, 0.0)]).collect()
    }

    /// The most that it would pay for a deal. Below nothing, the least that it would take.
    pub(super) fn most_paid(&self, other: Side, reckoning: &Reckoning) -> Marks {
        let worth = reckoning.goods + reckoning.favours.min(0.0);
        let dearness = 1.0 + 3.0 * self.threats[other.index()].fear(TaskKind::Wealth);
        let worth = if worth > 0.0 { (worth / dearness).min(marks(self.spare())) } else { worth };
        Marks(((worth / ROUND).floor() * ROUND) as i64)
    }

    fn spare(&self) -> Marks {
        let wages: Marks = self.board.armies_of(self.house).map(|army| army.troops.rate()).sum();
        (self.cash() - wages - KEPT).max(Marks::ZERO)
    }

    fn trusts(&self, other: Side) -> bool {
        let is_stain = |cause| matches!(cause, Cause::Betrayal | Cause::Scandal);
        !self.board.feelings(self.house, other).any(|feeling| is_stain(feeling.cause))
    }

    /// What breaking a promise costs in prestige, at the rules' own rate.
    pub(super) fn price_of_faith(&self) -> f64 {
        let rules = self.board.rules();
        marks(rules.prestige.marks_a_point) * rules.bargains.map_or(0.0, |it| it.broken_faith.into())
    }

    /// `deal` is as this house sees it.
    pub(super) fn reckon(&self, other: Side, deal: &Deal) -> Reckoning {
        let (board, mut it) = (self.board, Reckoning::default());
        let (regard, fear) = (f64::from(board.regard(self.house, other)), self.threats[other.index()].worst());
        let reluctance = (1.0 - regard.max(0.0) / DEVOTION).max(0.0);
        let ransom = marks(board.rules().family.ransom);
        let is_peace = is_peace(deal);

        it.goods += deal.asks.fief.map_or(0.0, |fief| BID * self.ceded(fief));
        it.goods += deal.asks.captive.map_or(0.0, |_| ransom - ROUND);
        if let Some(fief) = deal.gives.fief {
            let is_lost = board.besieger(fief).map_or(0.0, |army| doom(board, army, board.steps(other, fief)));
            it.give(ASK * self.fortress(fief) * (1.0 - is_lost / 3.0), Motive::Attachment);
            it.give(fear * (VICTORY / 8.0 + self.ceded(fief)), Motive::Fear);
        }
        if deal.gives.captive.is_some() {
            let may_ransom = marks(board[other].treasury) >= 2.0 * ransom;
            it.give(if may_ransom { ransom - ROUND } else { 0.6 * ransom }, Motive::Price);
        }
        if deal.gives.vote.is_some() {
            let is_own = self.seeks(TaskKind::Crown);
            it.give(if is_own { 2.0 * DECIDING_VOTE } else { DECIDING_VOTE / 8.0 }, Motive::Attachment);
            it.give(if self.is_decided_by_a_vote(other) { DECIDING_VOTE } else { 0.0 }, Motive::Fear);
        }

        let mut promised = deal.asks.vote.map_or(0.0, |_| self.vote());
        let mut favoured = if deal.asks.leave { ROUND } else { 0.0 };
        favoured += deal.asks.help.map_or(0.0, |enemy| self.enmity(enemy));
        if is_peace && board.truce(self.house, other) < Some(bargain::term(board)) {
            promised += self.safety(other);
            it.promise(reluctance * self.temptation(other), Motive::War);
            it.promise(0.8 * self.besieged_by(self.house, other), Motive::War);
        }
        if is_peace {
            it.promise(fear * VICTORY / 10.0 + self.crown_unopposed(other), Motive::Fear);
        }
        if deal.wedding.is_some() {
            let family = &board.rules().family;
            let ally = self.wedded_ally(Revenue { levy: family.match_knights, ..Revenue::default() });
            it.goods += ally.min(marks(family.match_dowry));
            it.favours += (ally - marks(family.match_dowry)).max(0.0);
            it.promise(self.price_of_match(other), Motive::Fear);
        }
        if deal.gives.leave {
            it.promise(
                reluctance * if is_peace || board.truce(self.house, other).is_some() { ROUND / 2.0 } else { OPEN_DOOR },
                Motive::Price,
            );
            it.promise(fear * DECIDING_VOTE / 3.0, Motive::Fear);
        }
        if let Some(enemy) = deal.gives.help {
            let is_peaceful = self.trick.is_some_and(|trick| trick == Trick::Peace || trick.is_narrow());
            let cost = (HIRED_SWORD - self.enmity(enemy)).max(ROUND);
            it.promise(if is_peaceful { VICTORY } else { reluctance * cost }, Motive::Price);
        }

        if self.trusts(other) {
            it.goods += promised.min(0.9 * self.price_of_faith());
            it.favours += favoured;
        } else {
            it.object(promised + favoured + f64::from(is_peace) * VICTORY, Motive::Distrust);
        }
        if is_peace || paying(*deal, Marks::ZERO).gives != Share::default() {
            it.promise(GRUDGE * (-regard).max(0.0), Motive::Grudge);
        }
        it
    }

    /// Of a fief that comes without the small places that would submit with it.
    fn ceded(&self, fief: FortressId) -> f64 {
        let is_seat = conquest::seat(self.board, self.house) == Some(fief);
        self.place(fief) + if is_seat { VICTORY / 4.0 } else { 0.0 }
    }

    /// Whether one more vote would bring a house within reach of the crown, or make it sure of it.
    fn is_decided_by_a_vote(&self, house: Side) -> bool {
        let board = self.board;
        let is_in_time = election::next(board).is_some_and(|date| date.year < board.setup.years);
        is_in_time && votes(board, house) + bought_votes(board) + 1 >= election::majority(board)
    }

    /// Where the crown is no task, and so is not feared as one: what it loses if a rival may ride to it in peace.
    fn crown_unopposed(&self, other: Side) -> f64 {
        let board = self.board;
        let is_elect = board.throne.claimant().is_some_and(|elect| board[elect].house == other);
        let may_be = election::next(board) == Some(board.date) && self.is_decided_by_a_vote(other);
        let is_task = board.setup.tasks.iter().any(|task| task.kind == TaskKind::Crown);
        if !is_task && (is_elect || may_be) { self.threats[other.index()].spite * self.crown() / 2.0 } else { 0.0 }
    }

    fn vote(&self) -> f64 {
        let is_needed = self.seeks(TaskKind::Crown) && votes(self.board, self.house) < election::majority(self.board);
        if is_needed && self.is_decided_by_a_vote(self.house) { DECIDING_VOTE } else { 0.0 }
    }

    /// What it is worth that another should fight this house.
    pub(super) fn enmity(&self, enemy: Side) -> f64 {
        let regard = f64::from(self.board.regard(self.house, enemy));
        (self.threats[enemy.index()].worst() * LEAGUE - regard * REVENGE).max(0.0)
    }

    /// The share of a year's war that a truce would still cover.
    fn season_left(&self) -> f64 {
        let (date, last) = (self.board.date, Month::November.index());
        match date.month.season() {
            Season::Winter => f64::from(date.year < self.board.setup.years),
            _ => ((last - date.month.index()) as f64 / last as f64 - 0.3).max(0.0) / 0.7,
        }
    }

    /// What one house might take from another in a year: its fiefs within two marches, by the odds between the two.
    fn exposure(&self, holder: Side, to: Side) -> f64 {
        let men = |house: Side| 4.0 * f64::from(self.board[house].levy) + f64::from(self.board[house].hire) + 1.0;
        self.season_left() * self.exposed(holder, to) * 2.0 * men(to) / (men(to) + men(holder))
    }

    fn besieged_by(&self, besieger: Side, holder: Side) -> f64 {
        let sieges = self.board.armies_of(besieger).filter_map(|army| Some((army, army.siege?)));
        let theirs = sieges.filter(|(_, siege)| self.board.holder(siege.fortress) == Some(holder));
        theirs.map(|(army, siege)| doom(self.board, army, siege.steps) * self.fortress(siege.fortress)).sum()
    }

    fn safety(&self, other: Side) -> f64 {
        self.temper[Weight::Safety] * AT_RISK * self.exposure(self.house, other)
            + SIEGE_BOUGHT_OFF * self.besieged_by(other, self.house)
    }

    /// What it gives up by a truce. That grows with each that it has, for an army needs an enemy; and in a game
    /// of fewer than five houses, where a rival's peace is more nearly its own loss.
    fn temptation(&self, other: Side) -> f64 {
        let (board, term) = (self.board, Some(bargain::term(self.board)));
        let truces = board.playing().filter(|&rival| board.truce(self.house, rival) >= term).count() as f64;
        let appetite = match board.setup[self.house].strength {
            Some(Strength::Iron) => 1.3,
            Some(Strength::Charters | Strength::Silver) => 0.8,
            _ => 1.0,
        };
        let prey = IN_REACH * self.exposure(other, self.house) + FREE_HAND;
        let fewness = 4.0 / (board.houses.len() - 1) as f64;
        appetite * prey * (1.0 + truces) * fewness
    }
}

fn is_peace(deal: &Deal) -> bool {
    deal.truce || deal.wedding.is_some()
}

/// The same deal, with so many marks paid by the house that sees it. Below nothing they are paid to it.
pub(super) fn paying(deal: Deal, paid: Marks) -> Deal {
    let (gives, asks) = (paid.max(Marks::ZERO), (-paid).max(Marks::ZERO));
    Deal { gives: Share { marks: gives, ..deal.gives }, asks: Share { marks: asks, ..deal.asks }, ..deal }
}
