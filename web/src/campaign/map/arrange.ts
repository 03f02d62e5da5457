/** Where every piece and name stands at one zoom, in screen pixels from the map's corner. */
import type { AtlasFortress, CampaignAtlas, Month, SceneArmy, SceneOpportunity } from '../../api/types';
import type { Realm } from '../realm';
import { along, boxAround, distance, encloses, gridWithin, type Point } from './geometry';
import { around, Room, textWidth } from './layout';
import { TOWNS } from './towns';

export const BANNER = { width: 66, height: 28 };
export const SEAL = 27;
export const SIGNPOST = 30;
export const TERMS = { width: 62, height: 16 };
const SPACING = 0.1;

export interface Name {
  key: string;
  kind: 'area' | 'town' | 'exit' | 'sea' | 'land' | 'river';
  lines: string[];
  at: Point;
  size: number;
  turn?: number;
}

export interface Arrangement {
  /** How large the fortresses are drawn. */
  scale: number;
  /** The same for the pieces that lie on the map. */
  pieces: number;
  towns: { fortress: AtlasFortress; at: Point }[];
  /** The label of each place that is to yield. */
  terms: { fortress: string; month: Month; at: Point }[];
  crossings: { fortress: string; at: Point; turn: number }[];
  seals: { opportunity: SceneOpportunity; at: Point; from: Point }[];
  banners: { army: SceneArmy; at: Point }[];
  /** For each area that an army may march to. */
  signposts: Map<string, Point>;
  names: Name[];
}

const spotsByAtlas = new WeakMap<CampaignAtlas, Map<string, Point[]>>();

/** Places inside an area, the nearest to its heart first. */
function spotsIn(atlas: CampaignAtlas, area: string): Point[] {
  let spots = spotsByAtlas.get(atlas);
  if (!spots) {
    const inside = atlas.areas.map(({ id, outline, label }): [string, Point[]] => {
      const isInland = ([x, y]: Point) => [-45, 45].every((off) => encloses(outline, [x + off, y]));
      const grid = gridWithin(outline, 30).filter(isInland);
      return [id, [label, ...grid.sort((a, b) => distance(a, label) - distance(b, label))]];
    });
    spotsByAtlas.set(atlas, (spots = new Map(inside)));
  }
  return spots.get(area) ?? [];
}

const within = (value: number, least: number, most: number) => Math.min(Math.max(value, least), most);

export function arrange(realm: Realm, zoom: number, destinations: string[], withNames: boolean): Arrangement {
  const { atlas, scene } = realm;
  const room = new Room();
  const px = ([x, y]: Point): Point => [x * zoom, y * zoom];
  const spots = (area: string) => spotsIn(atlas, area).map(px);
  const scale = within(0.36 + zoom * 1.45, 0.5, 1.5);
  const pieces = within(0.5 + zoom * 1.3, 0.74, 1.1);
  const [seal, signpost] = [SEAL * pieces, SIGNPOST * pieces];
  const isFar = zoom < 0.15;

  const shown = atlas.fortresses.filter((town) => !isFar || town.walls > 3 || realm.masterOf(town.id));
  const towns = shown.map((fortress) => ({ fortress, at: px(fortress.at) }));
  const extent = ({ id, kind }: AtlasFortress): Point => {
    const shield = realm.masterOf(id) ? 14 : 0;
    return [(TOWNS[kind].width + shield) * scale, (TOWNS[kind].height + 2) * scale];
  };
  for (const { fortress, at } of towns) room.take(boxAround(at, ...extent(fortress)));
  const terms = towns.flatMap(({ fortress, at: [x, y] }) => {
    const month = realm.holding(fortress.id)?.terms;
    if (!month) return [];
    const at: Point = [x, y - (TOWNS[fortress.kind].height / 2 + 18) * scale - 10];
    room.take(boxAround(at, TERMS.width, TERMS.height));
    return [{ fortress: fortress.id, month, at }];
  });
  for (const exit of atlas.exits) room.take(boxAround(px(exit.at), 20 * scale, 20 * scale));

  const crossings = atlas.borders.flatMap(({ crossing }) => {
    if (!crossing || isFar) return [];
    const at = bridgeSite(atlas, crossing.at, (spot) => room.offer([px(spot)], 13 * scale, 13 * scale) !== undefined);
    return [{ fortress: crossing.fortress, at: px(at.point), turn: at.turn + 90 }];
  });

  const beside = (id: string, width: number, height: number): Point[] => {
    const fortress = realm.fortress(id);
    if (!fortress) return [];
    const [wide, tall] = extent(fortress);
    return around(px(fortress.at), (wide + width) / 2 + 1, (tall + height) / 2 + 0.5);
  };
  const seals = scene.opportunities.map((opportunity) => {
    const near = beside(opportunity.fortress, seal, seal).reverse();
    const from = px(realm.fortress(opportunity.fortress)?.at ?? [0, 0]);
    return { opportunity, from, at: room.insist([...near, ...around(from, 46, 46)], seal, seal) };
  });

  const names: Name[] = [];
  const write = (name: Omit<Name, 'at'>, width: number, where: Iterable<Point>) => {
    const at = room.offer(where, width, name.size * name.lines.length * 1.02);
    if (at) names.push({ ...name, at });
    return at;
  };
  const capitals = (line: string) => textWidth(line.toUpperCase(), '600', 'Cinzel') + line.length * SPACING;
  /** An area's spots, those first where something so wide lies wholly inside it. */
  function* roomiest(area: string, width: number): Generator<Point> {
    const outline = realm.area(area)?.outline ?? [];
    for (const [x, y] of spotsIn(atlas, area)) {
      if ([-width, width].every((reach) => encloses(outline, [x + reach / zoom / 2, y]))) yield px([x, y]);
    }
    yield* spots(area);
  }
  const nameArea = ({ id, name }: CampaignAtlas['areas'][number]) => {
    const full = within(6.4 + zoom * 15, 9, 21);
    const forms = name.includes(' ') ? [[name], name.split(' ')] : [[name]];
    [full, Math.max(full * 0.82, 9)].some((size) =>
      forms.some((lines) => {
        const width = Math.max(...lines.map(capitals)) * size + 6;
        return write({ key: `area ${id}`, kind: 'area', lines, size }, width, roomiest(id, width));
      }),
    );
  };
  // Close up there is room for both, and a name that stays put is easier on the eye.
  const namesFirst = zoom > 0.42;
  if (namesFirst) atlas.areas.forEach(nameArea);

  // A besieger has the first claim to the ground by its fortress.
  const armies = scene.armies.toSorted((a, b) => Number(Boolean(b.besieging)) - Number(Boolean(a.besieging)));
  const placed = armies.map((army) => {
    const [width, height] = [BANNER.width * pieces, BANNER.height * pieces];
    const exit = atlas.exits.find(({ id }) => id === army.abroad);
    const camps = exit ? around(px(exit.at), width / 2 + 16, height) : spots(army.area);
    const walls = army.besieging ?? army.shelter;
    const lines = walls ? beside(walls, width + 22 * scale, height + 22 * scale) : [];
    const outline = realm.area(army.area)?.outline ?? [];
    const inside = lines.filter(([x, y]) => encloses(outline, [x / zoom, y / zoom]));
    return { army, at: room.insist([...inside, ...camps], width + 2, height + 2) };
  });
  const banners = scene.armies.flatMap((army) => placed.filter((banner) => banner.army === army));
  const signposts = new Map(destinations.map((area) => [area, room.insist(spots(area), signpost, signpost)]));
  if (!namesFirst && !isFar) atlas.areas.forEach(nameArea);

  const weight = ({ id, walls, elector, coronation }: AtlasFortress) =>
    walls + (realm.masterOf(id) ? 3 : 0) + (elector || coronation ? 2 : 0) + (realm.opportunitiesAt(id).length ? 4 : 0);
  const least = zoom < 0.2 ? 6 : zoom < 0.27 ? 4 : 0;
  for (const fortress of shown.filter((town) => weight(town) >= least).sort((a, b) => weight(b) - weight(a))) {
    const size = within(9.6 + zoom * 7, 11.5, 17) + (fortress.walls > 3 ? 1 : 0);
    const width =
      textWidth(fortress.name, fortress.walls > 3 || realm.masterOf(fortress.id) ? '700' : '500', '"EB Garamond"') *
        size +
      2 +
      badges(fortress).length * size * 1.1;
    const name = { key: fortress.id, kind: 'town' as const, lines: [fortress.name], size };
    write(name, width, beside(fortress.id, width, size * 1.02));
  }

  const italic = (text: string, size: number) => textWidth(text, 'italic 400', '"EB Garamond"') * size;
  for (const { id, name, at } of zoom > 0.24 ? atlas.exits : []) {
    const width = italic(name, 13);
    const where = around(px(at), width / 2 + 12 * scale, 8 + 11 * scale);
    write({ key: `exit ${id}`, kind: 'exit', lines: [name], size: 13 }, width, where);
  }
  for (const { text, kind, at } of atlas.drawing.labels) {
    const size = within(9 + zoom * 40, 11, 38);
    write({ key: `${kind} ${text}`, kind, lines: [text], size }, (capitals(text) + text.length * 0.2) * size, [px(at)]);
  }
  for (const { name, major, course } of atlas.drawing.rivers) {
    if (zoom < (major ? 0.2 : 0.4)) continue;
    const size = major ? 14 : 12.5;
    const reaches = straightReaches(course, italic(name, size) / zoom / 2 + 14);
    reaches.some(({ point, turn }) => {
      const [across, down] = [Math.sin((turn * Math.PI) / 180), -Math.cos((turn * Math.PI) / 180)];
      const spot: Point = [point[0] * zoom + across * 12, point[1] * zoom + down * 12];
      const long = italic(name, size) * 1.25;
      const at = room.offer([spot], long * Math.abs(down) + size, long * Math.abs(across) + size);
      return at && names.push({ key: `river ${name} ${names.length}`, kind: 'river', lines: [name], size, at, turn });
    });
  }
  return { scale, pieces, towns, terms, crossings, seals, banners, signposts, names: withNames ? names : [] };
}

/** The small signs written after a town's name. */
export function badges({ elector, coronation, port }: AtlasFortress): ('elector' | 'coronation' | 'port')[] {
  return [
    ...(elector ? ['elector' as const] : []),
    ...(coronation ? ['coronation' as const] : []),
    ...(port ? ['port' as const] : []),
  ];
}

interface Site {
  point: Point;
  /** The river's heading there, in degrees from east, never upside down. */
  turn: number;
}

function heading(from: Point, to: Point): number {
  return (Math.atan((to[1] - from[1]) / (to[0] - from[0] || 1e-6)) * 180) / Math.PI;
}

const courses = new WeakMap<readonly Point[], Point[]>();

function evenly(course: readonly Point[]): Point[] {
  const points = courses.get(course) ?? along(course, 8);
  courses.set(course, points);
  return points;
}

/** The nearest point on the river that `claim` accepts, since the town itself often stands on the crossing. */
function bridgeSite(atlas: CampaignAtlas, near: Point, claim: (spot: Point) => boolean): Site {
  const sites: Site[] = [];
  for (const { course } of atlas.drawing.rivers.filter((river) => river.major)) {
    evenly(course).forEach((point, index, points) => {
      if (Math.abs(point[0] - near[0]) > 90 || Math.abs(point[1] - near[1]) > 90) return;
      sites.push({ point, turn: heading(points[index - 2] ?? point, points[index + 2] ?? point) });
    });
  }
  sites.sort((a, b) => distance(a.point, near) - distance(b.point, near));
  return sites.find(({ point }) => claim(point)) ?? sites.at(-1) ?? { point: near, turn: 0 };
}

/** Stretches of a river that run straight for `reach` either way, those nearest its middle first. */
function straightReaches(course: readonly Point[], reach: number): Site[] {
  const points = evenly(course);
  const span = Math.ceil(reach / 8);
  const sites = points.flatMap((point, index) => {
    const [from, to] = [points[index - span], points[index + span]];
    if (index % 4 || !from || !to || distance(from, to) < span * 16 * 0.9) return [];
    return [{ point, turn: heading(from, to), off: Math.abs(index - points.length * 0.45) }];
  });
  return sites.sort((a, b) => a.off - b.off);
}
