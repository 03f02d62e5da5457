//! The rules of the battle game, as order lines with table dice.

mod odds;
mod random_play;
mod worked_turn;

use std::sync::Arc;

use michaelmas_battle::content::BattleScenario;
use michaelmas_battle::setup::Setup;
use michaelmas_content::BuiltIn;
use michaelmas_game::content::{Choices, Kind, Scenario, Shelf};

fn built_in(id: &str, layout: u64) -> Arc<Setup> {
    let source = BuiltIn.fetch(Kind::Scenario, id, None).unwrap();
    BattleScenario::read(&source, &BuiltIn, &Choices::default()).unwrap().setup(layout)
}
