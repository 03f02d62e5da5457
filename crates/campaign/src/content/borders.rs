//! C17: a map's borders and crossings, and whether armies can get everywhere by them.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use michaelmas_game::content::reading::{Reading, tidy_name};
use michaelmas_game::near;

use super::map_file::{AreaEntry, CrossingEntry, MapFile};
use super::map_reader::{pair, point};
use super::names::{self, Word};
use crate::{AreaId, Border, BorderKind, Crossing, Map};

/// Each border once, if both its areas list it alike.
pub(super) fn read(reading: &mut Reading<'_>, map: &Map, file: &MapFile) -> Vec<Border> {
    let mut listed = BTreeMap::new();
    for (area, entry) in map.area_ids().zip(&file.areas) {
        for (word, kind) in neighbours(reading, entry) {
            let Some(other) = names::area(reading, map, word) else { continue };
            let (name, other_name) = (&map[area].name, &map[other].name);
            match listed.entry([area, other]) {
                _ if other == area => reading.refuse(word.span(), format!("{name} cannot border on itself")),
                Entry::Occupied(_) => reading.refuse(word.span(), format!("{name} lists {other_name} twice")),
                Entry::Vacant(place) => _ = place.insert((word, kind)),
            }
        }
    }
    let mut borders = Vec::new();
    for (&[area, other], (word, kind)) in &listed {
        let (name, other_name, what) = (&map[area].name, &map[other].name, parted_by(kind));
        match listed.get(&[other, area]).map(|(_, back)| parted_by(back)) {
            None => reading.refuse(
                word.span(),
                format!("one-way border: {name} lists {other_name}, but {other_name} does not list {name}"),
            ),
            Some(_) if other < area => {}
            Some(back) if near::id_of(&back) != near::id_of(&what) => reading.refuse(
                word.span(),
                format!("one-way border: {name} has {what} toward {other_name}, but {other_name} has {back}"),
            ),
            Some(_) => borders.push(Border { between: [area, other], kind: kind.clone() }),
        }
    }
    if reading.faults.0.is_empty() {
        for entry in &file.crossings {
            add_crossing(reading, map, &mut borders, entry);
        }
    }
    borders
}

fn neighbours<'a>(reading: &mut Reading<'_>, entry: &'a AreaEntry) -> Vec<(&'a Word, BorderKind)> {
    let mut found: Vec<_> = entry.borders.iter().map(|word| (word, BorderKind::Open)).collect();
    for (river, words) in &entry.rivers {
        let name = reading.keep(words.first().unwrap_or(&entry.name).span(), tidy_name(river)).unwrap_or_default();
        found.extend(words.iter().map(|word| (word, BorderKind::River { name: name.clone(), crossing: None })));
    }
    found.extend(entry.mountains.iter().map(|word| (word, BorderKind::Mountains)));
    found
}

fn parted_by(kind: &BorderKind) -> String {
    match kind {
        BorderKind::Open => "open country".into(),
        BorderKind::River { name, .. } => format!("the {name}"),
        BorderKind::Mountains => "mountains".into(),
    }
}

fn add_crossing(reading: &mut Reading<'_>, map: &Map, borders: &mut [Border], entry: &CrossingEntry) -> Option<()> {
    let [one, other] = pair(reading, "areas", &entry.between)?.map(|word| names::area(reading, map, word));
    let mut banks = [one?, other?];
    let between = format!("between {} and {}", map[banks[0]].name, map[banks[1]].name);
    let span = entry.between.span();
    let word = entry.fortress.as_ref().ok_or(format!("the crossing {between} has no fortress; it must belong to one"));
    let word = reading.keep(span.clone(), word)?;
    let fortress = names::fortress(reading, map, word)?;
    if !banks.contains(&map[fortress].area) {
        let (name, area) = (&map[fortress].name, &map[map[fortress].area].name);
        reading
            .refuse(word.span(), format!("the crossing {between} has no fortress on its banks: {name} is in {area}"));
    }
    banks.sort();
    match borders.iter_mut().find(|border| border.between == banks).map(|border| &mut border.kind) {
        Some(BorderKind::River { crossing: Some(_), .. }) => {
            reading.refuse(span, format!("there is a crossing {between} already"));
        }
        Some(BorderKind::River { crossing, .. }) => {
            *crossing = Some(Crossing { fortress, at: point(reading, &entry.at) });
        }
        _ => reading.refuse(span, format!("there is no river {between} to cross")),
    }
    Some(())
}

/// Notes each area that is cut off from the greater part of the map. `words` are the areas' names in the file.
///
/// Sea routes do not count, because a beaten army falls back by land.
pub(super) fn check_reach<'a>(reading: &mut Reading<'_>, map: &Map, words: impl Iterator<Item = &'a Word>) {
    let are_joined = |one: AreaId, other: AreaId| map.distance(one, other) < u8::MAX;
    let cut_off_from = |start: &AreaId| map.area_ids().filter(|&area| !are_joined(*start, area)).count();
    let Some(heart) = map.area_ids().min_by_key(cut_off_from) else { return };
    for (area, word) in map.area_ids().zip(words).filter(|(area, _)| !are_joined(heart, *area)) {
        let (name, start) = (&map[area].name, &map[heart].name);
        reading.refuse(word.span(), format!("{name} cannot be reached from {start} by open borders and crossings"));
    }
}
