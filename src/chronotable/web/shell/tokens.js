// "My tables": the secrets that this device holds. There are no accounts, so these are all it has.

import { recall, remember } from "./storage.js";

/**
 * @typedef {object} Keys
 * @property {string[]} seats tokens
 * @property {string | null} host
 * @property {number} seen when the table was last opened here
 */

/** @returns {Record<string, Keys>} */
export function myTables() {
  return recall("tables", {});
}

/** @param {string} id @returns {Keys} */
export function keysOf(id) {
  return myTables()[id] ?? { seats: [], host: null, seen: 0 };
}

/** @param {string} id @param {string[]} seats @param {string | null} [host] */
export function addKeys(id, seats, host) {
  const old = keysOf(id);
  const keys = { seats: [...new Set([...old.seats, ...seats])], host: host ?? old.host };
  return remember("tables", { ...myTables(), [id]: { ...keys, seen: Date.now() } });
}

/** @param {string} id @param {string} token */
export function dropKey(id, token) {
  const { seats, host, seen } = keysOf(id);
  const keys = { seats: seats.filter((own) => own !== token), host: host === token ? null : host };
  remember("tables", { ...myTables(), [id]: { ...keys, seen } });
}

/** @param {string} id */
export function forgetTable(id) {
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

/** A link to the lobby that carries these tables. @param {[string, Keys][]} tables */
export function tablesLink(tables) {
  return `/#${tables.map(([id, { host, seats }]) => `t=${[id, host, ...seats].join(".")}`).join("&")}`;
}

/** Adds the tables that a `tablesLink` has brought to those already here. */
export function takeInTables() {
  const carried = new URLSearchParams(location.hash.slice(1)).getAll("t").reverse();
  const kept = carried.map((table) => {
    const [id, host, ...seats] = table.split(".");
    return !/^[0-9a-f]+$/.test(id) || addKeys(id, seats, host || null);
  });
  if (carried.length && kept.every(Boolean)) history.replaceState(null, "", "/");
}
