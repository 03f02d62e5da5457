//! The database as the host's store.

use michaelmas_game::OpenError;
use michaelmas_host::api::{Remark, Result};
use michaelmas_host::store::{self, StoredGame, Write};
use rusqlite::{Error, ErrorCode};

use super::Store;
use crate::error::Problem;

impl store::Store for Store {
    fn game(&self, id: &str) -> Result<Option<StoredGame>> {
        self.game(id).map_err(|error| match (&error, error.sqlite_error_code()) {
            (Error::FromSqlConversionFailure(..), _) | (_, Some(ErrorCode::DatabaseCorrupt)) => {
                OpenError::Damaged(format!("the database's copy cannot be read ({error})")).into()
            }
            _ => Problem::from(error).into(),
        })
    }

    fn talk(&self, id: &str, since: u32) -> Result<Vec<Remark>> {
        Ok(self.talk(id, since).map_err(Problem::from)?)
    }

    fn write(&self, id: &str, writes: Vec<Write>) -> Result<()> {
        Ok(self.write(id, writes)?)
    }
}
