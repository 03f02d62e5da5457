//! Tokens and the operator's key. The database and the log never see one.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::Path;

use sha2::{Digest, Sha256};

use crate::ServerError;
use crate::error::{Problem, Result};

pub(crate) const KEY_FILE: &str = "operator.key";
const SHORTEST_KEY: usize = 16;

/// The SHA-256 of a secret. Secrets are long and random, so neither salt nor a slow hash would add anything.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Hashed(pub [u8; 32]);

impl Hashed {
    pub(crate) fn of(secret: &str) -> Hashed {
        Hashed(Sha256::digest(secret).into())
    }
}

fn random_hex<const BYTES: usize>() -> io::Result<String> {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes)
        .map_err(|error| io::Error::other(format!("the system gives no randomness: {error}")))?;
    Ok(hex::encode(bytes))
}

/// 160 random bits.
pub(crate) fn new_token() -> Result<String> {
    random_hex::<20>().map_err(Problem::internal)
}

pub(crate) fn new_game_id() -> Result<String> {
    random_hex::<6>().map_err(Problem::internal)
}

/// The key that the operator gave, or else the one in the data folder, which is made on first use.
pub(crate) fn operator_key(given: Option<&str>, data: &Path) -> Result<Hashed, ServerError> {
    let path = data.join(KEY_FILE);
    let key = match given {
        Some(key) => key.to_owned(),
        None => kept_key(&path).map_err(ServerError::doing(format!("use {}", path.display())))?,
    };
    let key = key.trim();
    if key.len() < SHORTEST_KEY || !key.bytes().all(|byte| byte.is_ascii_graphic()) {
        let fault = format!("the operator's key must be {SHORTEST_KEY} or more ASCII letters, digits or signs");
        return Err(ServerError::Setting(fault));
    }
    Ok(Hashed::of(key))
}

fn kept_key(path: &Path) -> io::Result<String> {
    match fs::read_to_string(path) {
        Ok(key) if !key.trim().is_empty() => return Ok(key),
        Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
        _ => {}
    }
    let key = random_hex::<20>()?;
    let mut file = private_file().truncate(true).open(path)?;
    writeln!(file, "{key}")?;
    file.sync_all().map(|()| key)
}

/// Opens a file for writing. A new one is for its owner's eyes alone.
pub(crate) fn private_file() -> OpenOptions {
    let mut options = OpenOptions::new();
    options.write(true).create(true).truncate(false);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}
