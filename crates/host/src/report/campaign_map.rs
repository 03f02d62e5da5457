//! The campaign's map at the end of a month or a year, in SVG.

use maud::{Markup, html};
use michaelmas_campaign::{CampaignAtlas, CampaignScene, ChronicleYear, MapPoint};
use michaelmas_game::wording::thousands;

use super::points;

/// The drawing's width, whatever the map's, so that lines and letters keep their size.
const WIDTH: f64 = 800.0;

fn at(atlas: &CampaignAtlas, [x, y]: MapPoint) -> (f64, f64) {
    let scale = WIDTH / f64::from(atlas.drawing.width.max(1));
    (f64::from(x) * scale, f64::from(y) * scale)
}

/// What never changes, drawn once for every month's map to use. The styles are attributes, since not every browser
/// carries a style sheet into a used element.
pub(super) fn shared_drawing(atlas: &CampaignAtlas) -> Markup {
    let line = |line: &[MapPoint]| points(line.iter().map(|&point| at(atlas, point)), 1);
    html! {
        svg.shared aria-hidden="true" { defs { g #realm {
            g fill="#ddd0b0" { @for coast in &atlas.drawing.land { polygon points=(line(coast)) {} } }
            g fill="#f5ecd4" stroke="#b09a6c" stroke-width=".7" {
                @for area in &atlas.areas { polygon points=(line(&area.outline)) {} }
            }
            g fill="none" stroke="#6f9db5" stroke-width="1.8" {
                @for river in atlas.drawing.rivers.iter().filter(|it| it.major) {
                    polyline points=(line(&river.course)) {}
                }
            }
            g fill="#6b573a" font-size=(if atlas.areas.len() > 20 { 8 } else { 11 }) text-anchor="middle" {
                @for area in &atlas.areas {
                    @let (x, y) = at(atlas, area.label);
                    text x=(x.round()) y=(y.round()) { (area.name) }
                }
            }
        } } }
    }
}

/// A ring round each fief that was won in the year, and crossed swords for its battles.
fn deeds_of(year: &ChronicleYear, atlas: &CampaignAtlas) -> Markup {
    html! {
        @for (place, house) in year.houses.iter().enumerate() {
            @for fortress in atlas.fortresses.iter().filter(|fortress| house.won.contains(&fortress.id)) {
                @let (x, y) = at(atlas, fortress.at);
                circle.won.(format!("side{place}")) cx=(x.round()) cy=(y.round()) r="10" {}
            }
        }
        @for area in atlas.areas.iter().filter(|area| year.battles.contains(&area.id)) {
            @let (x, y) = at(atlas, area.label);
            path.swords d=(format!("M{x:.0} {y:.0}m-7 6l14 14m0 -14l-14 14m0 -6l6 6m8 -6l-6 6")) {
                title { "A battle" }
            }
        }
    }
}

pub(super) fn draw(scene: &CampaignScene, atlas: &CampaignAtlas, year: Option<&ChronicleYear>) -> Markup {
    let side = |id: &str| format!("side{}", scene.houses.iter().position(|house| house.id == id).unwrap_or(0));
    let fortresses = scene.fortresses.iter().filter_map(|held| {
        let fortress = atlas.fortresses.iter().find(|fortress| fortress.id == held.id)?;
        let (x, y) = at(atlas, fortress.at);
        let tower = format!("M{x:.0} {y:.0}m-4 4v-9h2v2h1v-2h2v2h1v-2h2v9z");
        Some(html! { path.flag.(side(held.holder.as_deref()?)) d=(tower) { title { (fortress.name) } } })
    });
    let in_field = || scene.armies.iter().filter(|army| army.abroad.is_none());
    let armies = in_field().enumerate().filter_map(|(place, army)| {
        let (x, y) = at(atlas, atlas.areas.iter().find(|area| area.id == army.area)?.label);
        let beside = in_field().take(place).filter(|other| other.area == army.area).count();
        let initial: String = army.house.chars().take(1).flat_map(char::to_uppercase).collect();
        Some(html! {
            g transform=(format!("translate({:.0} {:.0})", x + 17.0 * beside as f64, y + 3.0)) {
                title { (army.name) ": " (thousands(army.men)) " men" }
                path.flag.(side(&army.house)) d="M-8 0h16v9q0 8 -8 11q-8 -3 -8 -11z" {}
                text.initial y="13" { (initial) }
            }
        })
    });
    let height = at(atlas, [0, atlas.drawing.height]).1.round();
    html! {
        figure {
            svg.realm viewBox={ "0 0 " (WIDTH) " " (height) } role="img" aria-label="The map" {
                use href="#realm" {}
                @if let Some(year) = year { (deeds_of(year, atlas)) }
                @for piece in fortresses.chain(armies) { (piece) }
            }
            figcaption {
                @for house in &scene.houses {
                    p {
                        b.(side(&house.id)) { (house.name) }
                        ": " (thousands(house.treasury.0 - house.debt.0)) " marks, prestige " (house.prestige)
                    }
                }
            }
        }
    }
}
