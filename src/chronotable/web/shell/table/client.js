// This device at one table: the seats it holds, the one it shows, and what it asks of the server.

import { artRoute, ask, askPicture, requestId } from "../api.js";
import { attempt, toast } from "../dialog.js";
import { isolated, withIsolatedNames } from "../names.js";
import { placesAt } from "../person.js";
import { addKeys, keysOf } from "../tokens.js";
import { connect } from "./connection.js";

/** @import { Hint } from "../snapshot-types.js" */
/** @import { Line, Snapshot } from "../types.js" */

const LONGEST_CATCH_UP = 3_000;

/** Sends "snapshot" when there is something new to draw, and "status" when the line goes or comes. */
export class TableClient extends EventTarget {
  /** @type {Map<number, string>} tokens by seat */
  held = new Map();
  /** @type {Map<number, string>} likewise, for seats that were left and can be taken back */
  away = new Map();
  /** @type {string | null} */
  token = null;
  /** @type {Line[]} what happened since the last snapshot; nothing after a load or reconnect */
  news = [];
  isOnline = true;
  /** @type {Hint | undefined} the move that a guide is teaching, which a hint must not contradict */
  taught;
  /** @type {string | null} the prompt whose answer is on its way */
  #answering = null;
  #disconnect = () => {};
  /** @type {Map<string, Promise<string>>} */
  #art = new Map();

  /** @param {Snapshot} snapshot */
  constructor(snapshot) {
    super();
    this.id = snapshot.id;
    this.snapshot = { ...snapshot, seats: withIsolatedNames(snapshot.seats) };
    this.path = `/tables/${snapshot.id}`;
  }

  /** The token that acts as the host's, if this device has it. */
  get host() {
    const seat = this.snapshot.host_seat;
    return seat === null ? keysOf(this.id).host : (this.held.get(seat) ?? null);
  }

  /** @param {string} token */
  hold(token) {
    addKeys(this.id, [token]);
    return this.findPlaces();
  }

  /** Asks the server which seats this person has. */
  async findPlaces() {
    const { seats, away } = await placesAt(this.id);
    const bySeat = (/** @type {(string | null)[]} */ tokens) =>
      new Map(tokens.flatMap((token, seat) => (token ? [[seat, token]] : [])));
    [this.held, this.away] = [bySeat(seats), bySeat(away)];
    this.dispatchEvent(new Event("status"));
  }

  /** Shows the table as a seat sees it, or with null as a spectator does. @param {number | null} seat */
  look(seat) {
    this.#disconnect();
    this.#art.clear();
    this.token = seat === null ? null : (this.held.get(seat) ?? null);
    this.#disconnect = connect(this.id, this.token, {
      onSnapshot: (snapshot, isFirst) => this.#receive(snapshot, isFirst),
      onStatus: (isOnline) => {
        if (isOnline === this.isOnline) return;
        this.isOnline = isOnline;
        this.dispatchEvent(new Event("status"));
      },
      onRefusal: async ({ code, reason }) => {
        if (code !== "bad_token" || seat === null) return toast(reason);
        this.held.delete(seat);
        this.look(null);
        if ((await attempt(() => this.findPlaces())) && !this.away.has(seat)) toast(reason);
      },
    });
  }

  /** A second click on one prompt, while the first is on its way, does nothing. @param {string} move */
  async move(move) {
    const prompt = this.snapshot.prompt?.id ?? "";
    if (this.#answering === prompt) return false;
    this.#setAnswering(prompt);
    const done = await this.post("moves", { prompt, move });
    if (this.#answering === prompt) this.#setAnswering(null);
    return done;
  }

  /** @param {string | null} prompt */
  #setAnswering(prompt) {
    this.#answering = prompt;
    document.body.classList.toggle("is-sending", prompt !== null);
  }

  /** @param {string} command */
  command(command) {
    return this.post("commands", { command, id: requestId() });
  }

  /** @param {string} chat */
  say(chat) {
    return this.post("chat", { chat, id: requestId() });
  }

  undo() {
    return this.post("undo", { version: this.snapshot.version });
  }

  /** @param {Record<string, any>} options */
  next(options) {
    return this.post("next", { options, round: this.snapshot.round }, this.token ?? this.host);
  }

  /**
   * Resolves once the change is on the screen. Each of these requests is safe to repeat.
   * @param {string} route @param {object} body
   */
  post(route, body, token = this.token) {
    return attempt(async () => {
      const { version } = await ask(`${this.path}/${route}`, { token, body, repeatable: true });
      const signal = AbortSignal.timeout(LONGEST_CATCH_UP);
      while (this.snapshot.version < version && !signal.aborted) {
        await new Promise((resolve) => {
          this.addEventListener("snapshot", resolve, { once: true, signal });
          signal.addEventListener("abort", resolve);
        });
      }
    });
  }

  /** @param {string} name */
  art(name) {
    const picture = this.#art.get(name) ?? askPicture(this.path + artRoute(name), this);
    this.#art.set(name, picture);
    picture.catch(() => this.#art.delete(name));
    return picture;
  }

  /** @param {Snapshot} snapshot @param {boolean} isFirst */
  #receive(snapshot, isFirst) {
    const old = this.snapshot;
    snapshot.seats = withIsolatedNames(snapshot.seats);
    // A line keeps its people, whoever sits down while the page still shows it.
    if (snapshot.seats.every(({ kind }) => kind !== "open")) {
      for (const line of snapshot.log) line.names ??= snapshot.seats.map(({ name }) => name);
    }
    // A bot's plan and the end of the warm-up come with no new version.
    const [before, now] = [old, snapshot].map((it) => [it.version, it.seats, it.warming_up]);
    if (!isFirst && JSON.stringify(before) === JSON.stringify(now)) return;
    if (snapshot.pack !== old.pack) this.#art.clear();
    this.snapshot = snapshot;
    this.news = isFirst ? [] : snapshot.log;
    this.dispatchEvent(new Event("snapshot"));
  }
}

/**
 * A line of the log, with the seats' names and the players' own words filled in.
 * @param {Line} line @param {{name: string}[]} seats
 */
export function sentence({ text, data, names }, seats) {
  return text.replace(/\{(\w+)\}/g, (whole, key) =>
    isolated(
      String(
        (/^\d+$/.test(key) && (names?.[Number(key)] ?? seats[Number(key)]?.name)) ||
          (Object.hasOwn(data, key) ? data[key] : whole),
      ),
    ),
  );
}
