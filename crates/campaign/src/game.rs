//! The campaign as a [`Game`].

use std::sync::Arc;

use michaelmas_battle::Battle;
use michaelmas_game::{
    Audience, Awaiting, Chance, DecidedBy, Game, Outcome, Refusal, Side, SideName, Told, Verb, Words,
};

use crate::rules::{Play, actions, agenda, side_by_side};
use crate::saved::{Snapshot, check};
use crate::state::audit::Books;
use crate::state::campaign::Secrets;
use crate::state::pending::{Draw, Pending};
use crate::words::{self, log, orders, phrases};
use crate::{BattleMethod, Board, Campaign, CampaignAnswer, CampaignEvent, CampaignQuery, CampaignScene, CampaignView};
use crate::{Date, EndedBy, Order, Setup};

/// All that events alone rebuild, for comparing two campaigns.
#[derive(Debug, PartialEq)]
pub struct Position(Board, Secrets, Option<<Battle as Game>::Board>);

impl Game for Campaign {
    const KIND: &'static str = "campaign";
    const REVISION: u32 = 1000 + Battle::REVISION;
    const VERBS: &'static [Verb] = orders::VERBS;
    const QUESTIONS: &'static [Verb] = orders::QUESTIONS;

    type Setup = Setup;
    type Order = Order;
    type Event = CampaignEvent;
    type Snapshot = Snapshot;
    type Board = Position;
    type Scene = CampaignScene;
    type Query = CampaignQuery;
    type Answer = CampaignAnswer;
    type View<'a> = CampaignView<'a>;

    fn opening(setup: Arc<Setup>) -> Campaign {
        let board = Board::opening(setup);
        Campaign { books: Books::of(&board), board, secrets: Secrets::default(), battle: None, agenda: Vec::new() }
    }

    fn begin(&mut self, events: &mut Vec<CampaignEvent>) {
        let mut play = Play { game: self, events };
        play.then([Pending::Draw(Draw::Tasks), Pending::BeginMonth(Date::FIRST)]);
        play.run();
    }

    fn sides(setup: &Setup) -> Vec<SideName> {
        setup.houses.iter().map(|house| SideName { id: house.id.clone(), name: house.name.clone() }).collect()
    }

    fn awaiting(&self) -> Awaiting {
        agenda::awaiting(self)
    }

    fn also_awaited(&self) -> Vec<Side> {
        side_by_side::also_awaited(self).collect()
    }

    fn turn(&self) -> u32 {
        let month = u32::from(self.board.date.year) * 12 + self.board.date.month.index() as u32;
        let turns_to_come = self.agenda.iter().filter(|pending| matches!(pending, Pending::Open(..))).count() as u32;
        let in_battle = self.battle.as_ref().map_or(0, |battle| battle.turn() + 1);
        in_battle << 20 | month << 8 | turns_to_come
    }

    fn outcome(&self) -> Option<Outcome> {
        let ending = self.board.ending.as_ref()?;
        let by = match ending.by {
            EndedBy::Task => DecidedBy::Task,
            EndedBy::Prestige => DecidedBy::Prestige,
            EndedBy::Resignation => DecidedBy::Resignation,
        };
        Some(Outcome { winner: ending.winner, by, text: phrases::ending_text(&self.board, ending) })
    }

    fn parse(&self, side: Side, words: &mut Words<'_>) -> Result<Order, Refusal> {
        match self.battle_asking(side) {
            Some((battle, side)) if orders::is_for_battle(words) => battle.parse(side, words).map(Order::Battle),
            _ => orders::parse(&self.board, words),
        }
    }

    fn write(&self, order: &Order) -> String {
        match (order, &self.battle) {
            (Order::Battle(order), Some(battle)) => battle.write(order),
            _ => orders::write(&self.board, order),
        }
    }

    fn check(&self, side: Side, order: &Order) -> Result<(), Refusal> {
        actions::check(self, side, order).map_err(|bar| words::refusal(&self.board, bar))?;
        let Order::Battle(order) = order else { return Ok(()) };
        self.battle_for(side, order).map_or(Ok(()), |(battle, side)| battle.check(side, order))
    }

    fn play(&mut self, side: Side, order: &Order, events: &mut Vec<CampaignEvent>) {
        let mut play = Play { game: self, events };
        play.obey(side, order);
        play.run();
    }

    fn settle(&mut self, chance: Chance<'_>, events: &mut Vec<CampaignEvent>) {
        let step = self.agenda.pop_if(|step| matches!(step, Pending::Roll(_) | Pending::Draw(_)));
        let mut play = Play { game: self, events };
        match (step, chance) {
            (Some(Pending::Roll(roll)), Chance::Throw(scores)) => play.rolled(roll, scores),
            (Some(Pending::Draw(draw)), Chance::Draw(picks)) => play.drawn(draw, picks),
            _ => play.in_battle(|battle, events| battle.settle(chance, events)),
        }
        play.run();
    }

    fn admits(&self, event: &CampaignEvent) -> Result<(), String> {
        check::event(self, event)
    }

    fn apply(&mut self, event: &CampaignEvent) {
        self.take_in(event);
    }

    fn tell(&self, event: &CampaignEvent) -> Told {
        match (event, &self.battle) {
            (CampaignEvent::Battle(event), Some(battle)) => battle.tell(event),
            _ => log::tell(&self.board, event),
        }
    }

    fn board(&self) -> Position {
        Position(self.board.clone(), self.secrets.clone(), self.battle.as_deref().map(Game::board))
    }

    fn looks_like(&self, other: &Campaign) -> bool {
        let battle = |game: &Campaign| game.battle.as_deref().map(Game::board);
        self.board == other.board && battle(self) == battle(other)
    }

    fn view(&self, viewer: Option<Side>) -> CampaignView<'_> {
        CampaignView::new(self, viewer)
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot::of(self)
    }

    fn restore(setup: Arc<Setup>, snapshot: Snapshot) -> Result<Campaign, String> {
        snapshot.restore(setup)
    }

    fn audit(&self) -> Result<(), String> {
        check::campaign(self)?;
        check::books(self)?;
        self.battle.as_deref().map_or(Ok(()), Game::audit)
    }

    fn resignation() -> Order {
        Order::Resign
    }

    fn is_free(order: &Order) -> bool {
        actions::is_free(order)
    }

    fn is_delegated(&self) -> bool {
        let method = || self.board.engagement.as_ref()?.method_of(self.awaiting().side()?);
        self.battle.is_some() && (self.awaits_neutrals() || method() == Some(BattleMethod::Captain))
    }

    fn is_for_captain_alone(&self) -> bool {
        self.awaits_neutrals()
    }

    fn audience(&self, event: &CampaignEvent) -> Audience {
        match *event {
            CampaignEvent::TaskDealt { house, .. } | CampaignEvent::GiftsSealed { house, .. } => Audience::only(house),
            CampaignEvent::IntrigueSeen { house, .. } | CampaignEvent::TaskLearnt { house, .. } => {
                Audience::only(house)
            }
            CampaignEvent::BargainOffered { bargain } => Audience::only(bargain.from).and(bargain.to),
            CampaignEvent::BargainDeclined { house, from, .. } => Audience::only(house).and(from),
            _ => Audience::EVERYONE,
        }
    }

    fn reveals(event: &CampaignEvent) -> bool {
        use CampaignEvent::{CampaignEnded, IntrigueSeen, OpportunityOpened, TaskDealt, TaskLearnt, VotesCounted};
        matches!(event, TaskDealt { .. } | OpportunityOpened { .. } | VotesCounted { .. } | CampaignEnded { .. })
            || matches!(event, IntrigueSeen { .. } | TaskLearnt { .. })
    }
}
