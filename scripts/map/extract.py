"""Cuts the coast and rivers of central Europe out of Natural Earth's 10m shapefiles.

Usage: python extract.py FOLDER, where FOLDER holds ne_10m_land and ne_10m_rivers_lake_centerlines.
Debian's libmagics++-data has both under usr/share/magics/10m. Writes natural-earth.json beside this file.
"""

import json
import math
import sys
from pathlib import Path

import shapefile
import shapely
from shapely.geometry import shape

Place = tuple[float, float]

BOUNDS = (-4.0, 44.0, 26.0, 57.0)
TOLERANCE = 0.008
SMALLEST_ISLAND = 0.004
# Our name: Natural Earth's names for its stretches, and a place near its source.
RIVERS: dict[str, tuple[list[str], Place]] = {
    "Rhine": (["Rhein", "Rhin (Rhein)", "Rhine", "Waal"], (8.7, 46.6)),
    "Danube": (["Donau (Danube)", "Danube"], (8.2, 48.1)),
    "Elbe": (["Elbe"], (15.6, 50.7)),
    "Weser": (["Weser"], (11.0, 50.5)),
    "Main": (["Main"], (11.5, 49.9)),
    "Oder": (["Oder"], (17.6, 49.7)),
    "Moselle": (["Mosel"], (6.9, 48.0)),
    "Meuse": (["Meuse", "Maas"], (5.6, 48.0)),
    "Ems": (["Ems"], (8.8, 51.9)),
    "Inn": (["Inn"], (9.75, 46.4)),
    "Vltava": (["Vitava"], (13.6, 49.0)),
    "Morava": (["Morava"], (16.8, 50.2)),
    "Scheldt": (["Schelde (Steldt)"], (3.3, 50.0)),
    "Seine": (["Seine"], (4.7, 47.5)),
    "Vistula": (["Vistula"], (18.9, 49.6)),
    "Warta": (["Warta"], (19.5, 50.5)),
}


def chain(stretches: list[list[Place]], source: Place) -> list[Place]:
    """Joins stretches end to end from the source, leaving out side arms."""
    course: list[Place] = []
    left = [way for stretch in stretches for way in (stretch, stretch[::-1]) if math.dist(way[0], way[-1]) > 0.02]
    while left:
        end = course[-1] if course else source
        nearest = min(left, key=lambda way: math.dist(way[0], end))
        if math.dist(nearest[0], end) > 0.35:
            break
        course += nearest
        left = [way for way in left if min(math.dist(nearest[0], way[0]), math.dist(nearest[0], way[-1])) > 0.01]
    return course


def rounded(line: shapely.LineString) -> list[Place]:
    return [(round(x, 3), round(y, 3)) for x, y in line.simplify(TOLERANCE).coords]


def main(folder: Path) -> None:
    frame = shapely.box(*BOUNDS)
    shapes = shapefile.Reader(folder / "ne_10m_land").iterShapes(bbox=BOUNDS)
    pieces = [shapely.clip_by_rect(shape(piece), *BOUNDS) for piece in shapes if piece.points]
    land = shapely.union_all(shapely.make_valid(pieces))
    coasts = [rounded(piece.exterior) for piece in shapely.get_parts(land & frame) if piece.area > SMALLEST_ISLAND]

    reader = shapefile.Reader(folder / "ne_10m_rivers_lake_centerlines", encoding="latin1")
    records = list(reader.iterShapeRecords(bbox=BOUNDS))
    rivers = {}
    for name, (names, source) in RIVERS.items():
        lines = [shape(record.shape) for record in records if record.shape.points and record.record["name"] in names]
        stretches = [list(part.coords) for part in shapely.get_parts(lines)]
        rivers[name] = rounded(shapely.LineString(chain(stretches, source)))

    extract = json.dumps({"land": coasts, "rivers": rivers}, separators=(",", ":"))
    Path(__file__).with_name("natural-earth.json").write_text(extract + "\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
