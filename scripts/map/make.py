"""Makes content/maps/empire.toml from places.toml and natural-earth.json.

Usage: pip install -r requirements.txt; python make.py
"""

import json
import sys
import tomllib
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path
from typing import Any

import geometry
import shapely
from geometry import HEIGHT, TOLERANCE, WIDTH, Place, line, project, wandering
from shapely import LineString, Point, Polygon

HERE = Path(__file__).parent
MAP = HERE.parent.parent / "content" / "maps" / "empire.toml"
KINDS = ("tower", "castle", "town", "stronghold", "city")
# A player could not see that a shorter border is there.
SHORTEST_BORDER = 45
HEADER = """\
# Made by scripts/map/make.py from scripts/map/places.toml. Coast and rivers: Natural Earth (public domain).
name = "The Empire"
"""


@dataclass(frozen=True)
class Fortress:
    name: str
    area: str
    walls: int
    at: Place
    crossings: list[str]


def id_of(name: str) -> str:
    return unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower().replace(" ", "-")


def point(place: Sequence[float]) -> str:
    return f"[{round(place[0])}, {round(place[1])}]"


def points(way: LineString) -> str:
    corners = list(way.coords)[:-1] if way.is_closed else way.coords
    return '"' + " ".join(f"{round(x)},{round(y)}" for x, y in corners) + '"'


def names(ids: Iterable[str]) -> str:
    return json.dumps(list(ids))


def table(key: str, rows: Iterable[str]) -> str:
    return f"{key} = [\n" + "".join(f"  {row},\n" for row in rows) + "]\n"


class Empire:
    def __init__(self, places: dict[str, Any], earth: dict[str, Any]) -> None:
        self.places = places
        frame = shapely.box(0, 0, WIDTH, HEIGHT)
        land = shapely.union_all([shapely.make_valid(Polygon(line(coast))) for coast in earth["land"]])
        for sea in places["seas"].values():
            land -= Polygon(geometry.rounded(line([*sea, sea[0]])))
        land = shapely.set_precision((land & frame).simplify(TOLERANCE), 1)
        self.land = [piece for piece in shapely.get_parts(land) if piece.area > 500]
        self.rivers = {
            name: line(course + places["rivers"].get(name, [])).simplify(TOLERANCE)
            for name, course in earth["rivers"].items()
        }
        frontier = Polygon(wandering(line([*places["frontier"], places["frontier"][0]])))
        realm = max(shapely.get_parts(frontier & land), key=lambda piece: piece.area)
        divides = [wandering(line(divide)) for divide in places["divides"].values()]
        great_rivers = [self.rivers[name] for name in places["rivers"]]
        self.waters = {name: self.rivers[name].buffer(3) for name in places["rivers"]}
        seeds = {
            area: [project(place) for place in [*entry["fill"], *(row[1:3] for row in entry["fortresses"])]]
            for area, entry in places["areas"].items()
        }
        self.outlines = geometry.outlines(realm, great_rivers + divides, seeds)
        self.fortresses = [
            Fortress(name, area, walls, geometry.inside(self.outlines[area], project((east, north))), far)
            for area, entry in places["areas"].items()
            for name, east, north, walls, *far in entry["fortresses"]
        ]
        self.borders = self.find_borders()

    def edge(self, one: str, other: str) -> shapely.Geometry:
        return self.outlines[one].exterior & self.outlines[other].exterior

    def find_borders(self) -> dict[frozenset[str], str]:
        """What parts each pair of neighbours: "open", "mountains" or the name of a river."""
        barred = {frozenset(pair) for pairs in self.places["mountains"].values() for pair in pairs}
        borders = {}
        for one, other in combinations(self.outlines, 2):
            edge, pair = self.edge(one, other), frozenset((one, other))
            if edge.length == 0:
                continue
            rivers = (name for name, water in self.waters.items() if (edge & water).length > edge.length * 0.7)
            borders[pair] = "mountains" if pair in barred else next(rivers, "open")
            if borders[pair] == "open" and edge.length < SHORTEST_BORDER:
                print(f"{one} and {other} share only {edge.length / 4:.0f} km; move a fill", file=sys.stderr)
        for pair in barred - borders.keys():
            print(f"{sorted(pair)} have mountains but no border", file=sys.stderr)
        return borders

    def fortress_rows(self) -> Iterable[str]:
        for fortress in self.fortresses:
            place = f'name = "{fortress.name}", area = "{fortress.area}"'
            yield f'{{ {place}, kind = "{KINDS[fortress.walls - 1]}", at = {point(fortress.at)} }}'

    def crossing_rows(self) -> Iterable[str]:
        for fortress in self.fortresses:
            for far in fortress.crossings:
                if self.borders.get(frozenset((fortress.area, far))) not in self.waters:
                    print(f"no river parts {fortress.area} from {far}", file=sys.stderr)
                    continue
                at = shapely.shortest_line(self.edge(fortress.area, far), Point(fortress.at)).coords[0]
                between = names([fortress.area, far])
                yield f'{{ fortress = "{id_of(fortress.name)}", between = {between}, at = {point(at)} }}'

    def exit_rows(self) -> Iterable[str]:
        for name, way in self.places["exits"].items():
            at = shapely.shortest_line(self.outlines[way["area"]].exterior, Point(project(way["at"]))).coords[0]
            yield f'{{ name = "{name}", area = "{way["area"]}", at = {point(at)} }}'

    def sea_route_rows(self) -> Iterable[str]:
        places = {id_of(fortress.name): fortress.at for fortress in self.fortresses}
        for route in self.places["sea-routes"]:
            start, end = (places[port] for port in route["ports"])
            course = geometry.rounded(LineString([start, *map(project, route["by"]), end])).simplify(2)
            yield f"{{ ports = {names(route['ports'])}, course = {points(course)} }}"

    def beyond(self, area: str, border: str) -> list[str]:
        return [other for other in self.outlines if self.borders.get(frozenset((area, other))) == border]

    def area_table(self, area: str) -> str:
        entry, outline = self.places["areas"][area], self.outlines[area]
        rows = ["[[areas]]", f'name = "{entry["name"]}"', f'landscape = "{entry["landscape"]}"']
        if near := self.beyond(area, "open"):
            rows.append(f"borders = {names(near)}")
        if rivers := [f"{river} = {names(far)}" for river in self.waters if (far := self.beyond(area, river))]:
            rows.append(f"rivers = {{ {', '.join(rivers)} }}")
        if barred := self.beyond(area, "mountains"):
            rows.append(f"mountains = {names(barred)}")
        label = geometry.label_place(outline, [fortress.at for fortress in self.fortresses if fortress.area == area])
        return "\n".join([*rows, f"label = {point(label)}", f"outline = {points(outline.exterior)}", ""])

    def ranges(self) -> Iterable[tuple[str, LineString]]:
        for name, ridge in self.places["ranges"].items():
            yield name, wandering(line(ridge)).simplify(8)
        for name, pairs in self.places["mountains"].items():
            edges = [part for pair in pairs for part in shapely.get_parts(self.edge(*pair)) if part.length > 0]
            for ridge in shapely.get_parts(shapely.line_merge(shapely.MultiLineString(edges))):
                yield name, ridge.simplify(6)

    def drawing(self) -> str:
        land = shapely.union_all(self.land)
        rivers = []
        for name, course in self.rivers.items():
            is_great = name in self.places["rivers"]
            dry = max(shapely.get_parts(course & land.buffer(12)), key=lambda part: part.length)
            shown = points(dry if is_great else dry.simplify(4))
            rivers.append(f'{{ name = "{name}", major = {json.dumps(is_great)}, course = {shown} }}')
        lakes = [geometry.rounded(line([*lake, lake[0]])).simplify(1) for lake in self.places["lakes"].values()]
        labels = [
            f'{{ text = "{text}", kind = "{kind}", at = {point(project(at))} }}'
            for kind, texts in self.places["labels"].items()
            for text, at in texts.items()
        ]
        return "".join([
            f"[drawing]\nwidth = {WIDTH}\nheight = {HEIGHT}\n",
            table("labels", labels),
            table("ranges", (f'{{ name = "{name}", ridge = {points(ridge)} }}' for name, ridge in self.ranges())),
            table("rivers", rivers),
            table("lakes", map(points, lakes)),
            table("land", (points(piece.exterior) for piece in self.land)),
        ])

    def file(self) -> str:
        return "\n".join([
            HEADER,
            table("fortresses", self.fortress_rows()),
            table("crossings", self.crossing_rows()),
            table("sea-routes", self.sea_route_rows()),
            table("exits", self.exit_rows()),
            *map(self.area_table, self.outlines),
            self.drawing(),
        ])


if __name__ == "__main__":
    sources = tomllib.loads((HERE / "places.toml").read_text("utf-8"))
    MAP.write_text(Empire(sources, json.loads((HERE / "natural-earth.json").read_text())).file(), "utf-8")
