// The secrets that this browser holds for its tables. The server keeps them for their person too.

import { recall, remember } from "./storage.js";

/**
 * @typedef {object} Keys
 * @property {string[]} seats tokens, of seats that were given up too
 * @property {string | null} host
 * @property {string} [keeper] the person for whom the server has them all
 */

/** @returns {Record<string, Keys>} */
export function myTables() {
  return recall("tables", {});
}

/** @param {string} id @returns {Keys} */
export function keysOf(id) {
  return myTables()[id] ?? { seats: [], host: null };
}

/** @param {string} id @param {Keys} keys @returns {boolean} whether they will last */
export function setKeys(id, keys) {
  return remember("tables", { ...myTables(), [id]: keys });
}

/** @param {string} id @param {string[]} tokens @param {string | null} [host] */
export function addKeys(id, tokens, host) {
  const old = keysOf(id);
  return setKeys(id, { seats: [...new Set([...old.seats, ...tokens])], host: host ?? old.host });
}

/** @param {string} id */
export function dropTable(id) {
  const { [id]: _, ...others } = myTables();
  remember("tables", others);
}

/**
 * A link to a table. Secrets go after the #, which browsers never send to a server.
 * @param {string} id @param {{seats?: string[], host?: string | null, join?: string}} secrets
 */
export function tableLink(id, { seats = [], host, join } = {}) {
  const parts = seats.map((token) => `seat=${token}`);
  if (host) parts.push(`host=${host}`);
  if (join) parts.push(`join=${join}`);
  return `/t/${id}${parts.length ? "#" : ""}${parts.join("&")}`;
}

/**
 * Goes to a table that the server has just started.
 * @param {{id: string, host_token: string, seats: {token: string | null}[]}} table
 */
export function sitDown({ id, host_token: host, seats }) {
  location.assign(tableLink(id, { host, seats: seats.flatMap(({ token }) => token ?? []) }));
}

/** Takes in the tables of a link that the first release's "Move to another device" made. */
export function takeInTables() {
  const carried = new URLSearchParams(location.hash.slice(1)).getAll("t");
  const kept = carried.map((table) => {
    const [id, host, ...seats] = table.split(".");
    return !/^[0-9a-f]+$/.test(id) || addKeys(id, seats, host || null);
  });
  if (carried.length && kept.every(Boolean)) history.replaceState(null, "", "/");
}
