import { api } from '../api/client';
import { keep, recall, tokens } from '../api/kept';
import type { GameBrief } from '../api/types';
import { address, go } from '../router.svelte';

/** A hidden tab holds no stream, so it asks. A browser slows its timers to about one a minute. */
const EVERY = 15_000;

export function whyNoNotices(): string | null {
  if (!isSecureContext) return 'A browser shows notifications only from a server with HTTPS.';
  if (!('Notification' in window)) return 'This browser has no notifications.';
  return Notification.permission === 'denied' ? 'Notifications from this site are blocked in your browser.' : null;
}

export function wantsNotices(): boolean {
  return !whyNoNotices() && Notification.permission === 'granted' && recall('notify', false);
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

function announce({ id, title, step, held, awaiting, prompt, result, online }: GameBrief): void {
  const isInSight = !document.hidden && address.words[1] === id;
  const isNews = held.includes(awaiting ?? '') || (result !== null && held.length > 0);
  if (!online || !isNews || !see(id, step) || isInSight) return;
  const heading = result ? `${title} is over` : `Your turn in ${title}`;
  const notice = new Notification(heading, { body: result ?? prompt, tag: id, icon: '/favicon.svg' });
  notice.onclick = () => {
    window.focus();
    go(`game/${id}`);
    notice.close();
  };
}

/** Tells the player of his turn in any of his games, for as long as a tab of the page is open. */
export function watchGames(): () => void {
  const look = async () => {
    if (!wantsNotices()) return;
    const games = Object.entries(tokens()).map(([id, token]) => ({ id, token }));
    (await api.post('/games/briefs', { body: { games } })).games.forEach(announce);
  };
  const timer = setInterval(() => look().catch(() => undefined), EVERY);
  return () => clearInterval(timer);
}
