//! From a map's file to a [`Map`].

use michaelmas_game::content::reading::Reading;
use michaelmas_game::content::{Faults, Source, Spanned};
use michaelmas_game::near;

use super::borders;
use super::map_file::{DrawingEntry, MapFile, SeaRouteEntry};
use super::names::{self, Word, at_most, named};
use crate::{Area, Exit, Fortress, Map, MapDrawing, MapLabel, MapPoint, MapRange, MapRiver, Named, Revenue, SeaRoute};

pub(super) const MOST_AREAS: usize = 200;
pub(super) const MOST_FORTRESSES: usize = 500;
/// Of sea routes, and of exits.
const MOST_WAYS: usize = 100;
/// No place lies further than this from the sheet's corner.
const FURTHEST: i32 = 100_000;

impl Map {
    /// Reads and checks a map. Its fortresses bring no revenue until a scenario gives them some.
    pub fn read(source: &Source) -> Result<Map, Faults> {
        let file: MapFile = source.toml()?;
        let reading = &mut Reading::of(source);
        check_lists(reading, &file)?;

        let mut map =
            Map { name: reading.name(&file.name), drawing: drawing(reading, &file.drawing), ..Map::default() };
        for entry in &file.areas {
            let Named { id, name } = named(reading, &entry.name);
            let (outline, label) = (line(reading, &entry.outline, 3), point(reading, &entry.label));
            map.areas.push(Area { id, name, landscape: entry.landscape, outline, label });
        }
        for entry in &file.fortresses {
            let Named { id, name } = named(reading, &entry.name);
            let (area, at) = (names::area(reading, &map, &entry.area).unwrap_or_default(), point(reading, &entry.at));
            map.fortresses.push(Fortress { id, name, area, at, kind: entry.kind, revenue: Revenue::default() });
        }
        for entry in &file.exits {
            let Named { id, name } = named(reading, &entry.name);
            let (area, at) = (names::area(reading, &map, &entry.area).unwrap_or_default(), point(reading, &entry.at));
            map.exits.push(Exit { id, name, area, at });
        }
        reading.so_far()?;

        map.sea_routes = file.sea_routes.iter().filter_map(|entry| sea_route(reading, &map, entry)).collect();
        map.borders = borders::read(reading, &map, &file);
        reading.so_far()?;
        borders::check_reach(reading, &map, file.areas.iter().map(|area| &area.name));
        reading.so_far().map(|()| map)
    }
}

fn check_lists(reading: &mut Reading<'_>, file: &MapFile) -> Result<(), Faults> {
    if file.areas.is_empty() {
        reading.refuse(file.name.span(), "the map has no areas");
    }
    let areas = file.areas.iter().map(|area| &area.name);
    let fortresses = file.fortresses.iter().map(|fortress| &fortress.name);
    let exits = file.exits.iter().map(|exit| &exit.name);
    at_most(reading, MOST_AREAS, "areas", areas.clone());
    at_most(reading, MOST_FORTRESSES, "fortresses", fortresses.clone());
    at_most(reading, MOST_WAYS, "exits", exits.clone());
    at_most(reading, MOST_WAYS, "sea routes", file.sea_routes.iter().filter_map(|route| route.ports.get_ref().first()));
    reading.distinct("area name", areas);
    reading.distinct("fortress name", fortresses);
    reading.distinct("exit name", exits);
    reading.so_far()
}

/// The two words of a list that must have just two.
pub(super) fn pair<'a>(reading: &mut Reading<'_>, what: &str, words: &'a Spanned<Vec<Word>>) -> Option<[&'a Word; 2]> {
    match words.get_ref().as_slice() {
        [one, other] => Some([one, other]),
        more => reading.keep(words.span(), Err(format!("name two {what} here, not {}", more.len()))),
    }
}

fn sea_route(reading: &mut Reading<'_>, map: &Map, entry: &SeaRouteEntry) -> Option<SeaRoute> {
    let [one, other] = pair(reading, "ports", &entry.ports)?.map(|port| names::fortress(reading, map, port));
    let ports = [one?, other?];
    let [here, there] = ports.map(|port| map[port].area);
    if here == there {
        reading.refuse(entry.ports.span(), format!("both ports are in {}; a voyage must leave it", map[here].name));
    }
    Some(SeaRoute { ports, course: entry.course.as_ref().map_or(Vec::new(), |course| line(reading, course, 2)) })
}

fn drawing(reading: &mut Reading<'_>, entry: &DrawingEntry) -> MapDrawing {
    let mut drawing = MapDrawing {
        width: reading.within("width", &entry.width, 1..=FURTHEST),
        height: reading.within("height", &entry.height, 1..=FURTHEST),
        land: entry.land.iter().map(|outline| line(reading, outline, 3)).collect(),
        lakes: entry.lakes.iter().map(|outline| line(reading, outline, 3)).collect(),
        ..MapDrawing::default()
    };
    for river in &entry.rivers {
        let (name, course) = (reading.name(&river.name), line(reading, &river.course, 2));
        drawing.rivers.push(MapRiver { name, major: river.major, course });
    }
    for range in &entry.ranges {
        drawing.ranges.push(MapRange { name: reading.name(&range.name), ridge: line(reading, &range.ridge, 2) });
    }
    for label in &entry.labels {
        let (text, at) = (reading.name(&label.text), point(reading, &label.at));
        drawing.labels.push(MapLabel { text, kind: label.kind, at });
    }
    drawing
}

fn on_sheet(point: MapPoint) -> Result<MapPoint, String> {
    if point.iter().all(|part| (-FURTHEST..=FURTHEST).contains(part)) {
        return Ok(point);
    }
    Err(format!("the place {},{} is too far off: x and y must be from -{FURTHEST} to {FURTHEST}", point[0], point[1]))
}

pub(super) fn point(reading: &mut Reading<'_>, point: &Spanned<MapPoint>) -> MapPoint {
    reading.keep(point.span(), on_sheet(*point.get_ref())).unwrap_or_default()
}

fn line(reading: &mut Reading<'_>, text: &Word, fewest: usize) -> Vec<MapPoint> {
    let numbers = text.get_ref().split(|c: char| c.is_whitespace() || c == ',').filter(|number| !number.is_empty());
    let whole = |number: &str| number.parse().map_err(|_| format!("{} is not a whole number", near::quoted(number)));
    let points = numbers.map(whole).collect::<Result<Vec<i32>, _>>().and_then(|numbers| match numbers.as_chunks() {
        (_, [odd]) => Err(format!("the last place has an x, {odd}, but no y")),
        (points, _) if points.len() < fewest => Err(format!("this needs {fewest} places or more, each written x,y")),
        (points, _) => points.iter().copied().map(on_sheet).collect(),
    });
    reading.keep(text.span(), points).unwrap_or_default()
}
