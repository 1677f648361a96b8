// The service worker, which only shows notifications, one for each room, on behalf of all tabs.
// Its scope holds no page and it answers no request, so it can keep no old version alive.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = new URL('../..', worker.location.href).href;

/**
 * What a tab says: that a board waits for its player or, without a title, that it no longer does. Without a URL, none
 * does.
 * @typedef {{ url?: string, title?: string, body?: string, isAtBoard?: boolean }} Word
 */

async function findTabs() {
  const all = await worker.clients.matchAll({ type: 'window', includeUncontrolled: true });
  return all.filter(({ url }) => url.startsWith(root));
}

/** @param {Word} word @param {string} tab The sender's id. */
async function heed({ url, title, body, isAtBoard }, tab) {
  const shown = await worker.registration.getNotifications({ tag: url });
  if (!title) return shown.forEach((notification) => notification.close());
  if (shown.length > 0 && !isAtBoard) return; // A click is best answered by a tab that is there already.
  if ((await findTabs()).some(({ focused, visibilityState }) => focused && visibilityState === 'visible')) return;
  await worker.registration.showNotification(title, { body, tag: url, data: tab, icon: '../look/icon-192.png' });
}

/** @param {Notification} notification */
async function leadToBoard({ tag: url, data: sender }) {
  const tab = (await findTabs()).find(({ id }) => id === sender);
  tab?.postMessage(url);
  await (tab ? tab.focus() : worker.clients.openWindow(url));
}

/** Tabs hear of a turn together, so their words are taken one at a time. */
let queue = Promise.resolve();

worker.addEventListener('message', (event) => {
  const { id } = /** @type {Client} */ (event.source);
  queue = queue.then(() => heed(event.data, id)).catch(console.error);
  event.waitUntil(queue);
});

worker.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(leadToBoard(event.notification));
});
