//! The browser, as the host's platform.

use michaelmas_dice::Seed;
use michaelmas_host::api::Result;
use michaelmas_host::open_game::OpenGame;
use michaelmas_host::store::Store;
use michaelmas_host::{Change, Platform};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::rows::Rows;

#[wasm_bindgen]
extern "C" {
    /// In milliseconds since 1970.
    #[wasm_bindgen(js_namespace = Date, js_name = now)]
    pub(crate) fn clock() -> f64;

    #[wasm_bindgen(js_namespace = crypto, js_name = getRandomValues)]
    fn fill_at_random(bytes: &mut [u8]);
}

fn random<const BYTES: usize>() -> [u8; BYTES] {
    let mut bytes = [0; BYTES];
    fill_at_random(&mut bytes);
    bytes
}

pub(crate) fn new_game_id() -> String {
    hex::encode(random::<6>())
}

pub(crate) struct Browser {
    pub rows: Rows,
    pub trouble: Option<String>,
    started: i64,
}

impl Browser {
    pub(crate) fn new() -> Browser {
        Browser { rows: Rows::default(), trouble: None, started: clock() as i64 }
    }
}

impl Platform for Browser {
    fn store(&self) -> &dyn Store {
        &self.rows
    }

    fn now(&self) -> i64 {
        clock() as i64 / 1000
    }

    fn started(&self) -> i64 {
        self.started
    }

    fn fresh_seed(&self) -> Result<Seed> {
        Ok(Seed::from_bytes(random()))
    }

    /// Whoever has the browser is the host of all its games, so no token is checked.
    fn new_token(&self) -> Result<String> {
        Ok("here".into())
    }

    /// The worker tells the tabs, once the edits are in the database.
    fn stored(&self, _game: &OpenGame, _change: Change) {}

    fn trouble(&self) -> Option<String> {
        self.trouble.clone()
    }
}
