//! What the worker calls, and what is kept between its calls.

use std::collections::BTreeMap;

use michaelmas_host::StoredShelf;
use michaelmas_host::api::{Reason, Result};
use michaelmas_host::open_game::OpenGame;
use michaelmas_host::store::Listed;
use percent_encoding::percent_decode_str;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::bots::Search;
use crate::browser::Browser;
use crate::request::{Answer, Request};
use crate::rows;

#[wasm_bindgen]
extern "C" {
    /// A panic ends the worker, so this is the only way for its words to reach the player.
    #[wasm_bindgen(js_name = notePanic)]
    fn note_panic(message: &str);
}

/// It holds one game at a time, since a tab shows no more.
#[wasm_bindgen]
pub struct Engine {
    pub(crate) browser: Browser,
    pub(crate) shelf: StoredShelf,
    pub(crate) listed: Vec<Listed>,
    pub(crate) manual: Vec<(String, String)>,
    pub(crate) game: Option<OpenGame>,
    pub(crate) search: Option<Search>,
    /// The games that would not open, and why.
    pub(crate) damaged: BTreeMap<String, String>,
}

#[wasm_bindgen]
impl Engine {
    pub fn start() -> Engine {
        std::panic::set_hook(Box::new(|panic| note_panic(panic.payload_as_str().unwrap_or("an unknown fault"))));
        Engine {
            browser: Browser::new(),
            shelf: StoredShelf::new(Vec::new()),
            listed: Vec::new(),
            manual: Vec::new(),
            game: None,
            search: None,
            damaged: BTreeMap::new(),
        }
    }

    /// The id of the game that is open, and is as the store has it once the edits are made.
    #[wasm_bindgen(js_name = gameInHand)]
    pub fn game_in_hand(&self) -> Option<String> {
        self.game.as_ref().filter(|game| !game.is_unstored()).map(|game| game.id().to_owned())
    }

    /// Takes the rows of the game that the next call is about.
    #[wasm_bindgen(js_name = takeGame)]
    pub fn take_game(&mut self, rows: String) {
        self.game = None;
        self.browser.rows.take_up(rows);
    }

    #[wasm_bindgen(js_name = takeList)]
    pub fn take_list(&mut self, rows: &str) -> Result<(), JsError> {
        self.listed = rows::listed(rows)?;
        Ok(())
    }

    #[wasm_bindgen(js_name = takeFiles)]
    pub fn take_files(&mut self, rows: &str) -> Result<(), JsError> {
        self.shelf = StoredShelf::new(rows::files(rows)?);
        Ok(())
    }

    /// Takes each page's id and Markdown. They come from outside so that only their readers fetch them.
    #[wasm_bindgen(js_name = takeManual)]
    pub fn take_manual(&mut self, pages: &str) -> Result<(), JsError> {
        self.manual = serde_json::from_str(pages)?;
        Ok(())
    }

    /// `path` is what follows `/api/`. `trouble` is why the bots of the game that it names cannot go on.
    pub fn answer(&mut self, method: &str, path: &str, query: &str, bytes: &[u8], trouble: Option<String>) -> Answer {
        self.browser.trouble = trouble;
        let words: Vec<_> = path.split('/').map(|word| percent_decode_str(word).decode_utf8_lossy()).collect();
        let words: Vec<&str> = words.iter().map(AsRef::as_ref).collect();
        self.route(&Request { method, query, bytes }, &words).unwrap_or_else(Answer::from)
    }

    /// What the last call would have stored, as JSON.
    #[wasm_bindgen(js_name = takeEdits)]
    pub fn take_edits(&self) -> String {
        self.browser.rows.take_edits()
    }
}

impl Engine {
    /// Opens the game, from its rows if need be.
    pub(crate) fn open(&mut self, id: &str) -> Result<(&mut OpenGame, &Browser)> {
        let game = match self.game.take().map_or_else(|| OpenGame::load(id, &self.browser), Ok) {
            Ok(game) => game,
            Err(error) => {
                self.damaged.extend((error.reason == Reason::Damaged).then(|| (id.into(), error.message().into())));
                return Err(error);
            }
        };
        Ok((self.game.insert(game), &self.browser))
    }
}
