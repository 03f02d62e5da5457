import { expect, test } from 'vitest';
import { converted, toInches, written } from './lengths';

const inCentimetres = (text) => converted(text, 'centimetres').replaceAll('\u00a0', ' ');

test('a length just out of reach does not read as within it', () => {
  expect([12, 12.00004, 12.01].map((it) => written(it, 'inches'))).toEqual(['12″', '12″', '12.1″']);
  expect([12, 12.01].map((it) => written(it, 'centimetres'))).toEqual(['30.5\u00a0cm', '30.7\u00a0cm']);
  expect(toInches(25.4, 'centimetres')).toBe(10);
});

test('every length of a sentence is converted', () => {
  expect(inCentimetres('They flee 4" + 1" = 5" (9.0″ away).')).toBe(
    'They flee 10.2 cm + 2.5 cm = 12.7 cm (22.9 cm away).',
  );
  expect(converted('9.0" away', 'inches')).toBe('9.0" away');
});

test('a quoted word that ends in a number is no length', () => {
  const refusal = 'there is no unit "thegns 3"; did you mean "thegns-2"?';
  expect(inCentimetres(refusal)).toBe(refusal);
});
