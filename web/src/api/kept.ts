/** What this browser remembers. Where storage is full or forbidden, it lasts until the page is closed. */
const unsaved = new Map<string, string>();

export function recall<T>(key: string, otherwise: T): T {
  try {
    const text = unsaved.get(key) ?? localStorage.getItem(`michaelmas.${key}`);
    return text === null ? otherwise : ((JSON.parse(text) as T) ?? otherwise);
  } catch {
    return otherwise;
  }
}

export function keep(key: string, value: unknown): void {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(`michaelmas.${key}`, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}

export function forget(key: string): void {
  unsaved.delete(key);
  try {
    localStorage.removeItem(`michaelmas.${key}`);
  } catch {
    // Where storage is forbidden, nothing was stored.
  }
}

function keptKeys(): string[] {
  try {
    const stored = Object.keys(localStorage).filter((key) => key.startsWith('michaelmas.'));
    return [...unsaved.keys(), ...stored.map((key) => key.slice('michaelmas.'.length))];
  } catch {
    return [...unsaved.keys()];
  }
}

/** Calls `hear` whenever another tab changes what is kept under `key`, until the function returned is called. */
export function onKeptElsewhere(key: string, hear: () => void): () => void {
  const listener = (event: StorageEvent) => event.key === `michaelmas.${key}` && hear();
  addEventListener('storage', listener);
  return () => removeEventListener('storage', listener);
}

/** One token for each game that this browser may open, by the game's id. */
export function tokens(): Record<string, string> {
  return recall('tokens', {});
}

export function keepToken(id: string, token: string): void {
  keep('tokens', { ...tokens(), [id]: token });
}

/** Forgets a game's token, and whatever else is kept under a key with its id between dots. */
export function forgetGame(id: string): void {
  for (const key of keptKeys()) if (key.split('.').includes(id)) forget(key);
  keep('tokens', Object.fromEntries(Object.entries(tokens()).filter(([game]) => game !== id)));
}
