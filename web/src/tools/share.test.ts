import { expect, test } from 'vitest';
import { shares } from './share';

test('outcomes are rounded to a whole hundred', () => {
  expect(shares([0.39444, 0.39443, 0.21113, 0])).toEqual(['39.5%', '39.4%', '21.1%', '0.0%']);
  expect(shares([0.99999, 0.00001])).toEqual(['>99.9%', '<0.1%']);
});
