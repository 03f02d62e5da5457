import type { GameBrief } from './types';

/** Whether a side that this browser plays has something to answer. */
export function awaitsUs({ held, awaiting, also_awaited = [] }: GameBrief): boolean {
  return held.some((side) => side === awaiting || also_awaited.includes(side));
}
