//! The loop that runs forced steps until a decision, chance or the result is awaited.

use michaelmas_dice::Die;
use michaelmas_game::{Audience, Awaiting, Side};

use super::{Draw, Pending, Play, Roll};
use crate::{BattleMethod, Question, Terms, WithdrawalPolicy};
use crate::{BattlesPolicy, Board, OffersPolicy, Order};

impl Board {
    pub(crate) fn awaiting_roll(&self, roll: Roll) -> Awaiting {
        let (side, count, purpose) = match roll {
            Roll::Crossing { army, .. } => (army.house, 1, "crossing"),
            Roll::Siege { army, .. } => (army.house, 1, "siege"),
            Roll::Storm { army, .. } => (army.house, 2, "storm"),
            Roll::Feud { army, .. } => (army.house, 2, "feud"),
            Roll::Plunder { army } => (army.house, 1, "plunder"),
            Roll::Service { army } => (army.house, 1, "service"),
            Roll::Withdrawal { army } => (army.house, 1, "withdrawal"),
            Roll::Fate { person, .. } => (self[person].house, 2, "fate"),
            Roll::Post { person, .. } => (self[person].house, 2, "post"),
        };
        Awaiting::Throw { side, die: Die::D6, count, purpose }
    }

    /// Its count is 0 when there is nothing to draw.
    pub(crate) fn awaiting_draw(&self, draw: Draw) -> Awaiting {
        let (among, wanted, purpose) = match draw {
            Draw::Tasks => (self.setup.tasks.len(), self.houses.len(), "tasks"),
            Draw::Order => (self.playing().count(), self.houses.len(), "order"),
            Draw::Cards => (self.deck().count(), self.open.remaining_capacity(), "opportunities"),
            Draw::NewCards => (self.deck().count(), self.lapsing().len(), "opportunities"),
            Draw::Field => (u16::MAX.into(), 1, "field"),
        };
        let audience = if draw == Draw::Tasks { Audience::NOBODY } else { Audience::EVERYONE };
        Awaiting::Draw { among: among as u16, count: wanted.min(among) as u16, purpose, audience }
    }

    /// The answer that needs no asking: from a standing order, or because there is no other.
    fn foregone(&self, house: Side, question: Question) -> Option<Order> {
        let standing = self[house].standing;
        let men = |army| self.army(army).map_or(0, |army| army.troops.men());
        match question {
            Question::Method if self.engagement.as_ref()?.method_of(house).is_some() => Some(Order::Pass),
            Question::Method if self[house].resigned => Some(Order::Method(BattleMethod::Captain)),
            _ if self[house].resigned => Some(Order::Pass),
            Question::Method => match standing.battles {
                BattlesPolicy::Ask => None,
                BattlesPolicy::Fight => Some(Order::Method(BattleMethod::Fight)),
                BattlesPolicy::Captain => Some(Order::Method(BattleMethod::Captain)),
            },
            Question::Withdraw { attacker, defender } => match standing.withdrawal {
                _ if self.retreat(defender).is_none() => Some(Order::Pass),
                WithdrawalPolicy::Ask => None,
                WithdrawalPolicy::Always => Some(Order::Withdraw),
                WithdrawalPolicy::Outnumbered if men(attacker) > men(defender) => Some(Order::Withdraw),
                WithdrawalPolicy::Outnumbered | WithdrawalPolicy::Never => Some(Order::Pass),
            },
            Question::Offer(offer) => {
                // A ransom, which is free, can use up the dowry while the offer waits.
                let has_lapsed = matches!(offer.terms, Terms::Match { army, person, spouse }
                    if self.check_match(offer.from, army, person, spouse).is_err());
                let is_void = has_lapsed || self[offer.from].resigned;
                (is_void || standing.offers == OffersPolicy::Decline).then_some(Order::Pass)
            }
            Question::Elect => match self.candidates(house).collect::<Vec<_>>()[..] {
                [] => Some(Order::Pass),
                [person] => Some(Order::Elect { person }),
                _ => None,
            },
            _ => None,
        }
    }
}

impl Play<'_> {
    /// Runs every forced step.
    pub(crate) fn run(&mut self) {
        let mut judged = None;
        while let Some(&step) = self.game.agenda.last() {
            if judged != Some(self.events.len()) && self.judge() {
                return self.game.agenda.clear();
            }
            judged = self.is_between_actions().then_some(self.events.len());
            match step {
                Pending::Ask(house, question) => match self.foregone(house, question) {
                    Some(order) => self.obey(house, &order),
                    None => return,
                },
                Pending::Roll(_) => return,
                Pending::Draw(draw) if !matches!(self.awaiting_draw(draw), Awaiting::Draw { count: 0, .. }) => return,
                Pending::Battle if self.is_battle_on() => return,
                _ => {
                    self.game.agenda.pop();
                    self.force(step);
                }
            }
        }
    }

    /// Whether no action is half done.
    pub(super) fn is_between_actions(&self) -> bool {
        self.engagement.is_none() && !self.game.agenda.contains(&Pending::Review)
    }

    fn force(&mut self, step: Pending) {
        match step {
            Pending::BeginMonth(date) => self.begin_month(date),
            Pending::Open(house, question) if self.has_choice(house, question) => {
                self.then([Pending::Ask(house, question)])
            }
            Pending::PressSieges(house) => self.press_sieges(house),
            Pending::Review => self.review(),
            Pending::JoinBattle => self.join_battle(),
            Pending::Battle => self.end_battle(),
            Pending::CountVotes => self.count_votes(),
            Pending::Homecoming => self.bring_home(),
            Pending::Settle => self.settle_month(),
            Pending::EndMonth => self.end_month(),
            Pending::Open(..) | Pending::Ask(..) | Pending::Roll(_) | Pending::Draw(_) => {}
        }
    }

    pub(crate) fn rolled(&mut self, roll: Roll, scores: &[u8]) {
        match roll {
            Roll::Crossing { army, to, fortress, toll } => self.cross(army, to, fortress, toll, scores),
            Roll::Siege { army, fortress } => self.besiege(army, fortress, scores[0]),
            Roll::Storm { army, fortress } => self.storm(army, fortress, scores),
            Roll::Feud { army, card } => self.feud(army, card, scores),
            Roll::Plunder { army } => self.plunder(army, scores[0]),
            Roll::Service { army } => self.end_service(army, scores[0]),
            Roll::Withdrawal { army } => self.withdraw(army, scores),
            Roll::Fate { person, won } => self.test_commander(person, won, [scores[0], scores[1]]),
            Roll::Post { person, card, gift } => self.choose_for_post(person, card, gift, scores),
        }
    }

    pub(crate) fn drawn(&mut self, draw: Draw, picks: &[u16]) {
        match draw {
            Draw::Tasks => self.deal_tasks(picks),
            Draw::Order => self.order_houses(picks),
            Draw::Cards => self.open_cards(picks, 0),
            Draw::NewCards => self.open_cards(picks, picks.len()),
            Draw::Field => self.lay_out_field(picks[0].into()),
        }
    }
}
