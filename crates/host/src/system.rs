//! What the host takes from the operating system, where there is one.

use michaelmas_dice::Seed;
use michaelmas_game::SavedGame;

use crate::{AnyGame, HostError, open_with};

/// A seed that nobody can guess.
pub fn fresh_seed() -> Result<Seed, HostError> {
    let mut bytes = [0; 32];
    let failed = |error: getrandom::Error| HostError::System {
        doing: "get randomness from the system".into(),
        cause: std::io::Error::other(error.to_string()),
    };
    getrandom::fill(&mut bytes).map_err(failed)?;
    Ok(Seed::from_bytes(bytes))
}

/// [`open_with`] a fresh seed to spare.
pub fn open(saved: &SavedGame) -> Result<Box<dyn AnyGame>, HostError> {
    open_with(saved, fresh_seed()?)
}
