import type { NerveForecast, UnitDangers } from '../api/types';

/** The engine's warnings for the places of some units, the likeliest charge first. */
export function warningsOf(...dangers: (UnitDangers | undefined)[]): string[] {
  const threats = dangers.flatMap((it) => it?.threats ?? []).sort((a, b) => b.arrives - a.arrives);
  return [...threats, ...dangers.flatMap((it) => it?.pinned ?? [])].map(({ text }) => text);
}

/** Whether an enemy could charge a unit's flank or rear where a choice leaves it. */
export const opensFlank = ({ dangers }: { dangers?: UnitDangers }): boolean => !!dangers?.threats?.length;

export const likeliestFirst = (tests: NerveForecast[]): NerveForecast[] =>
  tests.toSorted((a, b) => b.chance - a.chance);
