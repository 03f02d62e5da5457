import { expect, test } from 'vitest';
import { placeBeside } from './placing';

const SCREEN: [number, number] = [350, 260];
const beside = (x: number, y: number) => ({
  width: 100,
  height: 36,
  target: { x: x - 20, y: y - 5, width: 40, height: 10 },
  isAbove: true,
});

test('a button stands on the far side of its target', () => {
  expect(placeBeside([beside(150, 100)], [[150, 100]], SCREEN)).toMatchObject([{ x: 100, y: 56 }]);
});

test('a button near a corner stays on the screen, and off its target', () => {
  expect(placeBeside([beside(340, 10)], [[340, 10]], SCREEN)).toMatchObject([{ x: 247, y: 18 }]);
});

test('a button covers neither a unit nor another button', () => {
  const boxes = placeBeside([beside(150, 100), beside(170, 100)], [[150, 70]], SCREEN);
  expect(boxes).toMatchObject([
    { x: 100, y: 108 },
    { x: 120, y: 17 },
  ]);
});

test('a target far out of sight has no button', () => {
  expect(placeBeside([beside(150, -200)], [], SCREEN)).toEqual([undefined]);
});
