import { api } from '../api/client';
import { keep, keepToken, recall, tokens } from '../api/kept';
import type { GameBrief } from '../api/types';

/** A token that this browser has set aside, with what it opens. */
export interface Place {
  token: string;
  brief: GameBrief;
}

const setAside = (id: string) => recall<string[]>(`places.${id}`, []);

/** A game opens with one token at a time. The one before is set aside and never lost, for it may be the host's. */
export function takePlace(id: string, token: string): void {
  const others = [...setAside(id), tokens()[id]].filter((other) => other && other !== token);
  keep(`places.${id}`, [...new Set(others)]);
  keepToken(id, token);
}

/** Those that still host the game or play a side. */
export async function otherPlaces(id: string): Promise<Place[]> {
  const look = async (token: string) => {
    const { games } = await api.post('/games/briefs', { body: { games: [{ id, token }] } });
    return games.filter(({ role, held }) => role === 'host' || held.length > 0).map((brief) => ({ token, brief }));
  };
  return (await Promise.all(setAside(id).map(look))).flat();
}
