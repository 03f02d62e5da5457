//! The schemas of what is passed on as plain JSON, because its type depends on the game.
#![expect(dead_code, reason = "these are described, and never made")]

use michaelmas_game::Game;
use schemars::JsonSchema;

/// What the viewer is shown, according to the game.
#[derive(JsonSchema)]
#[schemars(untagged)]
pub(crate) enum AnyScene {
    Battle(Box<michaelmas_battle::show::scene::BattleScene>),
    Invasion(Box<michaelmas_battle::invasion::InvasionScene>),
    Campaign(Box<michaelmas_campaign::CampaignScene>),
}

/// An invasion takes a battle's.
#[derive(JsonSchema)]
#[schemars(untagged)]
pub(crate) enum AnyQuery {
    Battle(Box<michaelmas_battle::show::query::BattleQuery>),
    Campaign(Box<michaelmas_campaign::CampaignQuery>),
}

/// An invasion gives a battle's.
#[derive(JsonSchema)]
#[schemars(untagged)]
pub(crate) enum AnyAnswer {
    Battle(Box<michaelmas_battle::show::query::BattleAnswer>),
    Campaign(Box<michaelmas_campaign::CampaignAnswer>),
}

/// An invasion takes a battle's.
#[derive(JsonSchema)]
#[schemars(untagged)]
pub(crate) enum AnyOrder {
    Battle(Box<<michaelmas_battle::Battle as Game>::Order>),
    Campaign(Box<<michaelmas_campaign::Campaign as Game>::Order>),
}
