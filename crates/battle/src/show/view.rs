//! What a seat or an onlooker sees of a battle, which is everything: nothing on the table is secret.

use michaelmas_dice::BotRng;
use michaelmas_game::{Awaiting, Game, Refusal, Side, View, Words};

use crate::rules::offers;
use crate::rules::refusal::Bar;
use crate::show::query::{self, BattleAnswer, BattleQuery};
use crate::show::scene::{self, BattleScene};
use crate::state::battle::Battle;
use crate::state::board::Board;
use crate::state::order::Order;
use crate::state::pending::Question;
use crate::words;

#[derive(Clone, Copy, Debug)]
pub struct BattleView<'a> {
    battle: &'a Battle,
    viewer: Option<Side>,
}

impl<'a> BattleView<'a> {
    pub(crate) fn new(battle: &'a Battle, viewer: Option<Side>) -> BattleView<'a> {
        BattleView { battle, viewer }
    }

    pub fn board(&self) -> &'a Board {
        &self.battle.board
    }

    /// What the viewer is asked, if anything.
    pub fn question(&self) -> Option<Question> {
        self.battle.question().filter(|(side, _)| Some(*side) == self.viewer).map(|(_, question)| question)
    }

    /// [`View::check`], with no words made.
    pub fn allows(&self, order: &Order) -> Result<(), Bar> {
        self.battle.allows(self.viewer.ok_or(Bar::NotAwaited)?, order)
    }
}

impl View for BattleView<'_> {
    type Game = Battle;

    fn viewer(&self) -> Option<Side> {
        self.viewer
    }

    fn awaiting(&self) -> Awaiting {
        self.battle.awaiting()
    }

    fn prompt(&self) -> String {
        words::prompt(self.battle)
    }

    fn scene(&self) -> BattleScene {
        scene::draw(self.battle)
    }

    fn check(&self, order: &Order) -> Result<(), Refusal> {
        self.battle.check(self.viewer.ok_or_else(words::onlooker)?, order)
    }

    fn legal(&self) -> Vec<Order> {
        let mut orders = self.question().map(|question| offers::candidates(self.board(), question)).unwrap_or_default();
        orders.retain(|order| self.allows(order).is_ok());
        orders
    }

    fn sample(&self, rng: &mut BotRng) -> Order {
        self.question().map_or(Order::Pass, |question| offers::sample(self.board(), question, rng))
    }

    fn answer(&self, query: &BattleQuery) -> Result<BattleAnswer, Refusal> {
        query::answer(self.battle, self.viewer, query)
    }

    fn consult(&self, words: &mut Words<'_>) -> Result<String, Refusal> {
        words::consult(self.battle, words)
    }

    fn guess(&self, _rng: &mut BotRng) -> Battle {
        self.battle.clone()
    }
}
