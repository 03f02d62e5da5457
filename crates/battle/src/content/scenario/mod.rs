//! B29: a battle scenario, read and checked, with the players' choices made.

mod aim;
mod as_read;
mod build;
mod describe;
mod file;
pub(crate) mod forces;
mod reserves;

use std::sync::Arc;

use michaelmas_game::content::{Choices, Fault, Faults, Scenario, Shelf, SideSummary, Source, Spanned, Summary};
use michaelmas_game::wording::counted;
use michaelmas_game::{Side, near};

pub use file::ScenarioFile;

use super::{Landscape, Line, Options};
use crate::Battle;
use crate::state::ids::SIDES;
use crate::state::setup::Setup;

#[derive(Clone, Debug)]
pub struct BattleScenario {
    /// All but the ground that is generated for each game.
    pub(crate) setup: Arc<Setup>,
    pub(crate) about: String,
    armies: [String; 2],
    points: Option<u32>,
    /// The file is for the full game alone.
    is_always_full: bool,
    /// What each side's force costs, unless the file lists it.
    costs: [Option<u32>; 2],
    pub(crate) landscape: Option<Landscape>,
    pub(crate) lines: [Vec<Line>; 2],
    /// Each side's force, in percent of the points.
    pub(crate) shares: [u8; 2],
}

impl Scenario for BattleScenario {
    type Game = Battle;

    fn read(source: &Source, shelf: &dyn Shelf, choices: &Choices) -> Result<BattleScenario, Faults> {
        build::build(source, shelf, choices)
    }

    fn summary(&self) -> Summary {
        let side = |side: Side| SideSummary {
            id: self.setup.side(side).id.clone(),
            name: self.setup.side(side).name.clone(),
            army: Some(self.armies[side.index()].clone()),
            about: self.setup.aim_of(side),
            points: self.costs[side.index()],
        };
        Summary {
            name: self.setup.name.clone(),
            about: self.about.clone(),
            length: counted(self.setup.rounds, "round"),
            sides: SIDES.map(side).into(),
            options: Options::on_offer(self.is_always_full),
            points: self.points,
        }
    }

    fn describe(&self) -> String {
        describe::scenario(self)
    }

    fn setup(&self, layout: u64) -> Arc<Setup> {
        let mut setup = self.setup.clone();
        if let Some(landscape) = self.landscape {
            landscape.cover(Arc::make_mut(&mut setup), layout);
        }
        setup
    }
}

pub(crate) fn side_named(setup: &Setup, id: &Spanned<String>, source: &Source) -> Result<Side, Fault> {
    let place = near::find("side", id.get_ref(), setup.sides.iter().map(|side| side.id.as_str()));
    place.map(|place| SIDES[place]).map_err(|cause| source.fault(id.span(), cause))
}
