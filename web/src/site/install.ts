import { status } from './status.svelte';

/**
 * Has the service worker keep every file of the site. A new version waits until the last tab of the old one is closed,
 * so no page ever loses the files that it began with.
 */
export async function install(): Promise<void> {
  // There is none without HTTPS, and the site then needs its network.
  const registration = await navigator.serviceWorker?.register('sw.js').catch(() => undefined);
  if (!registration) return;
  const look = () => {
    status.isInstalled = registration.active !== null;
    status.hasUpdate = registration.active !== null && registration.waiting !== null;
  };
  const watch = () => registration.installing?.addEventListener('statechange', look);
  registration.addEventListener('updatefound', watch);
  watch();
  look();
}
