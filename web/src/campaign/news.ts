/** How an event of the log is shown on the map: its dice, and how long the board rests on it. */
import type { CampaignEvent, LogEntry } from '../api/types';

export type Happening = Pick<LogEntry, 'text' | 'number' | 'news'> & CampaignEvent;

/** A line of a campaign's log, with its fields known. */
export function happening(entry: LogEntry): Happening {
  return entry as LogEntry & CampaignEvent;
}

export function scoresOf(event: Happening): number[] {
  if ('score' in event && typeof event.score === 'number') return [event.score];
  return 'throw' in event ? event.throw.scores : [];
}

const LONG_MS = 900;
const SHORT_MS = 400;
const BEATS: Partial<Record<CampaignEvent['type'], number>> = {
  'fortress-taken': LONG_MS,
  'battle-decided': LONG_MS,
  'votes-counted': LONG_MS,
  'king-crowned': LONG_MS,
  'seat-sacked': LONG_MS,
  'terms-agreed': LONG_MS,
  'faith-broken': LONG_MS,
  'fief-ceded': SHORT_MS,
  'fief-revolted': SHORT_MS,
  'intrigue-played': SHORT_MS,
  'army-called': SHORT_MS,
  'army-sheltered': SHORT_MS,
  'fortress-submitted': SHORT_MS,
  'fortress-fortified': SHORT_MS,
  'neutrals-faced': SHORT_MS,
  'army-raised': SHORT_MS,
  'army-marched': SHORT_MS,
  'army-sailed': SHORT_MS,
  'army-attacked': SHORT_MS,
  'fell-back': SHORT_MS,
  'went-abroad': SHORT_MS,
  'wedding-held': SHORT_MS,
};

/** In milliseconds. What one has just done oneself needs no showing. */
export function campaignBeat(event: Happening, isOwn: boolean): number {
  if (isOwn) return 0;
  if (event.news === 'grave') return LONG_MS;
  return BEATS[event.type] ?? ('army' in event && scoresOf(event).length ? SHORT_MS : 0);
}
