/** Where on the board a card covers least of a route. All is in pixels from the board's top left corner. */
import type { Size } from './framing';
import { between, legs, type Point } from './geometry';

const CORNERS = ['bottom right', 'bottom left', 'top left', 'top right'] as const;
export type Corner = (typeof CORNERS)[number];

/** The card's margin, and room for the month that is written beside each stop. */
const CLEARANCE = 45;
/** The zoom buttons keep the top of the right edge. */
const TOOLS = 40;
const SAMPLES = 6;

export function covered(corner: Corner, route: Point[], card: Size, board: Size): number {
  const along = legs(route).flatMap(([from, to]) =>
    Array.from({ length: SAMPLES }, (_, sample) => between(from, to, sample / SAMPLES)),
  );
  const isUnder = ([x, y]: Point) => {
    const across = corner.endsWith('left') ? x : board.width - x - (corner === 'top right' ? TOOLS : 0);
    const down = corner.startsWith('top') ? y : board.height - y;
    return across < card.width + CLEARANCE && down < card.height + CLEARANCE;
  };
  // The goal is under the pointer, so it counts for more than all the way there.
  return along.filter(isUnder).length + (route.slice(-1).some(isUnder) ? along.length + 1 : 0);
}

/** The card stays where it is unless another corner is better. */
export function freestCorner(present: Corner, route: Point[], card: Size, board: Size): Corner {
  const cost = (corner: Corner) => covered(corner, route, card, board);
  return CORNERS.reduce((best, corner) => (cost(corner) < cost(best) ? corner : best), present);
}
