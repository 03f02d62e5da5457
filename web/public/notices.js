// The service worker that shows a turn's notice. It keeps no file and answers no request.
self.addEventListener('install', () => self.skipWaiting());
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(show(new URL(`./#/game/${event.notification.tag}`, self.location.href).href));
});

/** A tab that is at something else is left at it. */
async function show(game) {
  const tab = (await self.clients.matchAll({ type: 'window' })).find(({ url }) => url === game);
  await (tab ? tab.focus() : self.clients.openWindow(game));
}
