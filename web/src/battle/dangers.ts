import type { NerveForecast, UnitDangers } from '../api/types';

/** The engine's warnings for a unit's place, the likeliest charge first. */
export function warningsOf(dangers?: UnitDangers): string[] {
  const threats = dangers?.threats?.toSorted((a, b) => b.arrives - a.arrives) ?? [];
  return [...threats, ...(dangers?.pinned ? [dangers.pinned] : [])].map(({ text }) => text);
}

export const likeliestFirst = (tests: NerveForecast[]): NerveForecast[] =>
  tests.toSorted((a, b) => b.chance - a.chance);
