/** Rung, in every tab, whenever those who follow a game have something new to see. */
const tabs = new BroadcastChannel('michaelmas.games');
const bell = new EventTarget();
tabs.onmessage = ({ data }: MessageEvent<string>) => bell.dispatchEvent(new Event(data));

export function ring(id: string): void {
  bell.dispatchEvent(new Event(id));
  tabs.postMessage(id);
}

/** Settles at the next ring for this game, or when `signal` ends the wait. */
export function nextRing(id: string, signal: AbortSignal): Promise<void> {
  const over = new AbortController();
  return new Promise<void>((rung) => {
    bell.addEventListener(id, () => rung(), over);
    signal.addEventListener('abort', () => rung(), over);
  }).then(() => over.abort());
}
