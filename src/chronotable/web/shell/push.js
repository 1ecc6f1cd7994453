// Notices of my turn that reach this device while the page is closed.

import { ask } from "./api.js";
import { recall, remember } from "./storage.js";

/** Why this browser cannot get them, and what to do; or null if it can. */
export function whyNoPush() {
  if (!isSecureContext) {
    return "Notifications need an https:// address. Whoever runs the server can get one with a tunnel or a proxy.";
  }
  if (!("PushManager" in window)) {
    return "On an iPhone or iPad, choose Share → Add to Home Screen, and turn this on there. Elsewhere, this browser or its private mode has no notifications.";
  }
  return Notification.permission === "denied"
    ? "Notifications from this site are blocked. Allow them in the browser's site settings."
    : null;
}

export function isPushOn() {
  return recall("push", false) && !whyNoPush();
}

/** Must follow a tap, for the browser to ask leave. */
export async function startPush() {
  if ((await Notification.requestPermission()) !== "granted") {
    throw new Error("This browser has not allowed notifications from this page.");
  }
  await subscribe();
  remember("push", true);
}

export async function stopPush() {
  remember("push", false);
  const subscription = await (await worker())?.pushManager.getSubscription();
  if (!subscription) return;
  await ask("/me/push/end", { body: { endpoint: subscription.endpoint }, repeatable: true });
  await subscription.unsubscribe();
}

/** A browser may replace its subscription, and its person may change, so each visit sends it. */
export async function renewPush() {
  if (isPushOn()) await subscribe().catch(console.warn);
}

/** Takes away a table's notice, once its question has been answered. @param {string} path */
export async function clearNotice(path) {
  const shown = await (await worker())?.getNotifications({ tag: path });
  for (const notice of shown ?? []) notice.close();
}

function worker() {
  return navigator.serviceWorker?.getRegistration();
}

async function subscribe() {
  await navigator.serviceWorker.register("/service-worker.js");
  const [{ pushManager }, { key }] = await Promise.all([
    navigator.serviceWorker.ready,
    ask("/me/push"),
  ]);
  const wish = { userVisibleOnly: true, applicationServerKey: key };
  const { endpoint, keys } = (await pushManager.subscribe(wish)).toJSON();
  await ask("/me/push", { body: { endpoint, keys }, repeatable: true });
}
