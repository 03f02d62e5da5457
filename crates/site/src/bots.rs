//! The bots' turns, a stint at a time.

use michaelmas_host::Thought;
use michaelmas_host::api::Result;
use michaelmas_host::open_game::{Decision, Next};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::Engine;
use crate::browser::clock;

/// How long quick bots play on before their moves are stored and the page may be answered, in milliseconds.
const STINT: f64 = 25.0;

/// A searching bot's decision, for the game with this id.
pub(crate) enum Search {
    Due(String, Thought),
    Made(String, Decision),
}

#[wasm_bindgen(getter_with_clone)]
#[derive(Default)]
pub struct Moved {
    /// Whether [`Engine::search`] is due.
    #[wasm_bindgen(js_name = mustSearch)]
    pub must_search: bool,
    /// Why the bots cannot go on.
    pub trouble: Option<String>,
}

#[wasm_bindgen]
impl Engine {
    /// When the bots of the game in hand must next be moved, in seconds since 1970.
    pub fn wake(&self) -> Option<f64> {
        self.game.as_ref()?.wake().map(|seconds| seconds as f64)
    }

    /// `faults` counts the workers that have died at this decision.
    #[wasm_bindgen(js_name = moveBots)]
    pub fn move_bots(&mut self, id: &str, faults: usize) -> Moved {
        match self.stint(id, faults) {
            Ok(Next::Search(thought)) => {
                self.search = Some(Search::Due(id.into(), thought));
                Moved { must_search: true, trouble: None }
            }
            Ok(Next::MoveAgain | Next::Rest) => Moved::default(),
            Err(error) => Moved { must_search: false, trouble: Some(error.message().into()) },
        }
    }

    /// Does the thinking, while no transaction is open. The next stint gives the order, if it is still due.
    pub fn search(&mut self) {
        if let Some(Search::Due(id, thought)) = self.search.take() {
            self.search = Some(Search::Made(id, Decision::of(thought)));
        }
    }
}

impl Engine {
    fn stint(&mut self, id: &str, faults: usize) -> Result<Next> {
        let search = self.search.take();
        let (game, browser) = self.open(id)?;
        // The simpler bot's move is stored by itself, so that a later fault is not counted against it.
        if faults > 0 {
            return game.pass_over_faults(faults, browser).map(|()| Next::MoveAgain);
        }
        if let Some(Search::Made(of, decision)) = search
            && of == id
        {
            game.take_decision(decision, browser)?;
        }
        let began = clock();
        game.move_bots(browser, || clock() - began <= STINT)
    }
}
