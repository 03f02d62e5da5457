import { awaitsUs } from '../api/briefs';
import { api } from '../api/client';
import { keep, recall, tokens } from '../api/kept';
import type { GameBrief } from '../api/types';
import { address } from '../router.svelte';

/** A hidden tab holds no stream, so it asks. A browser slows its timers to about one a minute. */
const EVERY = 15_000;

/** A notice needs HTTPS, and a browser's tab on an iPhone has none even so. */
export function canNotify(): boolean {
  return isSecureContext && 'Notification' in window && 'serviceWorker' in navigator;
}

export function whyNoNotices(): string | null {
  return Notification.permission === 'denied' ? 'Notifications from this site are blocked in your browser.' : null;
}

export function wantsNotices(): boolean {
  return canNotify() && Notification.permission === 'granted' && recall('notify', false);
}

export async function setNotices(isWanted: boolean): Promise<boolean> {
  keep('notify', isWanted && (await Notification.requestPermission()) === 'granted');
  return wantsNotices();
}

/** Notes that the player has seen a game at this step, in whichever tab. Tells whether that is new: a restore can lower it. */
export function see(id: string, step: number): boolean {
  const isNew = recall(`seen.${id}`, -1) !== step;
  if (isNew) keep(`seen.${id}`, step);
  return isNew;
}

async function announce(brief: GameBrief): Promise<void> {
  const { id, title, step, held, prompt, result, online } = brief;
  const isInSight = !document.hidden && address.words[1] === id;
  const isNews = awaitsUs(brief) || (result !== null && held.length > 0);
  if (!online || !isNews || !see(id, step) || isInSight) return;
  const heading = result ? `${title} is over` : `Your turn in ${title}`;
  // Android shows a notice only for a service worker.
  await navigator.serviceWorker.register('/notices.js');
  const worker = await navigator.serviceWorker.ready;
  await worker.showNotification(heading, { body: result ?? prompt, tag: id, icon: '/icon-192.png' });
}

/** Tells the player of his turn in any of his games, for as long as a tab of the page is open. */
export function watchGames(): () => void {
  const look = async () => {
    if (!wantsNotices()) return;
    const games = Object.entries(tokens()).map(([id, token]) => ({ id, token }));
    await Promise.all((await api.post('/games/briefs', { body: { games } })).games.map(announce));
  };
  const timer = setInterval(() => look().catch(() => undefined), EVERY);
  return () => clearInterval(timer);
}
