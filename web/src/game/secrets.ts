/** Who may see what, when several people share one screen. */
import type { CampaignScene, GameReply, LogEntry } from '../api/types';
import { isFighting, opensBattle } from '../campaign/fighting';

const keepsSecrets = ({ kind, result }: GameReply) => kind === 'campaign' && !result;

/** Whether the board shows one side's secrets. A battle's table has none, so its players need not look away. */
export function showsSecrets(reply: GameReply): boolean {
  return keepsSecrets(reply) && !isFighting(reply.view as CampaignScene);
}

/**
 * The number of the first event that may be shown, if some may not. While rivals watch their battle on one screen, the
 * log and the map before it, which are seen through the eyes of one of them, are closed.
 */
export function firstOpenEvent(reply: GameReply, log: LogEntry[]): number | null {
  if (reply.held.length < 2 || !keepsSecrets(reply) || showsSecrets(reply)) return null;
  const attack = log.findLastIndex(opensBattle);
  const opening = log.slice(attack + 1).find(({ type }) => type === 'deployment-began');
  // The tail of a long battle holds neither.
  const first = opening ?? (attack < 0 ? log[0] : undefined);
  return first?.number ?? reply.log_length;
}

/** The side at this screen that is asked, if the page is not looking through its eyes already. */
export function nextAtScreen({ awaiting, side, held }: GameReply): string | null {
  return awaiting && awaiting.side !== side && held.includes(awaiting.side) ? awaiting.side : null;
}
