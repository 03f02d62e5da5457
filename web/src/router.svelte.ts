import type { Component } from 'svelte';
import type { Icon } from './ui/icon';

export interface Route {
  /** The first word after `#/`. The words after it are the screen's `path`. */
  word: string;
  load: () => Promise<{ default: Component<{ path: string[] }> | Component<Record<string, never>> }>;
  /** A card among the tools on the home page. */
  tool?: { name: string; about: string; icon: Icon };
}

function read(): { words: string[]; query: URLSearchParams } {
  const [path = '', query] = location.hash.replace(/^#\/?/, '').split('?');
  const decoded = (word: string) => new URLSearchParams(`word=${word}`).get('word') ?? word;
  return { words: path.split('/').filter(Boolean).map(decoded), query: new URLSearchParams(query) };
}

let current = $state.raw(read());
addEventListener('hashchange', () => (current = read()));

/** The address lives after `#`, so that no part of it reaches a server's or a proxy's log. */
export const address = {
  get words(): string[] {
    return current.words;
  },
  get query(): URLSearchParams {
    return current.query;
  },
};

/** `go('game/abc')`. With `replace`, the address that is left does not stay in the history. */
export function go(path: string, { replace = false } = {}): void {
  if (replace) location.replace(`#/${path}`);
  else location.hash = `#/${path}`;
}
