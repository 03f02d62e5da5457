import { expect, test } from 'vitest';
import { shortName } from './troops';

test('a name that is cut short still tells a unit from the others', () => {
  const fits = (text: string) => text.length <= 10;
  expect(shortName('Swabian knights', ['Polish horse'], fits)).toBe('Knights');
  expect(shortName('Swabian knights', ['Austrian knights'], fits)).toBe('Swabian');
  expect(shortName('Norman Knights II', ['Norman Knights I'], fits)).toBe('Knights II');
});
