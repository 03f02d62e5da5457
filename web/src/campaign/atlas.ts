import { untrack } from 'svelte';
import type { CampaignAtlas } from '../api/types';
import type { LiveGame } from '../game/live.svelte';

const atlases = new WeakMap<object, Promise<CampaignAtlas>>();

/** A game's map never changes, so it is fetched once however often the screen changes hands. */
export function atlasOf(game: LiveGame): Promise<CampaignAtlas> {
  const ask = () => game.ask<{ atlas: CampaignAtlas }>({ type: 'atlas' }).then(({ atlas }) => atlas);
  const atlas = atlases.get(game) ?? untrack(ask);
  atlases.set(game, atlas);
  atlas.catch(() => atlases.delete(game));
  return atlas;
}
