import { recall } from '../api/kept';
import type { RosterDraft } from '../api/types';

/** The option that makes any game the full game. */
export const FULL = 'full';

/** One side of a game that is being set up. */
export interface SeatChoice {
  /** `here`, `link` or a bot. */
  holder: string;
  player: string;
  /** With none, the scenario's own. */
  army: string | null;
  roster: RosterDraft | null;
}

/** All that is chosen for a new game. It outlasts a change of scenario, and each takes what applies to it. */
export interface GameChoices {
  scenario: string | null;
  seats: SeatChoice[];
  /** With none, the size of a roster or else the scenario's own. */
  points: number | null;
  options: string[];
  hasTableDice: boolean;
  /** Of a game by link. Choices that an earlier version kept have none. */
  isByTheDay?: boolean;
}

export const isPerson = ({ holder }: SeatChoice): boolean => holder === 'here' || holder === 'link';

/** The player against captains, for a game of up to so many `sides`. */
export function usualChoices(sides: number): GameChoices {
  const seat = (_: unknown, place: number): SeatChoice => ({
    holder: place ? 'captain' : 'here',
    player: place ? '' : recall('player', ''),
    army: null,
    roster: null,
  });
  return {
    scenario: null,
    seats: Array.from({ length: sides }, seat),
    points: null,
    options: [FULL],
    hasTableDice: false,
  };
}
