use std::sync::Arc;

use michaelmas_campaign::content::CampaignScenario;
use michaelmas_campaign::{Campaign, Setup};
use michaelmas_content::BuiltIn;
use michaelmas_game::content::{Choices, Kind, Scenario, Shelf};
use michaelmas_game::testing::harness::random_game;

use crate::fixture::empire;

fn built_in(id: &str, winter_quarters: bool) -> Arc<Setup> {
    let choices = Choices {
        options: winter_quarters.then(|| "winter-quarters".into()).into_iter().collect(),
        ..Choices::default()
    };
    CampaignScenario::read(&BuiltIn.fetch(Kind::Scenario, id, None).unwrap(), &BuiltIn, &choices).unwrap().setup(0)
}

#[test]
fn random_play_holds_every_check_in_a_crowded_world() {
    for seed in 0..2 {
        random_game::<Campaign>(Arc::new(Setup { winter_quarters: seed == 1, years: 2, ..empire() }), seed);
    }
}

#[test]
fn random_play_holds_every_check_in_pay_day() {
    for seed in 0..4 {
        random_game::<Campaign>(built_in("pay-day", seed % 2 == 1), seed);
    }
}

#[test]
fn random_play_holds_every_check_in_interregnum() {
    let setup = Setup { years: 1, ..Setup::clone(&built_in("interregnum", true)) };
    random_game::<Campaign>(Arc::new(setup), 1);
}
