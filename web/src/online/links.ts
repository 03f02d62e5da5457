import { api } from '../api/client';
import { keep, recall } from '../api/kept';

/** The server keeps only hashes, so the links that the host has made are remembered here, to be shown again. */
export interface Invitations {
  tokens: Record<string, string | undefined>;
  watch_token?: string;
}

export function invitations(id: string): Invitations {
  return recall(`invitations.${id}`, { tokens: {} });
}

export function keepInvitations(id: string, made: Invitations): Invitations {
  keep(`invitations.${id}`, made);
  return made;
}

/** Those of the remembered tokens that still open the game. Another device may have replaced the rest. */
export async function stillWorking(id: string, made: Invitations): Promise<string[]> {
  const remembered = [...Object.values(made.tokens), made.watch_token].filter((token) => token !== undefined);
  const { games } = await api.post('/games/briefs', { body: { games: remembered.map((token) => ({ id, token })) } });
  return games.flatMap(
    ({ role, held: [side = ''] }) => (role === 'onlooker' ? made.watch_token : made.tokens[side]) ?? [],
  );
}

export interface Reach {
  /** What a link starts with. */
  origin: string;
  /** Whether another machine could open it. */
  isShared: boolean;
}

export async function reach(): Promise<Reach> {
  const server = await api.get('/server').catch(() => null);
  const isShared = (origin: string) => !/^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(new URL(origin).hostname);
  const nearby = isShared(location.origin) ? undefined : server?.network_url;
  const origin = server?.public_url ?? nearby ?? location.origin;
  return { origin, isShared: isShared(origin) };
}

/** The token follows `#`, so the browser sends it to no server or proxy as part of an address. */
export function link({ origin }: Reach, id: string, token: string): string {
  return `${origin}/#/join/${id}/${token}`;
}
