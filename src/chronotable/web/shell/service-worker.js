// Shows the server's notices, and opens their table. It caches nothing: a table needs its server.

const worker = /** @type {any} */ (globalThis);

/** @param {string} path @returns {Promise<any[]>} */
async function pagesAt(path) {
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  return pages.filter((/** @type {any} */ page) => new URL(page.url).pathname === path);
}

/** @param {{title: string, body: string, path: string}} notice */
async function show({ title, body, path }) {
  const isWatching = (await pagesAt(path)).some((page) => page.focused);
  // Safari ends a subscription whose pushes show nothing, so this one is shown and closed at once.
  const manner = isWatching ? { silent: true } : { renotify: true };
  const look = { body, tag: path, icon: "/shell/app-192.png", ...manner };
  await worker.registration.showNotification(title, look);
  if (!isWatching) return;
  for (const shown of await worker.registration.getNotifications({ tag: path })) shown.close();
}

/** @param {string} path */
async function goTo(path) {
  const [page] = await pagesAt(path);
  await (page ? page.focus() : worker.clients.openWindow(path));
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("push", (/** @type {any} */ event) => {
  event.waitUntil(show(event.data.json()));
});
worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(goTo(event.notification.tag));
});
