use std::fmt::Debug;
use std::sync::Arc;

use michaelmas_dice::BotRng;
use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Audience, Awaiting, Chance, Outcome, Refusal, Side, SideName, Verb, Words};

/// A game's whole state and its rules. It clones cheaply, does no I/O and holds no seed.
///
/// Orders and chance become events, and events change the board. `begin`, `play` and `settle` apply each event as they
/// push it, then run every forced step, so that they return only when a decision, chance or the result is awaited.
pub trait Game: Clone + Send + Sync + 'static {
    /// Names the game in saved files: `battle`, `invasion` or `campaign`.
    const KIND: &'static str;
    /// Grows when the same orders and dice would give another game.
    const REVISION: u32;
    /// Every order, for `help`, completion and near words. `roll` and `undo` are not the game's.
    const VERBS: &'static [Verb];
    /// What [`View::consult`] answers.
    const QUESTIONS: &'static [Verb];

    /// Everything fixed before play, with a copy of all the content used. Part of the saved format.
    type Setup: Clone + Serialize + DeserializeOwned + JsonSchema + Send + Sync + 'static;
    type Order: Clone + Debug + PartialEq + Send + 'static;
    /// A fact, as a JSON object tagged by `type`, with no field `text`, `rule` or `step`. Part of the saved format.
    type Event: Clone + Debug + PartialEq + Serialize + DeserializeOwned + JsonSchema + Send + Sync + 'static;
    /// The state with its pending steps, in types kept apart from the engine's. Part of the saved format.
    type Snapshot: Serialize + DeserializeOwned + JsonSchema;
    /// The part of the state that events alone rebuild: all but the pending steps.
    type Board: Debug + PartialEq;
    /// What a viewer is shown. It names things by id, and is the `view` of a reply.
    type Scene: Serialize + JsonSchema;
    /// A question from the page: where a unit can go, the odds of a charge, a route.
    type Query: DeserializeOwned + JsonSchema;
    type Answer: Serialize + JsonSchema;
    type View<'a>: View<Game = Self>;

    /// The board before the first event. Runs no rule, so that replays can start from it.
    fn opening(setup: Arc<Self::Setup>) -> Self;
    /// Runs the rules from the opening to the first thing awaited.
    fn begin(&mut self, events: &mut Vec<Self::Event>);
    fn sides(setup: &Self::Setup) -> Vec<SideName>;

    fn awaiting(&self) -> Awaiting;
    /// The other sides that are asked the awaited question, and need not wait for their turn to answer it.
    fn also_awaited(&self) -> Vec<Side> {
        Vec::new()
    }
    fn outcome(&self) -> Option<Outcome>;
    /// A number that stays the same through one side's turn, and differs in the turns before and after it.
    fn turn(&self) -> u32;

    /// Reads an order. The caller refuses any words left over.
    fn parse(&self, side: Side, words: &mut Words<'_>) -> Result<Self::Order, Refusal>;
    /// The line that [`Game::parse`] reads back as the same order.
    fn write(&self, order: &Self::Order) -> String;
    /// Whether `side` may give this order now. Any side may be asked, awaited or not.
    fn check(&self, side: Side, order: &Self::Order) -> Result<(), Refusal>;
    /// Carries out an order that [`Game::check`] accepts.
    fn play(&mut self, side: Side, order: &Self::Order, events: &mut Vec<Self::Event>);
    /// Carries on with the awaited throw or draw.
    fn settle(&mut self, chance: Chance<'_>, events: &mut Vec<Self::Event>);

    /// Whether a stored event makes sense on the board just before it. One that does can be told and applied, and
    /// leaves a board that can be drawn.
    fn admits(&self, event: &Self::Event) -> Result<(), String>;
    /// Changes the board by one event, with no rule and no dice.
    fn apply(&mut self, event: &Self::Event);
    /// Words for an event. `self` is the board just before it, and may have been rebuilt by [`Game::apply`] alone.
    fn tell(&self, event: &Self::Event) -> Told;
    fn board(&self) -> Self::Board;
    /// Whether two boards are the same but for secrets.
    fn looks_like(&self, other: &Self) -> bool {
        self.board() == other.board()
    }

    /// A viewer of `None` is an onlooker. The scene of a board rebuilt by [`Game::apply`] alone must be drawable.
    fn view(&self, viewer: Option<Side>) -> Self::View<'_>;

    fn snapshot(&self) -> Self::Snapshot;
    /// Takes up a saved state, or says what in it or in the set-up makes no sense.
    fn restore(setup: Arc<Self::Setup>, snapshot: Self::Snapshot) -> Result<Self, String>;

    /// Checks what must hold after every step: nothing overlaps, and no man or mark is made or lost.
    fn audit(&self) -> Result<(), String>;

    /// The order by which a seat gives up.
    fn resignation() -> Self::Order;

    /// Whether a seat may give this order at any time.
    fn is_free(order: &Self::Order) -> bool;

    /// Whether the captain and the engine's dice stand in for what is now awaited, whoever holds the seat.
    fn is_delegated(&self) -> bool {
        false
    }

    /// Whether what is now delegated is no part of the seat's own play, so that its holder may not answer instead.
    fn is_for_captain_alone(&self) -> bool {
        false
    }

    /// Who may know of an event. Asked of the board just before it.
    fn audience(&self, _event: &Self::Event) -> Audience {
        Audience::EVERYONE
    }

    /// Whether an event shows a secret, so that nothing before it can be undone.
    fn reveals(_event: &Self::Event) -> bool {
        false
    }
}

/// An event in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Told {
    /// One or more sentences, with every die and modifier. Empty for bookkeeping that the log leaves out.
    pub text: String,
    pub rule: Option<&'static str>,
}

impl Told {
    pub fn by_rule(rule: &'static str, text: impl Into<String>) -> Told {
        Told { text: text.into(), rule: Some(rule) }
    }

    pub fn plain(text: impl Into<String>) -> Told {
        Told { text: text.into(), rule: None }
    }
}

/// What one seat or an onlooker may know. Nothing that it returns depends on another seat's secrets.
pub trait View {
    type Game: Game;

    fn viewer(&self) -> Option<Side>;
    fn awaiting(&self) -> Awaiting;
    /// One line that says whose turn it is and what is asked, also while a throw is awaited.
    fn prompt(&self) -> String;
    fn scene(&self) -> <Self::Game as Game>::Scene;

    fn check(&self, order: &<Self::Game as Game>::Order) -> Result<(), Refusal>;
    /// Orders that would be accepted: all where they are few, else a fair sample, and no free orders. Empty exactly
    /// when the viewer's decision is not awaited.
    fn legal(&self) -> Vec<<Self::Game as Game>::Order>;
    /// One legal order at random, found without listing them all. Asked only while the viewer's decision is awaited.
    fn sample(&self, rng: &mut BotRng) -> <Self::Game as Game>::Order;

    fn answer(&self, query: &<Self::Game as Game>::Query) -> Result<<Self::Game as Game>::Answer, Refusal>;
    /// Answers a typed question in words. The first word is one of [`Game::QUESTIONS`].
    fn consult(&self, words: &mut Words<'_>) -> Result<String, Refusal>;

    /// A whole state that fits this view, with the others' secrets guessed, for a search to play on.
    fn guess(&self, rng: &mut BotRng) -> Self::Game;
}

/// A player made of code. It keeps nothing between decisions, so a saved game goes on just as it would have.
pub trait Bot<G: Game>: Send + Sync {
    /// Asked only while the viewer's decision is awaited. The answer may be a free order, and is then asked for again.
    fn choose(&self, view: &G::View<'_>, rng: &mut BotRng) -> G::Order;
}
