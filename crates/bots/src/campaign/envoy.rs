//! C42: which offers a house makes, and when it breaks its word.

use michaelmas_campaign::rules::{bargain, conquest, election};
use michaelmas_campaign::{
    Bargain, Date, Deal, Marks, Month, Motive, Order, Season, Share, TaskKind, Throne, Whereabouts,
};
use michaelmas_game::Side;

use super::appraisal::{Appraisal, VICTORY, marks};
use super::bargain::paying;
use super::rivals::Threat;
use super::{Temper, Trick};

/// From all houses together, so that a person's game is not stopped more often.
const MOST_OFFERS_A_YEAR: usize = 3;
/// An offer that would gain it less is not made.
const TRIFLE: f64 = 2000.0;
/// The fear at which it seeks a league.
const FEARED: f64 = 0.3;

impl Appraisal<'_> {
    /// Whether it may trouble a house with an offer. The muster leaves one of the year's offers for what may come.
    pub(super) fn may_send_envoy(&self, to: Side) -> bool {
        let (board, month) = (self.board, self.board.date.month);
        let heard = board.envoys.iter().filter(|envoy| envoy.to == to).count();
        let is_fresh = |sent: Month| month.index() >= sent.index() + 3;
        self.trick != Some(Trick::Aloof)
            && heard + usize::from(month == Month::April) < MOST_OFFERS_A_YEAR
            && board.envoys(self.house, to).chain(board.envoys(to, self.house)).all(is_fresh)
    }

    /// The offers that would suit both houses, for all that this one knows of the other.
    pub(super) fn offers(&self) -> Vec<(Order, f64)> {
        let (board, mut orders) = (self.board, Vec::new());
        if board.rules().bargains.is_none() || self.trick.is_some_and(Trick::is_narrow) {
            return orders;
        }
        for to in board.playing().filter(|&to| to != self.house && self.may_send_envoy(to)) {
            let mut theirs = None;
            for deal in self.ideas(to) {
                let offer = Bargain { from: self.house, to, deal };
                let Some(own) = bargain::check(board, &offer).ok().map(|()| self.reckon(to, &deal)) else { continue };
                let theirs = theirs.get_or_insert_with(|| Appraisal::new(board, to, |_| None, &Temper::EVEN, None));
                let least = -theirs.most_paid(self.house, &theirs.reckon(self.house, &offer.seen_by(to).0));
                let most = self.most_paid(to, &own);
                // It asks no money that it can do without: an offer should be worth reading.
                let paid = least.max(most.min(Marks::ZERO));
                if least <= most {
                    let worth = own.worth() - marks(paid) - TRIFLE;
                    orders.push((Order::Offer { to, deal: paying(deal, paid) }, worth));
                }
            }
        }
        orders.retain(|(_, worth)| *worth > 0.0);
        orders
    }

    /// In the field it thinks only of its sieges, its captives and whoever is about to win.
    fn ideas(&self, to: Side) -> Vec<Deal> {
        let (board, house, none) = (self.board, self.house, Deal::default());
        let is_at_leisure = board.date.month == Month::April || board.date.month.season() == Season::Winter;
        let because = |motive, deal| Deal { motive: Some(motive), ..deal };
        let is_at_peace = board.truce(house, to) >= Some(bargain::term(board));
        let mut ideas = Vec::new();

        let mut sieges = board.armies_of(to).filter_map(|army| army.siege);
        if sieges.any(|siege| board.holder(siege.fortress) == Some(house)) {
            ideas.push(because(Motive::Siege, Deal::truce()));
        } else if is_at_leisure {
            ideas.push(because(Motive::Peace, Deal::truce()));
        }
        let worst = self.threats.iter().map(Threat::worst).fold(FEARED, f64::max);
        let is_feared = |rival: &Side| self.threats[rival.index()].worst() == worst;
        // Before anyone has marched there is no cause for a league, and a house with no army is of no use in one.
        let may_help = board.date.month <= Month::August && board.armies_of(to).next().is_some();
        // It asks twice in a summer only if a rival has begun to keep a task's number.
        let is_urgent = self.threats.iter().any(|threat| threat.months_left.is_some());
        let may_help = may_help && (is_urgent || board.envoys(house, to).next().is_none());
        let has_year = is_at_leisure && (board.date.month == Month::April || board.date.year < board.setup.years);
        let has_time = board.date != Date::FIRST && (may_help || has_year);
        for enemy in board.playing().filter(|&enemy| has_time && enemy != to).filter(is_feared) {
            let leave =
                |giver| bargain::has_crossing(board, giver) && !board.promises.iter().any(|it| it.from == giver);
            let [gives, asks] = [house, to].map(|it| Share { help: Some(enemy), leave: leave(it), ..Share::default() });
            ideas.push(because(Motive::League, Deal { gives, asks, truce: !is_at_peace, ..none }));
        }
        let captive = |of, by| board.family(of).find(|&it| board[it].whereabouts == Whereabouts::Captive(by));
        if let Some(person) = captive(house, to) {
            let [gives, asks] = [captive(to, house), Some(person)].map(|captive| Share { captive, ..Share::default() });
            ideas.push(because(Motive::Kin, Deal { gives, asks, ..none }));
        }
        if board.date.month.season() == Season::Winter {
            let votes = board.electors().filter(|&it| election::vote_of(board, it) == Some(to));
            let ask = |vote| Deal { asks: Share { vote: Some(vote), ..Share::default() }, ..none };
            ideas.extend(votes.take(self.seeks(TaskKind::Crown).into()).map(|vote| because(Motive::Crown, ask(vote))));
            let is_wanted = |&fief: &_| self.seeks(TaskKind::Fortresses) || conquest::seat(board, house) == Some(fief);
            let ask = |fief| Deal { asks: Share { fief: Some(fief), ..Share::default() }, ..none };
            ideas.extend(board.fiefs(to).filter(is_wanted).map(|fief| because(Motive::Land, ask(fief))));
        }
        ideas
    }

    /// It breaks a truce only with a house that may be about to win, and only if it has an army near enough to stop it.
    pub(super) fn betrayal(&self) -> Option<Vec<(Order, f64)>> {
        let (board, map) = (self.board, self.board.map());
        board.rules().bargains.filter(|_| self.trick.is_none() && board.date.month <= Month::October)?;
        let is_near = |area, marches| {
            let mut armies = board.armies_of(self.house).filter(|army| board.is_afield(army) && army.siege.is_none());
            armies.any(|army| army.troops.men() >= 1000 && map.distance(army.area, area) <= marches)
        };
        let worth = |rival: Side| {
            let (threat, seat) = (&self.threats[rival.index()], conquest::seat(board, rival)?);
            let is_elect = matches!(board.throne, Throne::Elect(elect) if board[elect].house == rival);
            let months = threat.months_left.or(is_elect.then_some(2))?;
            let may_stall = conquest::seat_in_peril(board, rival).is_none() && is_near(map[seat].area, months.min(2));
            may_stall.then(|| threat.worst() * VICTORY / 6.0 - self.price_of_faith()).filter(|&worth| worth > 0.0)
        };
        let mut bound = board.playing().filter(|&rival| board.truce(self.house, rival).is_some());
        bound.find_map(|with| Some(vec![(Order::Renounce { with }, worth(with)?)]))
    }
}
