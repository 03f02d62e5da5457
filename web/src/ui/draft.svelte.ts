import { forget, keep, onKeptElsewhere, recall } from '../api/kept';

export interface KeptDraft<T> {
  /** Deeply reactive: bind to it or to its fields. */
  value: T;
  /** Starts afresh. Call it once the work has been sent or saved. */
  discard(): void;
}

/**
 * Typed work that outlives Back, a reload and a closed dialog, and is the same in every tab. Call it while a component
 * starts. A draft with an `occasion`, such as the year of a muster, is dropped when another occasion comes.
 */
export function keptDraft<T>(key: string, fresh: () => T, occasion?: string | number): KeptDraft<T> {
  function read(): T {
    if (occasion === undefined) return recall(key, fresh());
    const kept = recall<{ occasion: unknown; value: T } | null>(key, null);
    return kept?.occasion === occasion ? kept.value : fresh();
  }

  const draft = $state({
    value: read(),
    discard() {
      forget(key);
      draft.value = fresh();
      stored = JSON.stringify(draft.value);
    },
  });
  // Only a change is written, so that a tab which merely looks never overwrites another's work.
  let stored = JSON.stringify(draft.value);

  $effect(() => {
    const { value } = draft;
    const text = JSON.stringify(value);
    if (text !== stored) keep(key, occasion === undefined ? value : { occasion, value });
    stored = text;
  });

  $effect(() =>
    onKeptElsewhere(key, () => {
      draft.value = read();
      stored = JSON.stringify(draft.value);
    }),
  );

  return draft;
}
