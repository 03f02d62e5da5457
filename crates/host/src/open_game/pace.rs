//! Play by the day, in which nobody is called to a battle until it is his own turn.

use super::OpenGame;
use crate::HUMAN;
use crate::api::{ErrorReply, Result};
use crate::seats::CAPTAIN;

impl OpenGame {
    pub(super) fn set_pace(&mut self, by_the_day: bool) -> Result<()> {
        if by_the_day && self.game.head().table_dice {
            return Err(ErrorReply::refused(
                "table dice cannot be played by the day, since every throw calls its owner",
            ));
        }
        self.seating.by_the_day = by_the_day;
        Ok(())
    }

    /// Has the captain split, re-roll, inspire and chase for a person in his enemy's turn.
    pub(super) fn answer_out_of_turn(&mut self) -> Result<()> {
        while self.seating.by_the_day
            && let Some(side) = self.game.asked_out_of_turn().filter(|&side| self.seat(side) == HUMAN)
        {
            let line = self.game.ask_bot(CAPTAIN)?.think();
            self.give_or_fall_back(side, line)?;
        }
        Ok(())
    }
}
