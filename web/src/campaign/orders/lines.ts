/** The order lines that forms write. The engine weighs each before it can be given. */
import type { CampaignTroops } from '../../api/types';
import { KINDS } from '../words';

type Word = string | number;
const line = (...words: (Word | Word[])[]) => words.flat().join(' ');
const counts = (of: Record<string, number>) => Object.entries(of).flatMap(([id, count]) => (count ? [id, count] : []));

function force(troops: CampaignTroops, people: string[]): Word[] {
  const men = KINDS.flatMap(({ id }) => (troops[id] ? [id, troops[id]] : []));
  return people.length ? [...men, 'with', ...people] : men;
}

export interface TabletopEntry {
  /** A house, or `draw`. Empty until it is chosen. */
  winner: string;
  lost: Record<string, number>;
  fled: Record<string, boolean>;
  fates: Record<string, '' | 'dead' | 'captured'>;
}

export const lines = {
  raise: (at: string, troops: CampaignTroops, people: string[]) => line('raise', at, force(troops, people)),
  reserve: (at: string, troops: CampaignTroops, people: string[]) => line('reserve', at, force(troops, people)),
  halt: (army: string) => line('halt', army),
  reinforce: (army: string, troops: CampaignTroops, people: string[]) => line('reinforce', army, force(troops, people)),
  exchange: (army: string, other: string, given: CampaignTroops, people: string[]) =>
    line('exchange', army, other, force(given, people)),
  give: (house: string, marks: number) => line('give', house, marks),
  propose: (army: string, person: string, spouse: string) => line('propose', army, person, spouse),
  gifts: (gifts: Record<string, number>) => (counts(gifts).length ? line('gifts', counts(gifts)) : 'pass'),
  standing: (setting: string, word: string) => line('standing', setting, word),
  leave: (house: string, isGranted: boolean) => line('standing leave', house, isGranted ? 'yes' : 'no'),
  result: ({ winner, lost, fled, fates }: TabletopEntry) =>
    line(
      'result',
      winner,
      counts(lost),
      Object.entries(fled).flatMap(([unit, hasFled]) => (hasFled ? ['fled', unit] : [])),
      Object.entries(fates).flatMap(([leader, fate]) => (fate ? [fate, leader] : [])),
    ),
};
