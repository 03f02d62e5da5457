"""Draws areas: land cut into banks by rivers and watersheds, and each bank shared out among its areas."""

import math
import random
from collections.abc import Iterable, Sequence

import shapely
from shapely import LineString, MultiPoint, Point, Polygon
from shapely.geometry.base import BaseGeometry

Place = tuple[float, float]

WIDTH, HEIGHT = 6800, 4480
EARTH_RADIUS = 6371 * 4  # One unit is 250 m.
CENTRE = (10.8, 50.55)
# Wavelength and height of the waves that make a ruled line wander.
WAVES = [(430, 20), (310, 16), (190, 10), (130, 7), (83, 4.5), (57, 3), (41, 2)]
TOLERANCE = 2.2


def project(place: Sequence[float]) -> Place:
    """Lambert's azimuthal equal-area projection, with y running south."""
    east, north, middle = math.radians(place[0] - CENTRE[0]), math.radians(place[1]), math.radians(CENTRE[1])
    nearness = math.sin(middle) * math.sin(north) + math.cos(middle) * math.cos(north) * math.cos(east)
    scale = EARTH_RADIUS * math.sqrt(2 / (1 + nearness))
    up = math.cos(middle) * math.sin(north) - math.sin(middle) * math.cos(north) * math.cos(east)
    return WIDTH / 2 + scale * math.cos(north) * math.sin(east), HEIGHT / 2 - scale * up


def line(places: Iterable[Sequence[float]]) -> LineString:
    return LineString([project(place) for place in places])


def rounded(way: LineString) -> LineString:
    """Cuts corners twice, by Chaikin's rule, and keeps the ends."""
    points = list(way.coords)
    for _ in range(2):
        cuts = [
            (ax + (bx - ax) * share, ay + (by - ay) * share)
            for (ax, ay), (bx, by) in zip(points, points[1:])
            for share in (0.25, 0.75)
        ]
        points = [points[0], *cuts, points[-1]]
    return LineString(points)


def wandering(way: LineString) -> LineString:
    """Bends a line. Each wave is a shear, so lines that met still meet and no others come to cross."""
    points = list(rounded(way).segmentize(9).coords)
    rng = random.Random(1250)
    for length, height in WAVES:
        heading = rng.uniform(0, math.pi)
        for angle in (heading, heading + math.pi / 2):
            dx, dy, phase = math.cos(angle), math.sin(angle), rng.uniform(0, math.tau)
            shifts = [height * math.sin((x * dx + y * dy) * math.tau / length + phase) for x, y in points]
            points = [(x - dy * shift, y + dx * shift) for (x, y), shift in zip(points, shifts)]
    return LineString(points).simplify(TOLERANCE)


def faces(lines: Sequence[BaseGeometry]) -> list[Polygon]:
    """The pieces that lines enclose, with corners on whole units."""
    return list(shapely.polygonize(shapely.get_parts(shapely.union_all(lines, grid_size=1))).geoms)


def inner_borders(bank: Polygon, seeds: dict[str, list[Place]]) -> list[BaseGeometry]:
    """Lines that give each area the part of the bank nearest to its seeds."""
    owners = [(area, seed) for area, places in seeds.items() for seed in places]
    frame = bank.envelope.buffer(300, join_style="mitre")
    cells = shapely.voronoi_polygons(MultiPoint([seed for _, seed in owners]), extend_to=frame, ordered=True).geoms
    shares = [shapely.union_all([cell for cell, (owner, _) in zip(cells, owners) if owner == area]) for area in seeds]
    edges = shapely.line_merge(shapely.union_all([share.boundary for share in shares]) & frame.buffer(-10))
    # They run a little past the bank, so that they surely cut its edge.
    return [wandering(edge) & bank.buffer(1.5) for edge in shapely.get_parts(edges) if not edge.is_empty]


def outlines(realm: Polygon, cuts: list[LineString], seeds: dict[str, list[Place]]) -> dict[str, Polygon]:
    """An outline for each area. Neighbours share their corners exactly."""
    found: dict[str, Polygon] = {}
    lines: list[BaseGeometry] = []
    banks: list[tuple[Polygon, list[str]]] = []
    for bank in faces([realm.exterior, *cuts]):
        own = {area: places for area, places in seeds.items() if bank.contains(Point(places[0]))}
        if own:
            banks.append((bank, list(own)))
            lines += [bank.exterior, *(inner_borders(bank, own) if len(own) > 1 else [])]
    pieces = faces(lines)
    for bank, areas in banks:
        left = [piece for piece in pieces if bank.contains(piece.representative_point())]
        for area in areas:
            found[area] = next(piece for piece in left if piece.contains(Point(seeds[area][0])))
            left.remove(found[area])
        # A bend of a river or the coast can cut a piece off from its seeds. It joins its closest neighbour.
        while left:
            pairs = [(piece, area) for piece in left for area in areas]
            piece, area = max(pairs, key=lambda pair: (pair[0] & found[pair[1]]).length)
            if (piece & found[area]).length == 0:
                break
            found[area] |= piece
            left.remove(piece)
    return {area: found[area] for area in seeds}


def inside(outline: Polygon, place: Place) -> Place:
    """The nearest place safely within an outline, for a town that the coarse river leaves on the wrong bank."""
    return shapely.shortest_line(outline.buffer(-8), Point(place)).coords[0]


def label_place(outline: Polygon, towns: list[Place]) -> Place:
    """The middle of the largest room that the towns leave."""
    room = outline - MultiPoint(towns).buffer(30)
    return shapely.maximum_inscribed_circle(room, 2).coords[0]
