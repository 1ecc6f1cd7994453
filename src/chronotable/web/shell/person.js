// The person at this browser, whom the server knows by a cookie, and the tokens it keeps for them.

import { ask, Refusal } from "./api.js";
import { recall, remember } from "./storage.js";
import { keysOf, myTables, setKeys } from "./tokens.js";

/** @typedef {{id: string, name: string}} Me */

/**
 * What a person's tokens for one table are good for.
 * @typedef {object} Places
 * @property {Me | null} me
 * @property {string | null} host
 * @property {(string | null)[]} seats by seat
 * @property {(string | null)[]} away by seat: those that were left, and can be taken back
 * @property {string[]} all
 */

export function myName() {
  return recall("name", "");
}

/** @param {string} name */
export async function setMyName(name) {
  if (name === myName()) return;
  remember("name", name);
  await ask("/me/name", { body: { name }, repeatable: true });
}

/** Gives the server this browser's tokens, and gets any from elsewhere. @param {string} id */
export async function placesAt(id) {
  const { seats, host } = keysOf(id);
  const body = { tokens: [...seats.slice(-99), ...(host ? [host] : [])], name: myName() };
  /** @type {Places} */
  const places = await ask(`/me/tables/${id}`, { body, repeatable: true });
  const others = places.all.filter((token) => token !== places.host);
  if (places.all.length) setKeys(id, { seats: others, host: places.host, keeper: places.me?.id });
  if (places.me?.name) remember("name", places.me.name);
  return places;
}

/** Who is here, once the server has every table that this browser knows. @returns {Promise<Me | null>} */
export async function whoAmI() {
  let { me } = await ask("/me");
  // One at a time, since the first may be the one that makes the cookie.
  for (const [id, { keeper }] of Object.entries(myTables())) {
    if (me && keeper === me.id) continue;
    try {
      ({ me } = await placesAt(id));
    } catch (error) {
      // The table is gone or damaged. Its tokens stay here, in case a backup brings it back.
      if (!(error instanceof Refusal) || error.code === "offline") throw error;
    }
  }
  if (me?.name) remember("name", me.name);
  return me;
}

/** Leaves nothing of the person in this browser. */
export function clearBrowser() {
  remember("tables", {});
  remember("name", "");
  remember("unsaved-drafts", {});
}
