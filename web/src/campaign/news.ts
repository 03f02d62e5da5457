/** Which of the log's events a player is shown on the map, and how long the board rests on each. */
import type { CampaignEvent, LogEntry } from '../api/types';
import type { Realm } from './realm';

export type Happening = Pick<LogEntry, 'text' | 'number'> & CampaignEvent;
type Kind = CampaignEvent['type'];

/** A line of a campaign's log, with its fields known. */
export function happening(entry: LogEntry): Happening {
  return entry as LogEntry & CampaignEvent;
}

/** Told to everybody, each with the word for its icon. */
const GREAT: Partial<Record<Kind, string>> = {
  'fortress-taken': 'storm',
  'battle-decided': 'attack',
  'match-made': 'marry',
  'post-rolled': 'post',
  'votes-counted': 'elect',
  'king-elected': 'elect',
  'king-crowned': 'crown',
  'throne-emptied': 'coronation',
  'truce-agreed': 'truce',
  'house-resigned': 'disband',
};

/** Told to the house that they befall. */
const OWN: Partial<Record<Kind, string>> = {
  'crossing-rolled': 'march',
  'siege-pressed': 'besiege',
  'siege-lifted': 'abandon',
  'fortress-stormed': 'storm',
  'feud-fought': 'feud',
  'area-plundered': 'plunder',
  'service-ended': 'serve',
  'withdrawal-rolled': 'withdraw',
  'fell-back': 'withdraw',
  'wedding-held': 'marry',
  'army-disbanded': 'disband',
  'house-assessed': 'give',
  'house-demoralised': 'disband',
  'dues-settled': 'give',
  'marks-given': 'give',
  'offer-declined': 'truce',
  'cousin-came': 'raise',
};

const MOVES: Kind[] = ['army-raised', 'army-marched', 'army-sailed', 'army-attacked', 'went-abroad'];

function befalls(event: Happening, realm: Realm): boolean {
  const seat = realm.seat(realm.own?.id ?? '');
  const isAssault = event.type === 'siege-pressed' || event.type === 'fortress-stormed';
  const target = isAssault ? realm.atlas.fortresses[event.fortress] : undefined;
  if (target && realm.own && realm.holding(target.id)?.holder === realm.own.id) return true;
  if (event.type === 'marks-given') return event.to === seat;
  if (event.type === 'offer-declined') return event.offer.from === seat;
  if (event.type === 'dues-settled' && !event.dues.pay && !event.dues.fee && !event.success) return false;
  if (event.type === 'army-disbanded' && event.why === 'ordered') return false;
  return 'army' in event ? event.army.house === seat : 'house' in event && event.house === seat;
}

/** The icon of an event that is news to the viewer. */
export function newsIcon(event: Happening, realm: Realm): string | undefined {
  if (event.type === 'commander-tested') return event.died ? 'disband' : undefined;
  return event.text ? (GREAT[event.type] ?? (befalls(event, realm) ? OWN[event.type] : undefined)) : undefined;
}

export function scoresOf(event: Happening): number[] {
  if (event.type === 'siege-pressed' || event.type === 'area-plundered' || event.type === 'service-ended')
    return [event.score];
  return 'throw' in event ? event.throw.scores : [];
}

/** In milliseconds. What one has just done oneself needs no showing. */
export function campaignBeat(event: Happening, isOwn: boolean): number {
  if (isOwn) return 0;
  if (GREAT[event.type]) return 900;
  const isQuiet = ['dues-settled', 'house-assessed', 'army-disbanded'].includes(event.type);
  return MOVES.includes(event.type) || (OWN[event.type] && !isQuiet) ? 400 : 0;
}
