/** Finds room on the screen for the buttons that stand beside their targets. Everything is in pixels. */
import type { Box } from '../../ui/PanZoom.svelte';
import type { Point } from '../geometry';

export interface Wish {
  width: number;
  height: number;
  /** What it is to stand beside. */
  target: Box;
  isAbove: boolean;
}

const GAP = 3;
/** What is left free round a unit's centre, for a finger. */
const FINGER = 6;
/** A target further than this outside the screen gets no button. */
const OUT_OF_SIGHT = 60;
/** How many buttons' lengths from its target one may stand. */
const FURTHEST = 3;

const meet = (a: Box, b: Box) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
const around = ([x, y]: Point, by: number): Box => ({ x: x - by, y: y - by, width: 2 * by, height: 2 * by });

/** Nearest first: on the side wished for, on the other, and then to the left and the right. */
function spotsFor({ width, height, target, isAbove }: Wish): Point[] {
  const [left, top] = [target.x + (target.width - width) / 2, target.y + (target.height - height) / 2];
  const [across, down] = [(target.width + width) / 2 + GAP, (target.height + height) / 2 + GAP];
  const away = isAbove ? -1 : 1;
  return Array.from({ length: FURTHEST }, (_, row) => row * (height + GAP)).flatMap((further): Point[] => [
    [left, top + away * (down + further)],
    [left, top - away * (down + further)],
    [left + across, top + away * further],
    [left - across, top + away * further],
  ]);
}

/**
 * A box for each wish that lies wholly on the screen, clear of the others and of the `centres` of units. Where there is
 * no such room there is no box.
 */
export function placeBeside(wishes: Wish[], centres: Point[], [right, bottom]: Point): (Box | undefined)[] {
  const taken = centres.map((centre) => around(centre, FINGER));
  const sight = {
    x: -OUT_OF_SIGHT,
    y: -OUT_OF_SIGHT,
    width: right + 2 * OUT_OF_SIGHT,
    height: bottom + 2 * OUT_OF_SIGHT,
  };
  const within = (value: number, most: number) => Math.max(GAP, Math.min(value, most - GAP));
  return wishes.map((wish) => {
    const { width, height, target } = wish;
    if (!meet(target, sight) || width > right || height > bottom) return undefined;
    const box = spotsFor(wish)
      .map(([x, y]) => ({ x: within(x, right - width), y: within(y, bottom - height), width, height }))
      .find((box) => !taken.some((other) => meet(box, other)));
    if (box) taken.push(box);
    return box;
  });
}
