//! From the name of a kind of game to its types.

use std::sync::Arc;

use michaelmas_battle::Battle;
use michaelmas_battle::content::BattleScenario;
use michaelmas_battle::invasion::{Invasion, InvasionScenario};
use michaelmas_campaign::Campaign;
use michaelmas_campaign::content::CampaignScenario;
use michaelmas_dice::Seed;
use michaelmas_game::content::{Choices, Shelf, Source};
use michaelmas_game::session::{self, Session, Start, Verified, VerifyError};
use michaelmas_game::{Head, OpenError, SavedGame, near};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::playable::Playable;
use crate::scenario::{AnyScenario, read_as};
use crate::{AnyGame, BotName, HostError};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum GameKind {
    Battle,
    /// Linked battles.
    Invasion,
    Campaign,
}

/// Runs `$work` with `$game` and `$scenario` standing for the types of one kind of game.
macro_rules! with_game {
    ($kind:expr, $game:ident, $scenario:ident => $work:expr) => {
        match $kind {
            GameKind::Battle => {
                type $game = Battle;
                type $scenario = BattleScenario;
                $work
            }
            GameKind::Invasion => {
                type $game = Invasion;
                type $scenario = InvasionScenario;
                $work
            }
            GameKind::Campaign => {
                type $game = Campaign;
                type $scenario = CampaignScenario;
                $work
            }
        }
    };
}

impl GameKind {
    fn of(head: &Head) -> Result<GameKind, OpenError> {
        let unknown = |_| OpenError::Damaged(format!("it is of an unknown game, {}", near::quoted(&head.game)));
        serde_json::from_value(head.game.clone().into()).map_err(unknown)
    }

    pub fn bots(self) -> Vec<BotName> {
        with_game!(self, G, _S => G::bots().iter().map(|bot| bot.name).collect())
    }

    pub(crate) fn read(
        self,
        source: &Source,
        shelf: &dyn Shelf,
        choices: &Choices,
    ) -> Result<Box<dyn AnyScenario>, HostError> {
        with_game!(self, _G, S => read_as::<S>(source, shelf, choices))
    }
}

/// Reads a saved game's file, and refuses one that has been changed.
pub fn read_saved(bytes: &[u8]) -> Result<SavedGame, OpenError> {
    let (saved, is_whole) = read_saved_as_found(bytes)?;
    if is_whole { Ok(saved) } else { Err(OpenError::changed()) }
}

/// Reads a file even if it has been changed, so that `verify` can say where. Tells whether the checksum holds.
pub fn read_saved_as_found(bytes: &[u8]) -> Result<(SavedGame, bool), OpenError> {
    let (found, checksum) = SavedGame::as_found(bytes)?;
    if found.checksum() == checksum {
        return Ok((found, true));
    }
    let respelled = with_game!(GameKind::of(&found.head)?, G, _S => found.respelled::<G>())?;
    let is_whole = respelled.checksum() == checksum;
    Ok((respelled, is_whole))
}

/// Takes up a saved game. No rule is run, so it opens whatever has changed in the rules or the content since.
///
/// `spare_seed` takes over if the game was saved without its own.
pub fn open_with(saved: &SavedGame, spare_seed: Seed) -> Result<Box<dyn AnyGame>, HostError> {
    with_game!(GameKind::of(&saved.head)?, G, _S => Ok(Box::new(Session::<G>::open(saved, spare_seed)?)))
}

/// The game that has this head and set-up, before its first order.
pub fn begin_again(head: Head, setup: &str) -> Result<Box<dyn AnyGame>, OpenError> {
    let kind = GameKind::of(&head)?;
    let Head { scenario, title, seats, table_dice, seed, .. } = head;
    let seed = seed.ok_or_else(|| OpenError::Damaged("it has no seed".into()))?;
    let start = Start { scenario, title, seats, table_dice, seed };
    let unread = |error| OpenError::Damaged(format!("its set-up cannot be read ({error})"));
    with_game!(kind, G, _S => {
        let setup: Arc<_> = serde_json::from_str(setup).map(Arc::new).map_err(unread)?;
        Ok(Box::new(Session::<G>::new(setup, start)))
    })
}

/// Plays a saved game again, and checks every order and die.
pub fn verify(saved: &SavedGame) -> Result<Verified, VerifyError> {
    with_game!(GameKind::of(&saved.head)?, G, _S => session::verify::<G>(saved))
}
