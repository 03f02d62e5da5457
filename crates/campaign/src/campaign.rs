//! The campaign as a [`Game`].

use std::sync::Arc;

use michaelmas_battle::Battle;
use michaelmas_game::{Audience, Awaiting, Chance, Game, MOST_SIDES, Outcome, Refusal, Side, SideName, Told, Verb};
use michaelmas_game::{Words, refuse};

use crate::rules::Play;
use crate::saved::Snapshot;
use crate::state::audit::Books;
use crate::state::pending::{Draw, Pending};
use crate::words::orders;
use crate::{BattleMethod, BattleOrder, Board, CampaignAnswer, CampaignEvent, CampaignQuery, CampaignScene};
use crate::{CampaignView, Date, EndedBy, Gift, Marks, Order, Question, Setup, Task};

#[derive(Clone)]
pub struct Campaign {
    pub(crate) board: Board,
    pub(crate) secrets: Secrets,
    /// The field battle that is being fought here.
    pub(crate) battle: Option<Box<Battle>>,
    /// What is pending, the next step last.
    pub(crate) agenda: Vec<Pending>,
    pub(crate) books: Books,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Secrets {
    pub(crate) tasks: [Option<Task>; MOST_SIDES],
    /// Sealed and not yet counted, each with its giver.
    pub(crate) gifts: Vec<(Side, Gift)>,
}

impl Secrets {
    pub(crate) fn gifts_of(&self, house: Side) -> impl Iterator<Item = Gift> {
        self.gifts.iter().filter(move |(giver, _)| *giver == house).map(|(_, gift)| *gift)
    }
}

/// All that events alone rebuild, for comparing two campaigns.
#[derive(Debug, PartialEq)]
pub struct Position(Board, Secrets, Option<<Battle as Game>::Board>);

impl Campaign {
    /// The house whose decision is awaited, and what it is asked.
    pub fn question(&self) -> Option<(Side, Question)> {
        match (*self.agenda.last()?, self.awaiting()) {
            (Pending::Ask(house, question), _) => Some((house, question)),
            (Pending::Battle, Awaiting::Decision { side, .. }) => Some((side, Question::Battle)),
            _ => None,
        }
    }

    /// The battle that is being fought, and the side that this house has in it.
    pub(crate) fn battle_of(&self, house: Side) -> Option<(&Battle, Side)> {
        Some((self.battle.as_deref()?, self.board.engagement.as_ref()?.side_of(house)?))
    }

    pub(crate) fn check_in_battle(&self, house: Side, order: &BattleOrder) -> Result<(), Refusal> {
        match self.battle_of(house) {
            Some((battle, side)) => battle.check(side, order),
            None => refuse!("C19", "you are not fighting a battle"),
        }
    }

    fn check_turn(&self, house: Side, order: &Order) -> Result<(), Refusal> {
        match self.question() {
            Some((asked, question)) if asked == house => self.board.check_moment(question, order),
            Some((asked, _)) => refuse!("C5", "it is for {} to decide now", self.board.house_name(asked)),
            None => Err(Refusal::new("dice must be thrown first")),
        }
    }

    /// C31: sealed gifts are still in the treasury, but are spoken for.
    fn check_pledges(&self, house: Side, marks: Marks) -> Result<(), Refusal> {
        let pledged: Marks = self.secrets.gifts_of(house).map(|gift| gift.marks).sum();
        if pledged + marks > self.board[house].treasury {
            refuse!("C31", "{pledged} marks of the treasury are pledged to the electors");
        }
        Ok(())
    }
}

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
        match (self.agenda.last(), &self.battle, &self.board.engagement) {
            (Some(&Pending::Ask(side, question)), ..) => {
                Awaiting::Decision { side, kind: question.kind(), count: None }
            }
            (Some(&Pending::Roll(roll)), ..) => self.board.awaiting_roll(roll),
            (Some(&Pending::Draw(draw)), ..) => self.board.awaiting_draw(draw),
            (Some(Pending::Battle), Some(battle), Some(engagement)) => {
                let mut awaiting = battle.awaiting();
                if let Awaiting::Decision { side, .. } | Awaiting::Throw { side, .. } = &mut awaiting {
                    *side = engagement.house_of(*side);
                }
                awaiting
            }
            _ => Awaiting::Over,
        }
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
            EndedBy::Task => "task",
            EndedBy::Prestige => "prestige",
            EndedBy::Resignation => "resignation",
        };
        Some(Outcome { winner: ending.winner, by, text: self.board.ending_text(ending) })
    }

    fn parse(&self, side: Side, words: &mut Words<'_>) -> Result<Order, Refusal> {
        match self.battle_of(side) {
            Some((battle, side)) if orders::is_for_battle(words) => battle.parse(side, words).map(Order::Battle),
            _ => self.board.parse(words),
        }
    }

    fn write(&self, order: &Order) -> String {
        match (order, &self.battle) {
            (Order::Battle(order), Some(battle)) => battle.write(order),
            _ => self.board.write(order),
        }
    }

    fn check(&self, side: Side, order: &Order) -> Result<(), Refusal> {
        if self.board.ending.is_some() {
            return Err(Refusal::new("the game is over"));
        } else if self.board.houses.get(side.index()).is_none_or(|house| house.resigned) {
            return Err(Refusal::new("your house is out of the game"));
        } else if let Order::Battle(order) = order {
            return self.check_in_battle(side, order);
        } else if !Campaign::is_free(order) {
            self.check_turn(side, order)?;
        }
        self.board.check(side, order)?;
        match order {
            Order::Ransom { .. } => self.check_pledges(side, self.board.rules().family.ransom),
            _ => Ok(()),
        }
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

    fn apply(&mut self, event: &CampaignEvent) {
        self.books.note(event);
        self.board.apply(event);
        match *event {
            CampaignEvent::TaskDealt { house, task } => self.secrets.tasks[house.index()] = Some(task),
            CampaignEvent::GiftsSealed { house, ref gifts } => {
                self.secrets.gifts.extend(gifts.iter().map(|&it| (house, it)));
            }
            CampaignEvent::VotesCounted { .. } => self.secrets.gifts.clear(),
            CampaignEvent::BattleJoined => self.battle = self.board.field().map(Box::new),
            CampaignEvent::BattleDecided { .. } | CampaignEvent::CampaignEnded { .. } => self.battle = None,
            CampaignEvent::Battle(ref event) => self.battle.iter_mut().for_each(|battle| battle.apply(event)),
            _ => {}
        }
    }

    fn tell(&self, event: &CampaignEvent) -> Told {
        match (event, &self.battle) {
            (CampaignEvent::Battle(event), Some(battle)) => battle.tell(event),
            _ => self.board.tell(event),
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
        self.check_sense()?;
        self.books.agree_with(&self.board)?;
        self.battle.as_deref().map_or(Ok(()), Game::audit)
    }

    fn resignation() -> Order {
        Order::Resign
    }

    fn is_free(order: &Order) -> bool {
        match order {
            Order::Battle(order) => Battle::is_free(order),
            _ => matches!(order, Order::Ransom { .. } | Order::Standing(_) | Order::Resign),
        }
    }

    fn is_delegated(&self) -> bool {
        let method = || self.board.engagement.as_ref()?.method_of(self.awaiting().side()?);
        self.battle.is_some() && method() == Some(BattleMethod::Captain)
    }

    fn audience(&self, event: &CampaignEvent) -> Audience {
        match *event {
            CampaignEvent::TaskDealt { house, .. } | CampaignEvent::GiftsSealed { house, .. } => Audience::only(house),
            _ => Audience::EVERYONE,
        }
    }

    fn reveals(event: &CampaignEvent) -> bool {
        use CampaignEvent::{CampaignEnded, OpportunityOpened, TaskDealt, VotesCounted};
        matches!(event, TaskDealt { .. } | OpportunityOpened { .. } | VotesCounted { .. } | CampaignEnded { .. })
    }
}

impl Board {
    /// The battle that has been laid out, before its first event.
    pub(crate) fn field(&self) -> Option<Battle> {
        self.engagement.as_ref()?.field.clone().map(Battle::opening)
    }
}
