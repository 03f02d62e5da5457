//! The whole reign at the head of a campaign's report: each year's chronicle, with its map.

use maud::{Markup, html};
use michaelmas_campaign::CampaignAtlas;
use michaelmas_game::session::Session;

use super::campaign_map;
use crate::playable::Playable;

/// Nothing, until a year has ended.
pub(super) fn reign<G: Playable>(session: &Session<G>, atlas: &CampaignAtlas) -> Markup {
    let years = G::chronicle(session);
    html! {
        @if !years.is_empty() {
            h2 { "The chronicle" }
            p.note { "A ring marks a fief that was won in the year, and crossed swords a battle between houses." }
            @for year in &years {
                section.annal {
                    h3 { (year.heading()) }
                    @for paragraph in &year.paragraphs { p { (paragraph) } }
                    @if let Some(scene) = session.log().board_after(year.after).picture(None).campaign {
                        (campaign_map::draw(&scene, atlas, Some(year)))
                    }
                }
            }
            h2 { "Month by month" }
        }
    }
}
