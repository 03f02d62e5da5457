//! A campaign as one house, or an onlooker, may know it.

use michaelmas_battle::Battle;
use michaelmas_dice::BotRng;
use michaelmas_game::{Awaiting, Game, Refusal, Side, View, Words};
use rand::seq::SliceRandom;

use crate::rules::{actions, intrigue, victory};
use crate::state::campaign::Secrets;
use crate::state::pending::{Draw, Pending};
use crate::{Bargain, Deal, IntrigueId};
use crate::{BattleMethod, Board, Campaign, CampaignAnswer, CampaignQuery, CampaignScene, Gift, Order, Question, Task};

#[derive(Clone, Copy)]
pub struct CampaignView<'a> {
    pub(crate) game: &'a Campaign,
    pub(crate) viewer: Option<Side>,
}

impl<'a> CampaignView<'a> {
    pub(crate) fn new(game: &'a Campaign, viewer: Option<Side>) -> CampaignView<'a> {
        CampaignView { game, viewer: viewer.filter(|house| house.index() < game.board.houses.len()) }
    }

    /// All that is public.
    pub fn board(&self) -> &'a Board {
        &self.game.board
    }

    /// What the viewer is asked, if its decision is awaited.
    pub fn question(&self) -> Option<Question> {
        self.game.question_for(self.viewer?)
    }

    /// The viewer's own question, or else the one that the game waits on.
    pub(crate) fn foremost_question(&self) -> Option<(Side, Question)> {
        self.viewer.zip(self.question()).or(self.game.question())
    }

    /// The viewer's own.
    pub fn task(&self) -> Option<Task> {
        self.task_of(self.viewer?)
    }

    /// C30, C45: another's task is known once the game is over, or from a spy.
    pub fn task_of(&self, house: Side) -> Option<Task> {
        match &self.board().ending {
            Some(ending) => *ending.tasks.get(house.index())?,
            None => self.game.secrets.tasks[house.index()].filter(|_| self.knows_task_of(house)),
        }
    }

    fn knows_task_of(&self, house: Side) -> bool {
        self.viewer.is_some_and(|viewer| viewer == house || self.game.secrets.spies.contains(&[viewer, house]))
    }

    /// C42: the offer that waits, if the viewer made it or is to answer it.
    pub fn bargain(&self) -> Option<Bargain> {
        self.game.secrets.bargain.filter(|bargain| bargain.concerns(self.viewer))
    }

    /// C45: the viewer's own cards.
    pub fn hand(&self) -> impl Iterator<Item = IntrigueId> + use<'a> {
        let secrets = &self.game.secrets;
        self.viewer.into_iter().flat_map(|house| secrets.hand_of(house))
    }

    /// The others' cards are dealt anew, and an offer between them is taken to be of a truce.
    fn guess_at_court(&self, secrets: &mut Secrets, rng: &mut BotRng) {
        let board = self.board();
        secrets.spies.retain(|&[spy, _]| Some(spy) == self.viewer);
        secrets.hands.retain(|&(holder, _)| Some(holder) == self.viewer);
        secrets.bargain = self.bargain().or(secrets.bargain.map(|it| Bargain { deal: Deal::truce(), ..it }));
        let mut unseen = intrigue::unseen(board, &secrets.hands);
        unseen.shuffle(rng);
        let others = board.setup.sides().filter(|&house| Some(house) != self.viewer);
        let holders = others.flat_map(|house| std::iter::repeat_n(house, board[house].cards.into()));
        secrets.hands.extend(holders.zip(unseen));
    }

    /// The viewer's own sealed gifts.
    pub fn gifts(&self) -> impl Iterator<Item = Gift> + use<'a> {
        let secrets = &self.game.secrets;
        self.viewer.into_iter().flat_map(|house| secrets.gifts_of(house))
    }

    /// The battle that is being fought, seen from the side for which the viewer's seat is asked. Its orders go in [`Order::Battle`].
    pub fn battle(&self) -> Option<<Battle as Game>::View<'a>> {
        let side = self.viewer.and_then(|house| self.game.battle_asking(house)).map(|(_, side)| side);
        Some(self.game.battle.as_deref()?.view(side))
    }

    pub(crate) fn side_in_battle(&self) -> Option<Side> {
        self.board().engagement.as_ref()?.side_of(self.viewer?)
    }

    /// Looks at the battle that is being fought or, before it is joined, at its field.
    pub(crate) fn with_field<T>(&self, look: impl FnOnce(<Battle as Game>::View<'_>) -> T) -> Option<T> {
        match self.game.battle.as_deref() {
            Some(battle) => Some(look(battle.view(self.side_in_battle()))),
            None => self.board().field().map(|field| look(field.view(self.side_in_battle()))),
        }
    }

    pub(crate) fn house(&self) -> Result<Side, Refusal> {
        self.viewer.ok_or_else(|| Refusal::new("an onlooker has no house"))
    }
}

impl View for CampaignView<'_> {
    type Game = Campaign;

    fn viewer(&self) -> Option<Side> {
        self.viewer
    }

    fn awaiting(&self) -> Awaiting {
        self.game.awaiting()
    }

    fn prompt(&self) -> String {
        crate::words::prompt::line(self)
    }

    fn scene(&self) -> CampaignScene {
        self.whole_scene()
    }

    fn check(&self, order: &Order) -> Result<(), Refusal> {
        self.game.check(self.house()?, order)
    }

    fn legal(&self) -> Vec<Order> {
        let (Some(house), Some(question)) = (self.viewer, self.question()) else { return Vec::new() };
        let mut orders = actions::options(self.board(), house, question);
        orders.extend(actions::card_options(self.game, house, question));
        orders.retain(|order| !Campaign::is_free(order) && actions::check(self.game, house, order).is_ok());
        match self.battle() {
            Some(battle) => battle.legal().into_iter().map(Order::Battle).chain(orders).collect(),
            None => orders,
        }
    }

    fn sample(&self, rng: &mut BotRng) -> Order {
        match (self.battle(), self.viewer.zip(self.question())) {
            (Some(battle), _) => Order::Battle(battle.sample(rng)),
            (_, Some((_, Question::Method))) if rand::RngExt::random_ratio(rng, 4, 5) => {
                Order::Method(BattleMethod::Fight)
            }
            (_, Some((house, question))) => self.game.random_order(house, question, rng),
            (None, None) => Order::Pass,
        }
    }

    fn answer(&self, query: &CampaignQuery) -> Result<CampaignAnswer, Refusal> {
        self.answer_query(query)
    }

    fn consult(&self, words: &mut Words<'_>) -> Result<String, Refusal> {
        self.answer_words(words)
    }

    /// The others get tasks at random, and by preference ones that they have not fulfilled, since the game goes on.
    /// They are taken to have sealed no gifts.
    fn guess(&self, rng: &mut BotRng) -> Campaign {
        let (mut game, board) = (self.game.clone(), self.board());
        if board.ending.is_some() {
            return game;
        }
        game.secrets.gifts.retain(|(giver, _)| Some(*giver) == self.viewer);
        self.guess_at_court(&mut game.secrets, rng);
        let is_dealt = !game.agenda.contains(&Pending::Draw(Draw::Tasks));
        let others = board.setup.sides().filter(|&house| is_dealt && !self.knows_task_of(house));
        let mut tasks = board.setup.tasks.clone();
        for known in board.setup.sides().filter_map(|house| self.task_of(house)) {
            tasks.iter().position(|&task| task == known).map(|place| tasks.remove(place));
        }
        for _ in 0..30 {
            tasks.shuffle(rng);
            if others
                .clone()
                .zip(&tasks)
                .all(|(house, &task)| board[house].resigned || !victory::fulfils(board, house, task))
            {
                break;
            }
        }
        others.zip(tasks).for_each(|(house, task)| game.secrets.tasks[house.index()] = Some(task));
        game
    }
}
