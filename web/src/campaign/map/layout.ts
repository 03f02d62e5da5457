/** Finds room on the screen for pieces and names, so that none covers another. */
import { type Box, boxAround, overlap, type Point } from './geometry';

const CELL = 64;

export class Room {
  readonly #cells = new Map<number, Box[]>();

  take(box: Box): void {
    for (const cell of cellsOf(box)) this.#cells.set(cell, [...(this.#cells.get(cell) ?? []), box]);
  }

  #crowding(box: Box): number {
    let covered = 0;
    for (const cell of cellsOf(box)) for (const other of this.#cells.get(cell) ?? []) covered += overlap(box, other);
    return covered;
  }

  /** Takes the first free spot, if there is one. A name that has no room is left for a closer zoom. */
  offer(spots: Iterable<Point>, width: number, height: number): Point | undefined {
    for (const spot of spots) {
      const box = boxAround(spot, width, height);
      if (this.#crowding(box) === 0) {
        this.take(box);
        return spot;
      }
    }
    return undefined;
  }

  /** Takes the first free spot, or else the least crowded. A piece is always shown. */
  insist(spots: readonly Point[], width: number, height: number): Point {
    let best: Point = spots[0] ?? [0, 0];
    let least = Infinity;
    for (const spot of spots) {
      const crowding = this.#crowding(boxAround(spot, width, height));
      if (crowding < least) [best, least] = [spot, crowding];
      if (least === 0) break;
    }
    this.take(boxAround(best, width, height));
    return best;
  }
}

function cellsOf({ left, top, right, bottom }: Box): number[] {
  const cells: number[] = [];
  for (let x = Math.floor(left / CELL); x <= Math.floor(right / CELL); x++) {
    for (let y = Math.floor(top / CELL); y <= Math.floor(bottom / CELL); y++) cells.push(x * 4096 + y);
  }
  return cells;
}

/** Spots round a point, `across` and `down` away: below it first, where a town's name reads best. */
export function around([x, y]: Point, across: number, down: number): Point[] {
  const ways: Point[] = [
    [0, 1],
    [1, 0],
    [-1, 0],
    [0, -1],
    [0.6, 1],
    [-0.6, 1],
    [0.6, -1],
    [-0.6, -1],
  ];
  return ways.map(([east, south]) => [x + east * across, y + south * down]);
}

let ruler: CanvasRenderingContext2D | null | undefined;
const widths = new Map<string, number>();

/** The width of a text one pixel high. It is remembered only once the font has loaded. */
export function textWidth(text: string, style: string, family: string): number {
  const font = `${style} 100px ${family}`;
  const known = widths.get(font + text);
  if (known) return known;
  ruler ??= document.createElement('canvas').getContext('2d');
  if (!ruler) return text.length * 0.6;
  ruler.font = font;
  const width = ruler.measureText(text).width / 100;
  if (document.fonts.check(font, text)) widths.set(font + text, width);
  return width;
}
