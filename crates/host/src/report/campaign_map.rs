//! The campaign's map at the end of a month, in SVG.

use michaelmas_campaign::{CampaignAtlas, CampaignScene, MapPoint, SceneHouse};
use michaelmas_game::wording::{markup, thousands};

use super::points;

/// The drawing's width, whatever the map's, so that lines and letters keep their size.
const WIDTH: f64 = 800.0;

fn at(atlas: &CampaignAtlas, [x, y]: MapPoint) -> (f64, f64) {
    let scale = WIDTH / f64::from(atlas.drawing.width.max(1));
    (f64::from(x) * scale, f64::from(y) * scale)
}

/// What never changes, drawn once for every month's map to use. The styles are attributes, since not every browser
/// carries a style sheet into a used element.
pub(super) fn shared_drawing(atlas: &CampaignAtlas) -> String {
    let shape =
        |tag: &str, line: &[MapPoint]| format!("<{tag} points='{}'/>", points(line.iter().map(|&it| at(atlas, it)), 1));
    let land: String = atlas.drawing.land.iter().map(|coast| shape("polygon", coast)).collect();
    let areas: String = atlas.areas.iter().map(|area| shape("polygon", &area.outline)).collect();
    let rivers: String =
        atlas.drawing.rivers.iter().filter(|it| it.major).map(|it| shape("polyline", &it.course)).collect();
    let name = |area: &michaelmas_campaign::AtlasArea| {
        let (x, y) = at(atlas, area.label);
        format!("<text x={x:.0} y={y:.0}>{}</text>", markup(&area.name))
    };
    format!(
        "<svg class=shared aria-hidden=true><defs><g id=realm><g fill=#ddd0b0>{land}</g>\
         <g fill=#f5ecd4 stroke=#b09a6c stroke-width=.7>{areas}</g><g fill=none stroke=#6f9db5 stroke-width=1.8>{rivers}</g>\
         <g fill=#6b573a font-size={} text-anchor=middle>{}</g></g></defs></svg>",
        if atlas.areas.len() > 20 { 8 } else { 11 },
        atlas.areas.iter().map(name).collect::<String>(),
    )
}

pub(super) fn draw(scene: &CampaignScene, atlas: &CampaignAtlas) -> String {
    let side = |id: &str| scene.houses.iter().position(|house| house.id == id).unwrap_or(0);
    let initial = |id: &str| markup(&id.chars().take(1).flat_map(char::to_uppercase).collect::<String>());
    let fortresses = scene.fortresses.iter().filter_map(|held| {
        let fortress = atlas.fortresses.iter().find(|fortress| fortress.id == held.id)?;
        let ((x, y), holder) = (at(atlas, fortress.at), held.holder.as_deref()?);
        let (tower, name) = (format!("M{x:.0} {y:.0}m-4 4v-9h2v2h1v-2h2v2h1v-2h2v9z"), markup(&fortress.name));
        Some(format!("<path class='flag side{}' d='{tower}'><title>{name}</title></path>", side(holder)))
    });
    let in_field = || scene.armies.iter().filter(|army| army.abroad.is_none());
    let armies = in_field().enumerate().filter_map(|(place, army)| {
        let (x, y) = at(atlas, atlas.areas.iter().find(|area| area.id == army.area)?.label);
        let beside = in_field().take(place).filter(|other| other.area == army.area).count();
        Some(format!(
            "<g transform='translate({:.0} {:.0})'><title>{}: {} men</title>\
             <path class='flag side{}' d='M-8 0h16v9q0 8 -8 11q-8 -3 -8 -11z'/><text class=initial y=13>{}</text></g>",
            x + 17.0 * beside as f64,
            y + 3.0,
            markup(&army.name),
            thousands(army.men),
            side(&army.house),
            initial(&army.house),
        ))
    });
    let key = |house: &SceneHouse| {
        let (marks, name) = (thousands(house.treasury.0 - house.debt.0), markup(&house.name));
        format!("<p><b class=side{}>{name}</b>: {marks} marks, prestige {}</p>", side(&house.id), house.prestige)
    };
    format!(
        "<figure><svg class=realm viewBox='0 0 {WIDTH} {:.0}' role=img aria-label='The map'><use href=#realm />{}</svg>\
         <figcaption>{}</figcaption></figure>",
        at(atlas, [0, atlas.drawing.height]).1,
        fortresses.chain(armies).collect::<String>(),
        scene.houses.iter().map(key).collect::<String>(),
    )
}
