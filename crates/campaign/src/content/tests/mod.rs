mod empire;
mod full_game;
mod refusals;

use michaelmas_content::BuiltIn;
use michaelmas_game::content::Scenario;
use michaelmas_game::content::{Choices, Kind, Shelf, Source};

use super::CampaignScenario;

pub(crate) fn built_in(id: &str) -> CampaignScenario {
    CampaignScenario::read(&source(Kind::Scenario, id), &BuiltIn, &Choices::default()).unwrap()
}

fn source(kind: Kind, id: &str) -> Source {
    BuiltIn.fetch(kind, id, None).unwrap()
}
