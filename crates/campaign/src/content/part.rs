//! A scenario's own part of a larger map.

use crate::{AreaId, Border, BorderKind, FortressId, Map, MapDrawing, MapPoint};

/// The map of these areas alone, in this order, on a sheet cut to fit them.
pub(super) fn of(whole: &Map, areas: &[AreaId]) -> Map {
    let area = |old: AreaId| areas.iter().position(|&kept| kept == old).map(|place| AreaId(place as u16));
    let fortresses: Vec<_> = whole.fortress_ids().filter(|&old| areas.contains(&whole[old].area)).collect();
    let fortress = |old: FortressId| fortresses.iter().position(|&kept| kept == old).map(|at| FortressId(at as u16));

    let mut map = Map { name: whole.name.clone(), drawing: whole.drawing.clone(), ..Map::default() };
    map.areas = areas.iter().map(|&old| whole[old].clone()).collect();
    map.fortresses = kept(&whole.fortresses, |kept| area(kept.area).map(|new| kept.area = new));
    map.exits = kept(&whole.exits, |kept| area(kept.area).map(|new| kept.area = new));
    map.sea_routes = kept(&whole.sea_routes, |route| {
        route.ports = [fortress(route.ports[0])?, fortress(route.ports[1])?];
        Some(())
    });
    map.borders = kept(&whole.borders, |Border { between, kind }| {
        *between = [area(between[0])?, area(between[1])?];
        if let BorderKind::River { crossing: Some(crossing), .. } = kind {
            crossing.fortress = fortress(crossing.fortress)?;
        }
        Some(())
    });
    cut_sheet(&mut map);
    map
}

/// Copies of the items that `renumber` can carry over.
fn kept<T: Clone>(items: &[T], renumber: impl Fn(&mut T) -> Option<()>) -> Vec<T> {
    items.iter().cloned().filter_map(|mut item| renumber(&mut item).map(|()| item)).collect()
}

/// The least and the greatest corner of the box round some places.
fn bounds<'a>(points: impl IntoIterator<Item = &'a MapPoint>) -> [MapPoint; 2] {
    let widen = |[[west, north], [east, south]]: [MapPoint; 2], &[x, y]: &MapPoint| {
        [[west.min(x), north.min(y)], [east.max(x), south.max(y)]]
    };
    points.into_iter().fold([[i32::MAX; 2], [i32::MIN; 2]], widen)
}

fn cut_sheet(map: &mut Map) {
    let [[west, north], [east, south]] = bounds(map.areas.iter().flat_map(|area| &area.outline));
    // Screens are wide, so more is left at the sides.
    let margin = (east - west).max(south - north) / 12;
    let (west, east) = ((west - 4 * margin).max(0), (east + 4 * margin).min(map.drawing.width));
    let (north, south) = ((north - margin).max(0), (south + margin).min(map.drawing.height));
    let shows = |points: &[MapPoint]| {
        let [least, greatest] = bounds(points);
        least[0] <= east && west <= greatest[0] && least[1] <= south && north <= greatest[1]
    };

    let MapDrawing { width, height, land, lakes, rivers, ranges, labels } = &mut map.drawing;
    (*width, *height) = ((east - west).max(1), (south - north).max(1));
    land.retain(|outline| shows(outline));
    lakes.retain(|outline| shows(outline));
    rivers.retain(|river| shows(&river.course));
    ranges.retain(|range| shows(&range.ridge));
    labels.retain(|label| shows(&[label.at]));

    let crossings = map.borders.iter_mut().filter_map(|border| match &mut border.kind {
        BorderKind::River { crossing, .. } => crossing.as_mut().map(|crossing| &mut crossing.at),
        _ => None,
    });
    let points = (land.iter_mut().chain(lakes).flatten())
        .chain(rivers.iter_mut().flat_map(|river| &mut river.course))
        .chain(ranges.iter_mut().flat_map(|range| &mut range.ridge))
        .chain(labels.iter_mut().map(|label| &mut label.at))
        .chain(map.areas.iter_mut().flat_map(|area| area.outline.iter_mut().chain([&mut area.label])))
        .chain(map.fortresses.iter_mut().map(|fortress| &mut fortress.at))
        .chain(map.sea_routes.iter_mut().flat_map(|route| &mut route.course))
        .chain(map.exits.iter_mut().map(|exit| &mut exit.at))
        .chain(crossings);
    for [x, y] in points {
        (*x, *y) = (*x - west, *y - north);
    }
}
