//! Taking a seat, and the host's powers. Whatever the host does to a seat is announced to everyone.

use michaelmas_game::Side;
use michaelmas_game::wording::counted;

use super::seating::checked_name;
use super::{Player, Role, Visit};
use crate::HUMAN;
use crate::api::{
    ChangedSeat, DONE, Done, ErrorReply, GamePace, GameReply, IssuedToken, Joining, LogPlace, Result, SeatChange,
    TurnClock,
};
use crate::store::Write;

const LONGEST_RANDOMNESS: usize = 128;

impl Visit<'_> {
    pub fn join(&mut self, Joining { name, randomness }: Joining, place: LogPlace) -> Result<GameReply> {
        let name = name.as_deref().map(checked_name).transpose()?;
        let is_plain = |text: &String| {
            (1..=LONGEST_RANDOMNESS).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
        };
        if !randomness.iter().all(is_plain) {
            return Err(ErrorReply::refused(format!(
                "randomness is from 1 to {LONGEST_RANDOMNESS} letters and digits"
            )));
        }
        let side = self.side()?;
        let mut is_news = self.welcome();
        if let Some(name) = name.filter(|name| *name != self.open.player(side).name) {
            self.open.player_mut(side).name = name;
            is_news = true;
        }
        is_news |= randomness.is_some_and(|randomness| self.open.game.stir(side, &randomness));
        if is_news {
            self.commit()?;
        }
        Ok(self.reply(place))
    }

    pub fn hand_over(&mut self, side: &str, SeatChange { seat, here }: SeatChange) -> Result<ChangedSeat> {
        let side = self.hosts_choice(side)?;
        let open = &mut *self.open;
        open.game.set_seat(side, &seat)?;
        if open.game.head().table_dice && open.game.humans().next().is_none() {
            open.game.set_seat(side, HUMAN)?;
            return Err(ErrorReply::refused("table dice need a person in one seat, to type them"));
        }
        *open.player_mut(side) = Player { first_remark: open.seating.talk_length, ..Player::default() };
        // Whoever takes over a turn has the whole time for it.
        open.seating.forget_turns(|awaited| awaited == side);
        // A token whose seat a bot holds opens nothing. It is kept so that its holder can be told why.
        if open.seat(side) == HUMAN {
            open.writes.push(Write::Revoke(Role::Seat(side)));
        }
        let (taker, token) = match (open.seat(side), here) {
            (HUMAN, true) => ("a player at the host's screen".to_owned(), None),
            (HUMAN, false) => ("a new player".to_owned(), Some(self.invite(side)?)),
            (bot, _) => (format!("the computer ({bot})"), None),
        };
        self.announce(format!("The host handed the {} to {taker}.", self.open.side_name(side)))?;
        Ok(ChangedSeat { token })
    }

    pub fn new_link(&mut self, side: &str) -> Result<IssuedToken> {
        let side = self.hosts_choice(side)?;
        let name = self.open.side_name(side).to_owned();
        if self.open.seat(side) != HUMAN {
            return Err(ErrorReply::refused(format!("a bot plays the {name}; hand the seat to a person first")));
        }
        let token = self.invite(side)?;
        self.announce(format!("The host made a new link for the {name}. The old one no longer works."))?;
        Ok(IssuedToken { token })
    }

    pub fn new_watch_link(&mut self) -> Result<IssuedToken> {
        self.role.must_be_host()?;
        let token = self.open.issue(Role::Onlooker, self.platform)?;
        self.open.seating.online = true;
        self.commit().map(|()| IssuedToken { token })
    }

    pub fn set_clock(&mut self, TurnClock { turn_seconds }: TurnClock) -> Result<Done> {
        self.role.must_be_host()?;
        self.open.seating.set_clock(turn_seconds)?;
        self.announce(match turn_seconds {
            Some(seconds) => format!("The host allows {} for a turn, after which the captain moves.", span(seconds)),
            None => "The host lifted the time limit.".to_owned(),
        })?;
        Ok(DONE)
    }

    pub fn set_pace(&mut self, GamePace { by_the_day }: GamePace) -> Result<Done> {
        self.role.must_be_host()?;
        self.open.set_pace(by_the_day)?;
        self.announce(String::from(match by_the_day {
            true => "The game is now played by the day: your captain answers for you in the enemy's turn of a battle.",
            false => "The game is now played live: every question is put to its player.",
        }))?;
        Ok(DONE)
    }

    fn hosts_choice(&self, side: &str) -> Result<Side> {
        self.role.must_be_host()?;
        self.open.game.side_named(side).map_err(|refusal| ErrorReply::not_found(refusal.message))
    }

    fn invite(&mut self, side: Side) -> Result<String> {
        let token = self.open.issue(Role::Seat(side), self.platform)?;
        self.open.seating.online = true;
        let player = self.open.player_mut(side);
        player.invited = true;
        player.joined = false;
        Ok(token)
    }

    /// Stores what the host has done, with the word of it.
    fn announce(&mut self, text: String) -> Result<()> {
        self.open.announce(text, self.platform);
        self.commit()
    }
}

/// In the largest unit that is exact.
fn span(seconds: u32) -> String {
    let mut units = [(86_400, "day"), (3600, "hour"), (60, "minute")].into_iter();
    let (size, unit) = units.find(|(size, _)| seconds.is_multiple_of(*size)).unwrap_or((1, "second"));
    counted(seconds / size, unit)
}
