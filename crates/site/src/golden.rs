//! The proof that the engine, as it is shipped, plays the game that the command does.

use michaelmas_game::Side;
use michaelmas_host::{Giver, begin_again};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

/// Plays a golden game from its head, its set-up, and a side and an order a line. Gives the saved game's checksum.
#[wasm_bindgen(js_name = goldenChecksum)]
pub fn golden_checksum(head: &str, setup: &str, orders: &str) -> Result<String, JsError> {
    let mut game = begin_again(serde_json::from_str(head)?, setup)?;
    for line in orders.lines() {
        let (side, order) = line.split_once(' ').ok_or_else(|| JsError::new("a line needs a side and an order"))?;
        game.give(Giver::Bot(Side(side.parse()?)), order).map_err(|refusal| JsError::new(&refusal.message))?;
    }
    Ok(game.save().checksum())
}
