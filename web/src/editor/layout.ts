/** A battle scenario's file as the engine read it. A new piece gets its id from the engine. Keys that it does not know are carried along untouched. */
import type { BattleGroundKind, BattleScene, Rank, SceneReserve } from '../api/types';
import { ahead, along, between, type Point } from '../battle/geometry';

export interface LaidUnit {
  id?: string;
  side: string;
  type: string;
  bases: number;
  army?: string;
  name?: string;
  width?: number;
  front?: Point;
  facing?: number;
  reserve?: string;
}

export interface LaidLeader {
  id?: string;
  side: string;
  rank: Rank;
  name?: string;
  at?: Point;
  with?: string;
  reserve?: string;
}

export interface LaidReserve {
  id: string;
  name?: string;
  round: number;
  edge: SceneReserve['edge'];
  at?: number;
}

export interface LaidGround {
  id?: string;
  name?: string;
  kind: BattleGroundKind;
  outline: Point[];
}

export interface Layout {
  name: string;
  about?: string;
  table: { width: number; depth: number };
  rounds?: number;
  first?: string;
  full?: boolean;
  points?: number;
  landscape?: string;
  aim?: { kind: string; [key: string]: unknown };
  sides: { id: string; army: string; name?: string; share?: number }[];
  ground: LaidGround[];
  units: LaidUnit[];
  leaders: LaidLeader[];
  reserves?: LaidReserve[];
}

/** To a tenth of an inch, which keeps the file fit to read. */
export const tidy = ([x, y]: Point): Point => [Math.round(x * 10) / 10, Math.round(y * 10) / 10];

export const frontOf = ({ corners }: { corners: Point[] }): Point => between(corners[0]!, corners[1]!);

/** Whether the scene holds anything that the file leaves to be picked, drawn up or generated for each game. */
export function isOpen(layout: Layout, scene: BattleScene): boolean {
  const isPlaced = (id: string) => layout.units.some((unit) => unit.id === id && unit.front);
  return layout.landscape !== undefined || layout.points !== undefined || !scene.units.every(({ id }) => isPlaced(id));
}

/** Writes what the scene shows into the file, so that every piece can be moved. */
export function pin(layout: Layout, scene: BattleScene): void {
  layout.ground = scene.ground.map(({ id, name, kind, outline }) => ({ id, name, kind, outline }));
  const waiting = layout.units.filter(({ reserve }) => reserve);
  layout.units = scene.units.map((unit) => {
    const { id, side, kind: type, name, bases, width, facing } = unit;
    return {
      ...layout.units.find((it) => it.id === id),
      id,
      side,
      type,
      name,
      bases,
      width,
      facing,
      front: frontOf(unit),
    };
  });
  layout.units.push(...waiting);
  layout.leaders = scene.leaders.map(({ id, side, rank, name, at, unit }) => {
    const listed = layout.leaders.find((it) => it.id === id);
    if (listed && !at) return listed;
    return { id, side, rank, name, ...(unit ? { with: unit } : { at: at ?? undefined }) };
  });
  for (const side of layout.sides) delete side.share;
  delete layout.points;
  delete layout.landscape;
}

/** How far a new piece of each kind reaches from its middle, across and up. */
const REACH: Record<BattleGroundKind, Point> = {
  hill: [7, 4.5],
  wood: [5, 4],
  marsh: [5, 3],
  river: [12, 1.2],
  ford: [4.8, 2],
  building: [1.5, 1],
};

export function newGround(layout: Layout, kind: BattleGroundKind, at: Point): LaidGround {
  const isSquare = kind === 'building' || kind === 'river' || kind === 'ford';
  const corners = isSquare
    ? [45, 135, 225, 315].map((facing) => along([0, 0], ahead(facing), Math.SQRT2))
    : [1, 0.9, 1.05, 0.85, 1, 1.1, 0.9, 1, 0.8, 0.95].map((reach, place) => along([0, 0], ahead(place * 36), reach));
  const outline = corners.map(([x, y]) => onTable(layout, [at[0] + x * REACH[kind][0], at[1] + y * REACH[kind][1]]));
  return { kind, outline };
}

export function onTable({ table }: Layout, [x, y]: Point): Point {
  return tidy([Math.max(0, Math.min(table.width, x)), Math.max(0, Math.min(table.depth, y))]);
}
