import type { Component } from 'svelte';
import Conversation from '~icons/game-icons/conversation';
import type { Livery } from '../ui/arms';
import type { Icon } from '../ui/icon';
import type { LiveGame } from './live.svelte';

/** A game's screen may export a `livery` from its module script. */
type Loader = () => Promise<{ default: Component<{ game: LiveGame }>; livery?: Livery }>;

const ENTRIES = import.meta.glob([
  '../battle/Battle.svelte',
  '../battle/Invasion.svelte',
  '../campaign/Campaign.svelte',
]);

/** The screen of a kind of game: `Battle.svelte` for `battle`, and so on. */
export function screenOf(kind: string): Loader | undefined {
  return Object.entries(ENTRIES).find(([file]) => file.toLowerCase().endsWith(`/${kind}.svelte`))?.[1] as
    Loader | undefined;
}

/** A tab that the side panel of every game has, after the game's own and the log. */
export interface CommonTab {
  id: string;
  name: (game: LiveGame) => string;
  icon: Icon;
  isShown: (game: LiveGame) => boolean;
  load: Loader;
}

export const COMMON_TABS: CommonTab[] = [
  {
    id: 'talk',
    name: () => 'Talk',
    icon: Conversation,
    isShown: (game) => game.reply.online,
    load: () => import('../online/Talk.svelte'),
  },
];
