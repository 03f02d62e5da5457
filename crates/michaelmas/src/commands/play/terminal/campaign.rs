//! The campaign's map, calendar and armies in text.

use michaelmas_campaign::{AtlasArea, AtlasBorderKind, CampaignAtlas, CampaignScene, SceneArmy, SceneHouse};
use michaelmas_campaign::{MapPoint, Month, Season};
use michaelmas_game::AwaitedKind;
use michaelmas_game::wording::thousands;

use super::canvas::Canvas;
use crate::output::{columns, row};

pub(super) fn draw(scene: &CampaignScene, atlas: &CampaignAtlas) -> String {
    let parts = [map(scene, atlas), calendar(scene), houses(scene), opportunities(scene), armies(scene)];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n")
}

fn map(scene: &CampaignScene, atlas: &CampaignAtlas) -> String {
    let corners = || atlas.areas.iter().flat_map(|area| area.outline.iter().chain([&area.label]));
    let span = |axis: usize| {
        let (low, high) =
            corners().fold((i32::MAX, i32::MIN), |(low, high), at| (low.min(at[axis]), high.max(at[axis])));
        (f64::from(low), (f64::from(high) - f64::from(low)).max(1.0))
    };
    let ((west, width), (north, height)) = (span(0), span(1));
    // Enough room for an area's name, whatever the number of areas.
    let columns = ((atlas.areas.len() as f64).sqrt() * 22.0).clamp(60.0, 118.0);
    let rows = (columns * height / width / 2.0).clamp(10.0, if atlas.areas.len() > 20 { 48.0 } else { 26.0 });
    let cell = |[x, y]: MapPoint| {
        (((f64::from(x) - west) / width * columns) as usize, ((f64::from(y) - north) / height * rows) as usize)
    };
    let area_at = |column: usize, row: usize| {
        let spot = [west + (column as f64 - 0.5) / columns * width, north + (row as f64 - 0.5) / rows * height];
        atlas.areas.iter().find(|area| is_inside(&area.outline, spot))
    };
    let (columns, rows) = (columns as usize + 1, rows as usize + 1);
    let grid: Vec<Vec<_>> = (0..=rows).map(|row| (0..=columns).map(|column| area_at(column, row)).collect()).collect();
    let mut canvas = Canvas::new(columns, rows, |column, row| {
        let here = grid[row + 1][column + 1];
        [grid[row + 1][column], grid[row][column + 1]]
            .into_iter()
            .find_map(|next| border(atlas, here, next))
            .unwrap_or(' ')
    });
    for crossing in atlas.borders.iter().filter_map(|border| border.crossing.as_ref()) {
        canvas.put(cell(crossing.at), '=');
    }
    let labels: Vec<_> = atlas.areas.iter().map(|area| canvas.label(cell(area.label), &area.id)).collect();
    for (area, (column, row)) in atlas.areas.iter().zip(labels) {
        canvas.label((column, row + 1), &pieces(scene, atlas, area));
    }
    let lines: Vec<_> = canvas.lines().map(|line| line.trim_end().to_owned()).collect();
    let key = "~ river   = crossing   ^ mountains   S a fortress of that house   [S1] its army";
    format!("{}\n{key}", lines.join("\n").trim_matches('\n'))
}

fn is_inside(outline: &[MapPoint], [x, y]: [f64; 2]) -> bool {
    let edges = outline.iter().zip(outline.iter().cycle().skip(1)).map(|(a, b)| (a.map(f64::from), b.map(f64::from)));
    let crosses = |(a, b): &([f64; 2], [f64; 2])| {
        (a[1] > y) != (b[1] > y) && x < a[0] + (y - a[1]) / (b[1] - a[1]) * (b[0] - a[0])
    };
    edges.filter(crosses).count() % 2 == 1
}

/// The mark between two cells, if they lie in different areas.
fn border(atlas: &CampaignAtlas, one: Option<&AtlasArea>, other: Option<&AtlasArea>) -> Option<char> {
    let ids = [one, other].map(|area| area.map(|area| &area.id));
    let border = || atlas.borders.iter().find(|it| ids.iter().all(|id| id.is_some_and(|id| it.between.contains(id))));
    (ids[0] != ids[1]).then(|| match border().map(|border| &border.kind) {
        Some(AtlasBorderKind::River) => '~',
        Some(AtlasBorderKind::Mountains) => '^',
        Some(AtlasBorderKind::Open) | None => '.',
    })
}

fn initial(house: &str) -> String {
    house.chars().take(1).flat_map(char::to_uppercase).collect()
}

/// The held fortresses and the armies in an area.
fn pieces(scene: &CampaignScene, atlas: &CampaignAtlas, area: &AtlasArea) -> String {
    let is_here = |id: &String| atlas.fortresses.iter().any(|fortress| fortress.id == *id && fortress.area == area.id);
    let holders = scene.fortresses.iter().filter(|it| is_here(&it.id)).filter_map(|it| it.holder.as_deref());
    let armies = scene.armies.iter().filter(|army| army.area == area.id && army.abroad.is_none());
    let armies = armies.map(|army| format!("[{}{}]", initial(&army.house), army.number));
    holders.map(initial).chain(armies).collect()
}

fn calendar(scene: &CampaignScene) -> String {
    let season = |season: Season, name: &str| {
        let short = |month: Month| month.to_string().chars().take(3).collect::<String>();
        let mark = |month: Month| {
            if month == scene.month { format!("[{}]", short(month).to_uppercase()) } else { short(month) }
        };
        let months: Vec<_> = Month::ALL.into_iter().filter(|month| month.season() == season).map(mark).collect();
        format!("{name}: {}", months.join(" "))
    };
    let seasons = [
        season(Season::Campaigning, "paid for"),
        season(Season::Extended, "win or pay"),
        season(Season::Winter, "winter"),
    ];
    format!("{}, of a game that ends in {}\n{}", scene.date, scene.last_date, seasons.join("  |  "))
}

fn houses(scene: &CampaignScene) -> String {
    let line = |house: &SceneHouse| {
        let held = scene.fortresses.iter().filter(|fortress| fortress.holder.as_ref() == Some(&house.id)).count();
        let task = scene.tasks.iter().zip(&house.progress).find(|(task, _)| Some(task.kind) == house.task);
        let notes = [
            house.resigned.then(|| "resigned".to_owned()),
            house.demoralised.then(|| "demoralised".to_owned()),
            task.map(|(task, &progress)| format!("task: {} (now {})", task.text, thousands(progress))),
        ];
        let (treasury, debt) = (thousands(house.treasury.0), thousands(house.debt.0));
        let notes: Vec<_> = notes.into_iter().flatten().collect();
        row![house.id, treasury, debt, held, house.allies.len(), house.prestige, notes.join(", ")]
    };
    let heading = row!["House", "Treasury", "Debt", "Fortresses", "Allies", "Prestige", ""];
    columns(&[heading].into_iter().chain(scene.houses.iter().map(line)).collect::<Vec<_>>())
}

fn opportunities(scene: &CampaignScene) -> String {
    let rows = scene.opportunities.iter().map(|card| row![card.id, card.area, card.name]);
    let rows: Vec<_> =
        [row!["Opportunity", "In", "(type opportunities for the terms)"]].into_iter().chain(rows).collect();
    if scene.opportunities.is_empty() { String::new() } else { columns(&rows) }
}

fn armies(scene: &CampaignScene) -> String {
    let line = |army: &SceneArmy| {
        let notes = [
            Some(format!("under {}", army.commanders.join(" and "))),
            army.besieging.as_ref().map(|fortress| format!("besieging {fortress}")),
            army.abroad.as_ref().map(|_| "abroad".to_owned()),
            (army.reserve || army.shelter.is_some() || army.objective.is_some()).then(|| army.place.clone()),
            army.wintering.then(|| "in winter quarters".to_owned()),
            army.success.then(|| "a success this month".to_owned()),
        ];
        let (knights, notes): (_, Vec<_>) = (army.troops.knights, notes.into_iter().flatten().collect());
        row![army.id, army.area, knights, thousands(army.men - knights), thousands(army.rate.0), notes.join(", ")]
    };
    let heading = row!["Army", "In", "Knights", "Mercenaries", "Rate", ""];
    let rows: Vec<_> = [heading].into_iter().chain(scene.armies.iter().map(line)).collect();
    if scene.armies.is_empty() { String::new() } else { columns(&rows) }
}

/// What each of a house's armies will owe. At the month's end the prompt says so itself.
pub(super) fn warning(scene: &CampaignScene, house: &str) -> Option<String> {
    let is_month_end = scene.question.as_ref().is_some_and(|question| question.kind == AwaitedKind::Disband);
    let armies = scene.armies.iter().filter(|army| army.house == house && !is_month_end);
    let lines: Vec<_> = armies.map(|army| format!("! {} {}.", army.id, army.outlook)).collect();
    (!lines.is_empty()).then(|| lines.join("\n"))
}
