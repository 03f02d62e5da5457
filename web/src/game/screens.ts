import type { Component } from 'svelte';
import type { Livery } from '../ui/arms';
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
