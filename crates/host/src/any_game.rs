use std::ops::Range;

use michaelmas_bots::Advice;
use michaelmas_campaign::{CHRONICLE_QUESTION, CampaignAtlas, ChronicleYear, LedgerRow, consult_chronicle};
use michaelmas_game::session::{Changes, Giver, Session, Undo};
use michaelmas_game::{
    Audience, Awaiting, Head, Outcome, Refusal, SavedGame, Side, SideName, Verb, View, Words, guarded, near,
};

use crate::playable::Playable;
use crate::reply::json;
use crate::seats::{CAPTAIN, MARSHAL, proper_name};
use crate::{Awaited, Ending, HUMAN, HostError, Json, LogEntry, Picture, Reply, Reviewing, Seat};

/// A game of any kind, in play. A `viewer` of `None` is an onlooker.
pub trait AnyGame: Send + Sync + 'static {
    fn head(&self) -> &Head;
    fn sides(&self) -> &[SideName];
    fn step(&self) -> u64;
    fn awaiting(&self) -> Awaiting;
    /// The sides that may answer the awaited question before their turn.
    fn also_awaited(&self) -> Vec<Side>;
    fn outcome(&self) -> Option<Outcome>;
    fn prompt(&self, viewer: Option<Side>) -> String;
    fn has_resigned(&self, side: Side) -> bool;
    /// Whether one side knows what another does not.
    fn has_secrets(&self) -> bool;
    /// Whether the game waits to hear how a battle with miniatures went.
    fn is_on_tabletop(&self) -> bool;
    /// The side whose decision a battle awaits in its enemy's turn.
    fn asked_out_of_turn(&self) -> Option<Side>;
    fn verbs(&self) -> &'static [Verb];
    fn questions(&self) -> Vec<Verb>;

    /// Takes one order line, `roll` and `undo` included. It does not make the bots move.
    fn give(&mut self, giver: Giver, line: &str) -> Result<(), Refusal>;
    /// Takes an order that is part of one gesture with the last, so that one undo takes back both.
    fn follow_on(&mut self, giver: Giver, line: &str) -> Result<(), Refusal>;
    fn can_undo(&self, giver: Giver, undo: Undo) -> bool;
    /// Whether an order that quotes `step` was written for a position that has passed.
    fn is_stale(&self, side: Side, line: &str, step: u64) -> bool;
    fn is_free(&self, side: Side, line: &str) -> bool;
    /// Why a person should be asked whether he means an order. Nothing, for most orders and for a refused one.
    fn warnings(&self, side: Side, line: &str) -> Vec<String>;
    /// Hands a seat to `human` or to a bot.
    fn set_seat(&mut self, side: Side, seat: &str) -> Result<(), HostError>;
    /// Mixes a player's randomness into the seed. False if that side has already done so.
    fn stir(&mut self, side: Side, randomness: &str) -> bool;

    /// The decision that a bot owes now, for its own seat or as a stand-in.
    fn bots_turn(&self) -> Option<Thought>;
    /// What the marshal would do with the decision that is awaited, and why. `side` picks one that is also awaited.
    fn hint(&self, side: Option<Side>) -> Result<Thought, HostError>;
    /// Of a game that is over.
    fn review(&self, side: Side) -> Result<Reviewing, HostError>;
    /// What `bot` would do with the decision that is awaited.
    fn ask_bot(&self, bot: &str) -> Result<Thought, HostError>;

    /// With the events from number `since` on.
    fn reply(&self, viewer: Option<Side>, since: usize) -> Reply;
    fn log_length(&self) -> usize;
    /// The events that the viewer may know of. Once the game is over that is all of them.
    fn log(&self, viewer: Option<Side>, numbers: Range<usize>) -> Vec<LogEntry>;
    /// The scene after the first `events` of the log, for a replay.
    fn scene_after(&self, viewer: Option<Side>, events: usize) -> Json;
    /// Answers the game's own query, given as JSON.
    fn answer(&self, viewer: Option<Side>, query: &str) -> Result<Json, Refusal>;
    /// Answers a typed question. `None` if the line is not one.
    fn consult(&self, viewer: Option<Side>, line: &str) -> Option<Result<String, Refusal>>;
    fn picture(&self, viewer: Option<Side>) -> Picture;
    /// A campaign's map.
    fn atlas(&self) -> Option<CampaignAtlas>;
    /// A campaign's account book, which holds no secret.
    fn ledger(&self) -> Option<Vec<LedgerRow>>;
    /// A campaign's years that are over, the same for every viewer.
    fn chronicle(&self) -> Option<Vec<ChronicleYear>>;
    /// One HTML file with a map for each turn. Until the game is over it tells only what is public.
    fn report(&self) -> String;

    /// The whole game, with its seed and every secret.
    fn save(&self) -> SavedGame;
    /// A copy that the viewer may hold: the whole game once it is over; before that, no seed and no secret of others.
    fn save_for(&self, viewer: Option<Side>) -> SavedGame;
    fn copy(&self) -> Box<dyn AnyGame>;
    /// What a store must write since this was last called, or since the game was opened.
    fn take_changes(&mut self) -> Changes;
}

impl dyn AnyGame {
    pub fn side_named(&self, id: &str) -> Result<Side, Refusal> {
        let place = near::find("side", id, self.sides().iter().map(|side| side.id.as_str())).map_err(Refusal::new)?;
        Ok(Side(place as u8))
    }

    pub fn humans(&self) -> impl Iterator<Item = Side> {
        Side::all(self.sides().len()).filter(|side| self.head().seats[side.index()] == HUMAN)
    }

    /// Of people who share one keyboard: the one who is awaited, else the first.
    pub fn at_keyboard(&self) -> Option<Side> {
        self.humans().find(|&side| self.awaiting().side() == Some(side)).or_else(|| self.humans().next())
    }

    /// The reply for people at one screen, who may take back each other's orders.
    pub fn shared_reply(&self, viewer: Option<Side>, since: usize) -> Reply {
        let can = |undo| viewer.is_some_and(|side| self.can_undo(Giver::SharedScreen(side), undo));
        Reply { can_undo: can(Undo::Order), can_undo_turn: can(Undo::Turn), ..self.reply(viewer, since) }
    }

    /// Gives an order for the person at the keyboard, or for another after `as SIDE`.
    pub fn give_typed(&mut self, line: &str) -> Result<(), Refusal> {
        let mut words = Words::new(line);
        let mut side = self.at_keyboard().ok_or_else(|| Refusal::new("every seat is a bot's"))?;
        if words.accept("as") {
            side = self.side_named(&words.word("the side")?)?;
            if !self.humans().any(|human| human == side) {
                return Err(Refusal::new(format!("a bot plays the {}", self.sides()[side.index()].name)));
            }
        }
        self.give(Giver::SharedScreen(side), words.rest())
    }

    /// Has the bots move until a person is awaited or the game is over.
    pub fn play_bots(&mut self) -> Result<(), Refusal> {
        while let Some(thought) = self.bots_turn() {
            let side = thought.side;
            self.give(Giver::Bot(side), &thought.think()?)?;
        }
        Ok(())
    }
}

/// A bot's decision, not yet made. It owns a copy of the position, so it can be thought out on any thread.
pub struct Thought {
    pub side: Side,
    pub bot: &'static str,
    /// The step for which the answer holds.
    pub step: u64,
    work: Box<dyn FnOnce() -> Decided + Send>,
}

pub struct Decided {
    /// The order line, and the same order as data.
    pub order: String,
    pub structured: Json,
    /// A sentence, for a hint. Otherwise empty.
    pub why: String,
}

impl Thought {
    /// The order line.
    pub fn think(self) -> Result<String, Refusal> {
        self.think_aloud().map(|decided| decided.order)
    }

    pub fn think_aloud(self) -> Result<Decided, Refusal> {
        guarded(self.work).map_err(|fault| Refusal::new(format!("the {} could not decide: {fault}", self.bot)))
    }
}

impl<G: Playable> AnyGame for Session<G> {
    fn head(&self) -> &Head {
        self.head()
    }

    fn sides(&self) -> &[SideName] {
        self.sides()
    }

    fn step(&self) -> u64 {
        self.step()
    }

    fn awaiting(&self) -> Awaiting {
        self.game().awaiting()
    }

    fn also_awaited(&self) -> Vec<Side> {
        self.game().also_awaited()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game().outcome()
    }

    fn prompt(&self, viewer: Option<Side>) -> String {
        self.game().view(viewer).prompt()
    }

    fn has_resigned(&self, side: Side) -> bool {
        self.game().has_resigned(side)
    }

    fn has_secrets(&self) -> bool {
        G::HAS_SECRETS && self.awaiting() != Awaiting::Over
    }

    fn is_on_tabletop(&self) -> bool {
        self.game().is_on_tabletop()
    }

    fn asked_out_of_turn(&self) -> Option<Side> {
        self.awaiting().side().filter(|_| self.game().is_out_of_turn())
    }

    fn verbs(&self) -> &'static [Verb] {
        G::VERBS
    }

    fn questions(&self) -> Vec<Verb> {
        G::QUESTIONS.iter().copied().chain(G::HAS_CHRONICLE.then_some(CHRONICLE_QUESTION)).collect()
    }

    fn give(&mut self, giver: Giver, line: &str) -> Result<(), Refusal> {
        self.give(giver, line)
    }

    fn follow_on(&mut self, giver: Giver, line: &str) -> Result<(), Refusal> {
        self.follow_on(giver, line)
    }

    fn can_undo(&self, giver: Giver, undo: Undo) -> bool {
        self.can_undo(giver, undo).is_ok()
    }

    fn is_stale(&self, side: Side, line: &str, step: u64) -> bool {
        self.is_stale(side, line, step)
    }

    fn is_free(&self, side: Side, line: &str) -> bool {
        self.is_free(side, line)
    }

    fn warnings(&self, side: Side, line: &str) -> Vec<String> {
        guarded(|| self.game().warnings(side, line.to_owned())).unwrap_or_default()
    }

    fn set_seat(&mut self, side: Side, seat: &str) -> Result<(), HostError> {
        let name = proper_name(seat, &G::seat_names())?;
        let seat = self.seats_mut().get_mut(side.index()).ok_or(HostError::Refused("there is no such side".into()))?;
        name.clone_into(seat);
        Ok(())
    }

    fn stir(&mut self, side: Side, randomness: &str) -> bool {
        self.stir(side, randomness)
    }

    fn bots_turn(&self) -> Option<Thought> {
        let seat = &self.head().seats[self.awaiting().side()?.index()];
        if self.game().is_delegated() {
            self.ask_bot(CAPTAIN).ok()
        } else if seat == HUMAN {
            None
        } else {
            // A game saved with a bot that no longer exists goes on with the captain.
            self.ask_bot(seat).or_else(|_| self.ask_bot(CAPTAIN)).ok()
        }
    }

    fn hint(&self, side: Option<Side>) -> Result<Thought, HostError> {
        let (thought, run) = (self.ask_bot(MARSHAL)?, self.run().clone());
        let side = side.filter(|side| self.also_awaited().contains(side)).unwrap_or(thought.side);
        let work = Box::new(move || {
            let Advice { order, why } = G::advice(&run.game.view(Some(side)), &mut run.bots_rng());
            Decided { order: run.game.write(&order), structured: json(&order), why }
        });
        Ok(Thought { side, work, ..thought })
    }

    fn review(&self, side: Side) -> Result<Reviewing, HostError> {
        let too_soon = || HostError::Refused("a game is reviewed once it is over, and this one is not".into());
        self.game().outcome().map(|_| Reviewing::of(self.clone(), side)).ok_or_else(too_soon)
    }

    fn ask_bot(&self, bot: &str) -> Result<Thought, HostError> {
        let Awaiting::Decision { side, .. } = self.awaiting() else {
            return Err(HostError::Refused("no decision is awaited".into()));
        };
        let (named, run) = (G::bot(bot)?, self.run().clone());
        let work = Box::new(move || {
            let order = run.ask(named.bot, side);
            Decided { order: run.game.write(&order), structured: json(&order), why: String::new() }
        });
        Ok(Thought { side, bot: named.name.id, step: self.step(), work })
    }

    fn reply(&self, viewer: Option<Side>, since: usize) -> Reply {
        let (game, head, view) = (self.game(), self.head(), self.game().view(viewer));
        let id = |side: Side| self.sides()[side.index()].id.clone();
        let seat = |side: Side| Seat {
            side: id(side),
            name: self.sides()[side.index()].name.clone(),
            seat: head.seats[side.index()].clone(),
            randomness: self.stirs().find(|(by, _)| *by == side).map(|(_, randomness)| randomness.to_owned()),
        };
        let ending = |Outcome { winner, by, text }| Ending {
            winner: winner.map(id),
            by,
            text,
            luck: self.luck(),
            seed: head.seed.map(|seed| seed.to_string()),
        };
        // In a battle that is left to the captain, its player is not asked.
        let legal = if game.is_delegated() { Vec::new() } else { view.legal() };
        let can = |undo| viewer.is_some_and(|side| self.can_undo(Giver::Person(side), undo).is_ok());
        Reply {
            error: None,
            events: AnyGame::log(self, viewer, since..usize::MAX),
            awaiting: Awaited::new(game.awaiting(), self.sides()),
            also_awaited: game.also_awaited().into_iter().map(id).collect(),
            legal: legal.iter().map(|order| game.write(order)).collect(),
            view: json(&view.scene()),
            step: self.step(),
            prompt: view.prompt(),
            game: head.game.clone(),
            scenario: head.scenario.clone(),
            title: head.title.clone(),
            side: viewer.map(id),
            seats: Side::all(self.sides().len()).map(seat).collect(),
            table_dice: head.table_dice,
            can_undo: can(Undo::Order),
            can_undo_turn: can(Undo::Turn),
            log_length: self.log_length(),
            undos: self.undos(),
            commitment: head.commitment.to_string(),
            result: game.outcome().map(ending),
        }
    }

    fn log_length(&self) -> usize {
        self.log().entries().len()
    }

    fn log(&self, viewer: Option<Side>, numbers: Range<usize>) -> Vec<LogEntry> {
        let is_over = self.awaiting() == Awaiting::Over;
        let is_shown = |audience: Audience| is_over || audience.includes(viewer);
        let (first, news) = (numbers.start, G::news(self, viewer, numbers.clone()));
        let shown = self.log().read(numbers).filter(|(_, it, told)| !told.text.is_empty() && is_shown(it.audience));
        shown
            .map(|(number, entry, told)| {
                LogEntry::new(number, &entry.event, told, news.get(number - first).copied().flatten())
            })
            .collect()
    }

    fn scene_after(&self, viewer: Option<Side>, events: usize) -> Json {
        json(&self.log().board_after(events).view(viewer).scene())
    }

    fn answer(&self, viewer: Option<Side>, query: &str) -> Result<Json, Refusal> {
        let query = serde_json::from_str(query).map_err(|error| Refusal::new(format!("bad query: {error}")))?;
        unless_faulty(|| self.game().view(viewer).answer(&query).map(|answer| json(&answer)))
    }

    fn consult(&self, viewer: Option<Side>, line: &str) -> Option<Result<String, Refusal>> {
        let mut words = Words::new(line);
        if G::HAS_CHRONICLE && words.accept(CHRONICLE_QUESTION.word()) {
            return Some(unless_faulty(|| consult_chronicle(&G::chronicle(self), &mut words)));
        }
        let first = words.peek()?;
        let is_question = G::QUESTIONS.iter().any(|question| question.word() == first);
        is_question.then(|| unless_faulty(|| self.game().view(viewer).consult(&mut words)))
    }

    fn picture(&self, viewer: Option<Side>) -> Picture {
        self.game().picture(viewer)
    }

    fn atlas(&self) -> Option<CampaignAtlas> {
        G::atlas(self.setup())
    }

    fn ledger(&self) -> Option<Vec<LedgerRow>> {
        G::ledger(self)
    }

    fn chronicle(&self) -> Option<Vec<ChronicleYear>> {
        G::HAS_CHRONICLE.then(|| G::chronicle(self))
    }

    fn report(&self) -> String {
        crate::report::report(self)
    }

    fn save(&self) -> SavedGame {
        self.save()
    }

    fn save_for(&self, viewer: Option<Side>) -> SavedGame {
        self.save_for(viewer)
    }

    fn copy(&self) -> Box<dyn AnyGame> {
        Box::new(self.clone())
    }

    fn take_changes(&mut self) -> Changes {
        self.take_changes()
    }
}

fn unless_faulty<T>(answer: impl FnOnce() -> Result<T, Refusal>) -> Result<T, Refusal> {
    guarded(answer).map_err(|fault| Refusal::new(format!("the question met a fault in Michaelmas: {fault}")))?
}
