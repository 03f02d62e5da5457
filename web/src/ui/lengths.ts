export const MEASURES = ['inches', 'centimetres'] as const;
export type Measure = (typeof MEASURES)[number];

const PER_INCH: Record<Measure, number> = { inches: 1, centimetres: 2.54 };

export const fromInches = (inches: number, measure: Measure): number => Number((inches * PER_INCH[measure]).toFixed(1));
export const toInches = (length: number, measure: Measure): number => length / PER_INCH[measure];

/** As the engine reads a tape: up to the next tenth of an inch, so that what is out of reach never reads as within it. */
export function written(inches: number, measure: Measure): string {
  const read = fromInches(Math.ceil(inches * 10 - 0.001) / 10, measure);
  return measure === 'inches' ? `${read}″` : `${read}\u00a0cm`;
}

/** A number with the inch mark, or else a quotation, whose closing mark is no inch. */
const LENGTH = /(?<!\S)"[^"]*"|(?<![^\s(])(\d+(?:\.\d+)?)["″]/g;

export function converted(text: string, measure: Measure): string {
  if (measure === 'inches') return text;
  return text.replace(LENGTH, (whole, inches?: string) => (inches ? `${fromInches(+inches, measure)}\u00a0cm` : whole));
}
