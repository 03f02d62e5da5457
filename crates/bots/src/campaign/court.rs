//! A house's affairs away from its armies: ransoms, debt, offers and the election.

use michaelmas_campaign::rules::{actions, election, victory};
use michaelmas_campaign::rules::{diet, diplomacy, marriage, money};
use michaelmas_campaign::{ElectorId, Gift, Marks, Month, Offer, OffersPolicy, Order, Revenue, TaskKind, Terms};
use michaelmas_campaign::{FortressId, MOST_ARMIES, PersonId, Pledge};
use michaelmas_dice::BotRng;
use michaelmas_game::Side;
use rand::RngExt;
use rand::seq::SliceRandom;

use super::appraisal::{Appraisal, VICTORY, advance, bought_votes, marks, votes};
use super::{Weight, if_worthwhile};

impl Appraisal<'_> {
    /// What is worth paying for before the armies are thought of.
    pub(super) fn household(&self) -> Option<Vec<(Order, f64)>> {
        let (board, own) = (self.board, &self.board[self.house]);
        let is_muster = board.date.month == Month::April;
        let is_at_war = is_muster || board.armies_of(self.house).next().is_some() && board.date.month < Month::October;
        let heartening = board.rules().war.heartening;
        let hearten = (own.demoralised && is_at_war && self.cash() >= heartening * 3).then_some(Order::Hearten);

        let is_captive = |&person: &PersonId| board[person].is_captive();
        let is_short = || self.commanders_at_home().count() + board.armies_of(self.house).count() < MOST_ARMIES;
        let is_wanted =
            |&person: &PersonId| is_short() || board[person].may_marry() || board.throne.claimant() == Some(person);
        let may_ransom = is_muster && self.cash() >= board.rules().family.ransom * 3;
        // C38: one who is left a captive may cost a fief.
        let is_urgent = board.rules().conquest.is_some() && self.cash() >= board.rules().family.ransom * 2;
        let mut captives = board.family(self.house).filter(is_captive);
        let captive = captives.find(|person| is_urgent || may_ransom && is_wanted(person));

        let order = hearten.or(captive.map(|person| Order::Ransom { person }));
        order.map(|order| (order, marks(heartening).max(1.0))).or_else(|| self.forfeit()).map(|order| vec![order])
    }

    /// C16: just before the interest falls due, or at the diet, if the debt outweighs the richest fortress.
    pub(super) fn forfeit(&self) -> Option<(Order, f64)> {
        let (board, debt) = (self.board, self.board[self.house].debt);
        let month = if board.rules().diet.is_some() { diet::MONTH } else { Month::December };
        let is_time = debt > Marks::ZERO && board.date.month == month;
        let fiefs = board.fiefs(self.house).filter(|_| is_time);
        let richest = fiefs.max_by_key(|&fief| board.map()[fief].revenue.income)?;
        let saved = marks(debt + money::interest(board, self.house)) - self.fortress(richest);
        (saved > 0.0 && actions::check_on_board(board, self.house, &Order::Forfeit).is_ok())
            .then_some((Order::Forfeit, saved))
    }

    /// What a truce costs: the sieges that it would end, less those that it would lift, and the freedom to stop a winner.
    pub(super) fn price_of_peace(&self, other: Side) -> f64 {
        let besieged = |by: Side, holder: Side| -> f64 {
            let sieges = self.board.armies_of(by).filter_map(|army| army.siege).map(|siege| siege.fortress);
            sieges.filter(|&fortress| self.board.holder(fortress) == Some(holder)).map(|it| self.fortress(it)).sum()
        };
        let tied_hands = self.threats[other.index()].worst() * VICTORY / 10.0;
        0.7 * (besieged(self.house, other) - besieged(other, self.house)) + tied_hands
    }

    /// The fiefs of one house within two marches of another's, the nearer counting for more.
    pub(super) fn exposed(&self, holder: Side, to: Side) -> f64 {
        let (board, map) = (self.board, self.board.map());
        let marches = |fief: FortressId| board.fiefs(to).map(|base| map.distance(map[base].area, map[fief].area)).min();
        let near = board.fiefs(holder).filter_map(|fief| Some((fief, marches(fief).filter(|&marches| marches <= 2)?)));
        near.map(|(fief, marches)| self.fortress(fief) / f64::from(marches.max(1))).sum()
    }

    /// C46
    pub(super) fn diet(&self, rng: &mut BotRng) -> Vec<(Order, f64)> {
        let affairs = self.household().or_else(|| self.stand()).or_else(|| if_worthwhile(self.offers()));
        let gifts = || diet::may_canvass(self.board, self.house).then(|| self.gifts(rng)).and_then(if_worthwhile);
        let mut orders = affairs.or_else(gifts).or_else(|| if_worthwhile(self.works())).unwrap_or_default();
        orders.retain(|(order, _)| *order != Order::Pass);
        orders.push((Order::End, 0.0));
        orders
    }

    /// C33: in the basic game, truces with the neighbours who have more to take from this house than it has from them.
    pub(super) fn truces(&self) -> Vec<(Order, f64)> {
        let (board, exposed) = (self.board, |holder, to| self.exposed(holder, to));
        let rivals = board.playing().filter(|_| self.temper.has_foresight && board.rules().bargains.is_none());
        let open = rivals.filter(|&with| actions::check_on_board(board, self.house, &Order::Truce { with }).is_ok());
        let worth = |other| self.temper[Weight::Truces] * exposed(self.house, other) - exposed(other, self.house);
        open.map(|with| (Order::Truce { with }, 0.1 * worth(with))).collect()
    }

    /// What a match costs beyond its truce: a child who might have married elsewhere, and an ally for a rival.
    pub(super) fn price_of_match(&self, other: Side) -> f64 {
        let ally = self.points(self.board.rules().prestige.permanent_ally);
        let allies =
            self.board.setup.tasks.iter().find(|task| task.kind == TaskKind::Allies && Some(**task) != self.task);
        let nearness = allies.map_or(0.0, |&task| advance(self.board, other, task));
        ally * (0.3 + self.threats[other.index()].spite) + nearness * nearness * VICTORY / 8.0
    }

    /// Whether a house might say yes, for all that this one knows of it.
    pub(super) fn may_hope_for_match(&self, other: Side) -> bool {
        let board = self.board;
        let is_feared = |task: &_| advance(board, self.house, *task) > 0.5;
        diplomacy::check_offer(board, "C25", self.house, other).is_ok()
            && board[other].standing.offers != OffersPolicy::Decline
            && self.may_send_envoy(other)
            && board
                .promise_of(self.house, Pledge::Help(other))
                .or(board.promise_of(other, Pledge::Help(self.house)))
                .is_none()
            && !marriage::are_joined(board, self.house, other)
            && !board.setup.tasks.iter().filter(|task| task.kind == TaskKind::Allies).any(is_feared)
    }

    /// By how much accepting is better than declining.
    pub(super) fn offer(&self, offer: Offer) -> f64 {
        let family = &self.board.rules().family;
        match offer.terms {
            Terms::Truce => {
                let men = |house| victory::progress(self.board, house, TaskKind::Army) as f64;
                2.0 * (men(offer.from) - men(self.house)) - self.price_of_peace(offer.from) - 1.0
            }
            Terms::Match { .. } => {
                let ally = self.wedded_ally(Revenue { levy: family.match_knights, ..Revenue::default() });
                ally + marks(family.match_dowry) - self.price_of_peace(offer.from) - self.price_of_match(offer.from)
            }
            Terms::Tabletop => -1.0,
        }
    }

    /// C31: it bids for the crown if the votes are there, or else against a rival for whom they are. The sums are
    /// uneven, so that nobody can count on beating them by a mark.
    pub(super) fn gifts(&self, rng: &mut BotRng) -> Vec<(Order, f64)> {
        let board = self.board;
        let mut for_sale: Vec<ElectorId> =
            board.electors().filter(|&elector| election::vote_of(board, elector).is_none()).collect();
        for_sale.shuffle(rng);
        let lacks = |house| election::majority(board).saturating_sub(votes(board, house));
        let is_in_reach = |house| (1..=bought_votes(board)).contains(&lacks(house));
        let rivals = board.playing().filter(|&rival| rival != self.house && is_in_reach(rival)).count();
        let is_any_time_left = board.date.year < board.setup.years;

        let stake = match self.trick.filter(|trick| trick.is_narrow()) {
            None if !is_any_time_left || lacks(self.house) == 0 => 0.0,
            None if is_in_reach(self.house) => (self.crown() * 0.25).min(marks(self.cash()) * 0.6),
            None if rivals > 0 && self.seeks(TaskKind::Crown) => marks(self.cash()) * 0.3,
            None if rivals > 0 && !self.seeks(TaskKind::Wealth) => (VICTORY / 20.0).min(marks(self.cash()) * 0.15),
            _ => 0.0,
        };
        let stake = (self.temper[Weight::Gifts] * stake).min(marks(self.cash()));
        for_sale.truncate(bought_votes(board));
        let each = stake / for_sale.len().max(1) as f64;
        let gift = |elector| Gift { elector, marks: Marks((each * rng.random_range(0.5..1.0) / 100.0) as i64 * 100) };
        let gifts: Vec<_> = for_sale.into_iter().map(gift).filter(|gift| gift.marks > Marks::ZERO).collect();
        let bid = (!gifts.is_empty()).then_some((Order::Gifts(gifts), stake));
        bid.into_iter().chain([(Order::Pass, 0.0)]).collect()
    }

    /// A married prince, who is not wanted for a wedding.
    pub(super) fn elect(&self) -> Vec<(Order, f64)> {
        let candidates = election::candidates(self.board, self.house);
        candidates.map(|person| (Order::Elect { person }, f64::from(self.board[person].married))).collect()
    }
}
