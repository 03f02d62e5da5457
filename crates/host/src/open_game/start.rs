//! Starting a game, and taking one in from a file.

use michaelmas_dice::Seed;
use michaelmas_game::SavedGame;
use michaelmas_game::content::Choices;
use michaelmas_game::wording::counted;

use super::seating::{checked_name, checked_text};
use super::{OpenGame, Player, Role, Seating};
use crate::api::{CreatedGame, ErrorReply, NewGame, Result};
use crate::shelf::StoredShelf;
use crate::store::Write;
use crate::{AnyGame, Platform, Scenario};

const LONGEST_TITLE: u32 = 1000;

/// A game that has been checked, and has yet to be stored.
pub struct Unopened {
    game: Box<dyn AnyGame>,
    seating: Seating,
    dealt_anew: bool,
    by_the_day: bool,
}

impl Unopened {
    /// `fresh_seed` serves unless the request chooses one.
    pub fn start(new: NewGame, shelf: &StoredShelf, fresh_seed: Seed) -> Result<Unopened> {
        let rosters = shelf.rosters(&new.rosters)?;
        let choices = Choices { options: new.options, armies: new.armies, points: new.points, rosters };
        let seed = new.seed.map_or(fresh_seed, Seed::from_number);
        let mut scenario = Scenario::load(&new.scenario, shelf, &choices)?;
        scenario.summary.name = shelf.title_of(&scenario);
        let game = scenario.start(&new.seats, seed, new.table_dice)?;
        let mut players = vec![Player::default(); game.sides().len()];
        if new.players.len() > players.len() {
            let sides = counted(players.len() as i64, "side");
            return Err(ErrorReply::refused(format!("there are more names than the {sides}")));
        }
        let named = |ids: Vec<String>| ids.iter().map(|id| game.side_named(id)).collect::<Result<Vec<_>, _>>();
        let invited = new.invited.map(named).transpose()?;
        for (place, side) in game.humans().enumerate() {
            let name = checked_name(new.players.get(side.index()).map_or("", String::as_str))?;
            let invited = invited.as_ref().map_or(place > 0 && !new.shared_screen, |sides| sides.contains(&side));
            players[side.index()] = Player { name, invited, ..Player::default() };
        }
        let mut seating = Seating {
            online: players.iter().any(|player| player.invited),
            players,
            chosen_seed: new.seed.is_some(),
            ..Seating::default()
        };
        seating.set_clock(new.turn_seconds)?;
        Ok(Unopened { game, seating, dealt_anew: false, by_the_day: new.by_the_day })
    }

    /// Every person plays at the host's screen. `fresh_seed` serves if the file has none.
    pub fn import(bytes: &[u8], fresh_seed: Seed) -> Result<Unopened> {
        let saved = crate::read_saved(bytes)?;
        // These go into every list of games.
        for name in [&saved.head.title, &saved.head.scenario].into_iter().chain(&saved.head.seats) {
            checked_text("a name in a saved game", name, LONGEST_TITLE)?;
        }
        let game = crate::open_with(&saved, fresh_seed)?;
        let mut players = vec![Player { last_move: game.log_length(), ..Player::default() }; game.sides().len()];
        for (player, name) in players.iter_mut().zip(&saved.head.players) {
            player.name = checked_name(name.as_deref().unwrap_or_default())?;
        }
        let seating = Seating { players, chosen_seed: saved.head.seed.is_some(), ..Seating::default() };
        Ok(Unopened { dealt_anew: saved.head.seed.is_none() && game.has_secrets(), game, seating, by_the_day: false })
    }

    /// Whether anyone is to play it by a link.
    pub fn is_online(&self) -> bool {
        self.seating.online
    }

    /// Stores it under a new id, and issues its tokens.
    pub fn open(self, id: &str, platform: &dyn Platform) -> Result<(OpenGame, CreatedGame)> {
        let mut open = OpenGame::new(id, self.game, self.seating)?;
        open.set_pace(self.by_the_day)?;
        let SavedGame { setup, steps, .. } = open.game.save();
        open.game.take_changes();
        open.writes.push(Write::Create { time: platform.now(), setup, steps });
        let mut tokens = serde_json::Map::new();
        for side in open.game.humans().collect::<Vec<_>>() {
            tokens.insert(open.side_id(side), open.issue(Role::Seat(side), platform)?.into());
        }
        let host_token = open.issue(Role::Host, platform)?;
        let watch_token = open.issue(Role::Onlooker, platform)?;
        open.commit(platform)?;
        Ok((open, CreatedGame { id: id.to_owned(), tokens, host_token, watch_token, dealt_anew: self.dealt_anew }))
    }
}
