/** Figures, and the labels of the calendar and the forms. Sentences about the game come from the engine. */
import type { CampaignChance, CampaignTroops, Month, Season } from '../api/types';
import { capital } from '../ui/words';

export const SEASONS: { id: Season; name: string; says: string; months: Month[] }[] = [
  {
    id: 'campaigning',
    name: 'Campaigning',
    says: 'April’s pay covers every army to the end of August.',
    months: ['april', 'may', 'june', 'july', 'august'],
  },
  {
    id: 'extended',
    name: 'Extended',
    says: 'Each month an army is paid again, unless it has a military success.',
    months: ['september', 'october', 'november'],
  },
  {
    id: 'winter',
    name: 'Winter',
    says: 'Nothing marches. The Church works on, and January brings the income.',
    months: ['december', 'january', 'february', 'march'],
  },
];

/** C46: where there is a diet, its month, and what the calendar says of that winter. */
export const DIET = {
  month: 'february',
  says: 'Nothing marches. January brings the income, and the houses meet once, at the diet in February.',
};

export const MONTHS = SEASONS.flatMap((season) => season.months);

export const KINDS: { id: keyof CampaignTroops; name: string; step: number }[] = [
  { id: 'knights', name: 'Knights', step: 5 },
  { id: 'pikemen', name: 'Pikemen', step: 10 },
  { id: 'missile', name: 'Missile troops', step: 10 },
  { id: 'specialists', name: 'Siege specialists', step: 10 },
];

export const NO_TROOPS: CampaignTroops = { knights: 0, pikemen: 0, missile: 0, specialists: 0 };

export function figure(count: number): string {
  return count.toLocaleString('en').replace('-', '−');
}

export function marks(count: number): string {
  return `${figure(count)} ${count === 1 ? 'mark' : 'marks'}`;
}

export function signed(count: number): string {
  return `${count > 0 ? '+' : ''}${figure(count)}`;
}

/** For a narrow column: 17,500 is "17.5k". */
export function brief(count: number): string {
  return Math.abs(count) < 1000 ? figure(count) : `${figure(Number((count / 1000).toFixed(1)))}k`;
}

/** A unit's mark on a printed plan. */
export function letterOf(index: number): string {
  return String.fromCharCode(65 + (index % 26)).repeat(1 + Math.floor(index / 26));
}

export function seasonOf(month: Month | null | undefined): Season {
  return SEASONS.find(({ months }) => month && months.includes(month))?.id ?? 'winter';
}

export function shortMonth(month: Month): string {
  return capital(month.slice(0, 3));
}

export function odds({ numerator, denominator }: CampaignChance): number {
  return numerator / denominator;
}

export function listed(things: string[]): string {
  return new Intl.ListFormat('en-GB').format(things);
}

/** A refusal as a sentence. */
export function reason({ message }: { message: string }): string {
  return `${capital(message)}.`;
}
