import type { RosterDraft } from '../api/types';

/** One side of a game that is being set up. */
export interface SeatChoice {
  /** `here`, `link` or a bot. */
  holder: string;
  player: string;
  army: string;
  roster: RosterDraft | null;
}

export const isPerson = ({ holder }: SeatChoice): boolean => holder === 'here' || holder === 'link';
