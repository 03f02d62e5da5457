//! The bots' turns, and the captain's for a player whose time has run out. The platform decides when they are taken.

use michaelmas_game::wording::spaced;
use michaelmas_game::{Awaiting, MOST_ORDERS, Refusal, Side};

use super::OpenGame;
use crate::api::{ErrorReply, Result};
use crate::seats::CAPTAIN;
use crate::{Giver, Platform, Thought};

/// The bots that do not search. They think while the game is held.
pub(crate) const QUICK_BOTS: [&str; 4] = ["random", "recruit", "squire", CAPTAIN];
/// Those that are asked when another fails, the better first.
const STAND_INS: [&str; 2] = [CAPTAIN, "random"];

/// What is to be done after [`OpenGame::move_bots`].
pub enum Next {
    /// Call it again.
    MoveAgain,
    /// Think this out away from the game, and bring the answer to [`OpenGame::take_decision`].
    Search(Thought),
    /// A person is awaited, or the game is over.
    Rest,
}

/// What a searching bot decided, and for which position.
pub struct Decision {
    side: Side,
    bot: &'static str,
    step: u64,
    line: Result<String, Refusal>,
}

impl Decision {
    /// Does the thinking.
    pub fn of(thought: Thought) -> Decision {
        Decision { side: thought.side, bot: thought.bot, step: thought.step, line: thought.think() }
    }
}

impl OpenGame {
    /// Has the quick bots play for as long as `has_time` allows, and stores their moves.
    pub fn move_bots(&mut self, platform: &dyn Platform, has_time: impl FnMut() -> bool) -> Result<Next> {
        let step = self.game.step();
        let is_overdue = self.seating.deadline().is_some_and(|deadline| deadline <= platform.now());
        // The stand-in makes one move at a time, because storing is what ends the turn when another is awaited.
        let next =
            if is_overdue { self.stand_in(platform).map(|()| Next::MoveAgain) } else { self.play_quickly(has_time) };
        if self.game.step() != step || self.is_unstored() {
            self.commit(platform)?;
        }
        next
    }

    /// Gives and stores a searching bot's order, unless the game has moved on while it thought.
    pub fn take_decision(
        &mut self,
        Decision { side, bot, step, line }: Decision,
        platform: &dyn Platform,
    ) -> Result<()> {
        let is_still_due = self.game.bots_turn().is_some_and(|due| due.side == side && due.bot == bot);
        if is_still_due && !self.game.is_stale(side, line.as_deref().unwrap_or_default(), step) {
            self.give_or_fall_back(side, line)?;
            self.commit(platform)?;
        }
        Ok(())
    }

    /// Where a panic cannot be caught: has a simpler bot make the decision at which the bots have met so many `faults`.
    pub fn pass_over_faults(&mut self, faults: usize, platform: &dyn Platform) -> Result<()> {
        let Some(Thought { side, .. }) = self.game.bots_turn().filter(|_| faults > 0) else { return Ok(()) };
        let bot = STAND_INS.get(faults - 1).ok_or_else(no_order)?;
        let line = self.game.ask_bot(bot)?.think();
        self.give_or_fall_back(side, line)?;
        self.commit(platform)
    }

    fn play_quickly(&mut self, mut has_time: impl FnMut() -> bool) -> Result<Next> {
        while let Some(thought) = self.answer_out_of_turn().map(|()| self.game.bots_turn())? {
            if thought.step > MOST_ORDERS {
                return Err(ErrorReply::refused("the game has gone on too long for bots to play"));
            } else if !QUICK_BOTS.contains(&thought.bot) {
                return Ok(Next::Search(thought));
            } else if !has_time() {
                return Ok(Next::MoveAgain);
            }
            self.give_or_fall_back(thought.side, thought.think())?;
        }
        Ok(Next::Rest)
    }

    /// Makes one decision or throw for the player whose time has run out.
    fn stand_in(&mut self, platform: &dyn Platform) -> Result<()> {
        let Some(turn) = &mut self.seating.turn else { return Ok(()) };
        let side = turn.side;
        if !std::mem::replace(&mut turn.overdue, true) {
            let news = format!("Time ran out for the {}, so the captain moves for them.", self.side_name(side));
            self.announce(news, platform);
        }
        let line = match self.game.awaiting() {
            Awaiting::Throw { die, count, .. } => {
                Ok(format!("roll {}", spaced(platform.fresh_seed()?.throw(0, die, count))))
            }
            _ => self.game.ask_bot(CAPTAIN)?.think(),
        };
        self.give_or_fall_back(side, line)
    }

    /// A fault in one bot must not end the game, so simpler ones are asked in its place.
    pub(super) fn give_or_fall_back(&mut self, side: Side, line: Result<String, Refusal>) -> Result<()> {
        let mut given = line.and_then(|line| self.game.give(Giver::Bot(side), &line));
        for bot in STAND_INS {
            let Err(refusal) = &given else { break };
            tracing::warn!("a bot of game {} failed, and `{bot}` is asked instead: {refusal}", self.id);
            given = self.game.ask_bot(bot)?.think().and_then(|line| self.game.give(Giver::Bot(side), &line));
        }
        // The refusal could tell of the bot's secrets, so players are not shown it.
        given.map_err(|_| no_order())
    }
}

fn no_order() -> ErrorReply {
    ErrorReply::refused("no bot can find an order that the rules accept; the program's log says why")
}
