import { expect, test } from 'vitest';
import { frame } from './framing';

const BOARD = { width: 900, height: 600 };
const ROOM = { left: 0, top: 0, right: 900, bottom: 600 };
const NEWS = { left: 400, top: 0, right: 900, bottom: 300 };

/** Where the board's top left corner goes on a map that is drawn life size. */
function shownFor(points, cover) {
  let shown;
  frame({ toSurface: (point) => point, show: ({ x, y }) => (shown = [x, y]) }, points, ROOM, BOARD, cover);
  return shown;
}

test('an army under the news is brought below it, and one beside it is left where it is', () => {
  const [army, way] = [
    [500, 100],
    [600, 200],
  ];
  expect(shownFor([army, way], NEWS)).toEqual([100, -300]);
  expect(shownFor([army, way], undefined)).toBeUndefined();
  expect(
    shownFor(
      [
        [100, 100],
        [600, 400],
      ],
      NEWS,
    ),
  ).toBeUndefined();
});
