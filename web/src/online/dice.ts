import { keep, recall } from '../api/kept';
import type { GameReply } from '../api/types';

function hex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export function newRandomness(): string {
  return hex(crypto.getRandomValues(new Uint8Array(16)));
}

/** What this browser saw and did, to hold the server to later. */
interface Witness {
  commitment: string;
  randomness: Record<string, string | undefined>;
}

export function witness({ id, commitment }: GameReply, added: Witness['randomness'] = {}): Witness {
  const seen = recall<Witness>(`dice.${id}`, { commitment, randomness: {} });
  const now = { ...seen, randomness: { ...seen.randomness, ...added } };
  keep(`dice.${id}`, now);
  return now;
}

/** What is wrong with the server's account of the dice, if anything. */
export async function doubt(reply: GameReply): Promise<string | null> {
  const seen = witness(reply);
  const isSwapped = reply.seats.some(({ side, randomness }) => (seen.randomness[side] ?? randomness) !== randomness);
  if (seen.commitment !== reply.commitment) return 'The commitment is not the one that this browser first saw.';
  if (isSwapped) return 'The randomness that this browser added is no longer in the game.';
  if (!reply.result?.seed || !isSecureContext) return null;
  const seed = Uint8Array.from(reply.result.seed.match(/../g) ?? [], (pair) => parseInt(pair, 16));
  const hash = hex(new Uint8Array(await crypto.subtle.digest('SHA-256', seed)));
  return hash === seen.commitment ? null : 'The seed that the server shows is not the one that it committed to.';
}
