//! The loop that runs forced steps until a decision, chance or the result is awaited.

use michaelmas_dice::Die;
use michaelmas_game::{Audience, Awaiting, Game, Purpose, Side};

use super::{Draw, Pending, Play, actions, attack, election, help, marriage, opportunities};
use crate::{ArmyPolicy, BattlesPolicy, Board, OffersPolicy, Order};
use crate::{BattleMethod, Campaign, Question, Terms, WithdrawalPolicy};

pub(crate) fn awaiting(game: &Campaign) -> Awaiting {
    match (game.agenda.last(), &game.battle, &game.board.engagement) {
        (Some(&Pending::Ask(side, question)), ..) => Awaiting::Decision { side, kind: question.kind(), count: None },
        (Some(&Pending::Roll(roll)), ..) => {
            let (side, count, purpose) = actions::dice(&game.board, roll);
            Awaiting::Throw { side, die: Die::D6, count, purpose }
        }
        (Some(&Pending::Draw(draw)), ..) => awaiting_draw(&game.board, draw),
        (Some(Pending::Battle), Some(battle), Some(engagement)) => {
            let mut awaiting = battle.awaiting();
            if let Awaiting::Decision { side, .. } | Awaiting::Throw { side, .. } = &mut awaiting {
                *side = engagement.seat_of(*side);
            }
            awaiting
        }
        _ => Awaiting::Over,
    }
}

/// Its count is 0 when there is nothing to draw.
fn awaiting_draw(board: &Board, draw: Draw) -> Awaiting {
    let (among, wanted, purpose) = match draw {
        Draw::Tasks => (board.setup.tasks.len(), board.houses.len(), Purpose::Tasks),
        Draw::Order => (board.playing().count(), board.houses.len(), Purpose::Order),
        Draw::Cards => (board.deck().count(), board.open.remaining_capacity(), Purpose::Opportunities),
        Draw::NewCards => (board.deck().count(), opportunities::lapsing(board).len(), Purpose::Opportunities),
        Draw::Field => (u16::MAX.into(), 1, Purpose::Field),
        Draw::Intrigue(_) => (board.cards_left(), 1, Purpose::Card),
    };
    let audience = if matches!(draw, Draw::Tasks | Draw::Intrigue(_)) { Audience::NOBODY } else { Audience::EVERYONE };
    Awaiting::Draw { among: among as u16, count: wanted.min(among) as u16, purpose, audience }
}

/// The answer that needs no asking: from a standing order, or because there is no other.
pub(crate) fn foregone(board: &Board, house: Side, question: Question) -> Option<Order> {
    let standing = board[house].standing;
    let men = |army| board.army(army).map_or(0, |army| army.troops.men());
    let by = |policy| match policy {
        ArmyPolicy::Ask => None,
        ArmyPolicy::Always => Some(Order::Accept),
        ArmyPolicy::Never => Some(Order::Pass),
    };
    match question {
        Question::Method if board.engagement.as_ref()?.method_of(house).is_some() => Some(Order::Pass),
        Question::Method if board[house].resigned => Some(Order::Method(BattleMethod::Captain)),
        _ if board[house].resigned => Some(Order::Pass),
        Question::Method => match standing.battles {
            BattlesPolicy::Ask => None,
            BattlesPolicy::Fight => Some(Order::Method(BattleMethod::Fight)),
            BattlesPolicy::Captain => Some(Order::Method(BattleMethod::Captain)),
        },
        Question::Withdraw { attacker, defender } => match standing.withdrawal {
            _ if !attack::may_withdraw(board, defender) => Some(Order::Pass),
            WithdrawalPolicy::Ask => None,
            WithdrawalPolicy::Always => Some(Order::Withdraw),
            WithdrawalPolicy::Outnumbered if men(attacker) > men(defender) => Some(Order::Withdraw),
            WithdrawalPolicy::Outnumbered | WithdrawalPolicy::Never => Some(Order::Pass),
        },
        Question::Offer(offer) => {
            // A ransom, which is free, can use up the dowry while the offer waits.
            let has_lapsed = matches!(offer.terms, Terms::Match { army, person, spouse }
                if marriage::check_match(board, offer.from, army, person, spouse).is_err());
            let is_void = has_lapsed || board[offer.from].resigned;
            (is_void || standing.offers == OffersPolicy::Decline).then_some(Order::Pass)
        }
        Question::Intercept { .. } => by(standing.interception),
        // C42: no standing order breaks a promise.
        Question::Help { army } => {
            by(standing.help).filter(|order| *order == Order::Accept || help::sworn_to(board, army).is_none())
        }
        Question::Bargain { from, is_last_word } => {
            let is_unwanted = standing.offers == OffersPolicy::Decline && !is_last_word;
            (is_unwanted || board[from].resigned).then_some(Order::Pass)
        }
        Question::Shelter { .. } => by(standing.shelter),
        Question::Elect => match election::candidates(board, house).collect::<Vec<_>>()[..] {
            [] => Some(Order::Pass),
            [person] => Some(Order::Elect { person }),
            _ => None,
        },
        _ => None,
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
                Pending::Ask(house, question) => match foregone(self, house, question) {
                    Some(order) => self.obey(house, &order),
                    None => return,
                },
                Pending::Roll(_) => return,
                Pending::Draw(draw) if !matches!(awaiting_draw(self, draw), Awaiting::Draw { count: 0, .. }) => return,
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
            Pending::Open(house, question) => self.open(house, question),
            Pending::PressSieges(house) => self.press_sieges(house),
            Pending::Review => self.review(),
            Pending::JoinBattle => self.join_battle(),
            Pending::Battle => self.end_battle(),
            Pending::CountVotes => self.count_votes(),
            Pending::Homecoming => self.bring_home(),
            Pending::Yield => self.yield_on_terms(),
            Pending::Successions => self.settle_successions(),
            Pending::Settle => self.settle_month(),
            Pending::EndMonth => self.end_month(),
            Pending::Ask(..) | Pending::Roll(_) | Pending::Draw(_) => {}
        }
    }

    pub(crate) fn drawn(&mut self, draw: Draw, picks: &[u16]) {
        match draw {
            Draw::Tasks => self.deal_tasks(picks),
            Draw::Order => self.order_houses(picks),
            Draw::Cards => self.open_cards(picks, 0),
            Draw::NewCards => self.open_cards(picks, picks.len()),
            Draw::Intrigue(house) => self.take_card(house, picks[0]),
            Draw::Field => self.lay_out_field(picks[0].into()),
        }
    }
}
