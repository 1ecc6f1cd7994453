// This device's place in a finished game: the move, the seat that it looks from, and the position.

import { artRoute, ask, askPicture } from "../api.js";
import { attempt } from "../dialog.js";
import { withIsolatedNames } from "../names.js";
import { sentence } from "../table/client.js";

/** @import { Line, Mark, Snapshot } from "../types.js" */

/**
 * @typedef {object} Story
 * @property {string} pack
 * @property {Record<string, any>} options
 * @property {any} about
 * @property {{seat: number | null, label: string | null, log: Line[], names?: string[]}[]} moves the first is the set-up
 * @property {Snapshot["seats"]} seats as they were when the game ended
 */

const POSITIONS_KEPT = 200;
const ADDRESS_DELAY = 350; // browsers refuse to change the address many times a second

/**
 * Sends "position" when there is something new to draw, "story" when the list of moves or its marks
 * have changed, and "jump" when the reader has picked a moment to look at.
 */
export class Replay extends EventTarget {
  move = -1;
  story = /** @type {Story} */ ({});
  /** @type {Mark[]} */
  marks = [];
  /** @type {Line[] | null} what happened, if this move follows the one last shown */
  news = null;
  /** @type {string | null} says what is on the board, while that is not the game as it was played */
  aside = null;
  /** Where the reader has asked to be, which can be ahead of what has arrived. */
  wanted = 0;
  #table;
  #isLoading = false;
  #addressTimer = 0;
  /** @type {Map<string, Promise<any>>} */
  #fetched = new Map();

  /** @param {Snapshot} table @param {string} round @param {string} viewer a seat's number, or "all" */
  constructor(table, round, viewer) {
    super();
    this.#table = this.snapshot = table;
    this.round = round;
    this.viewer = viewer;
    this.seats = table.seats;
  }

  get last() {
    return this.story.moves.length - 1;
  }

  get link() {
    return `/t/${this.#table.id}/review/${this.round}?move=${this.move}&seat=${this.viewer}`;
  }

  /** The page has warned of any spoilers before it asks for anything. @param {string} route */
  path(route, seat = this.viewer) {
    return `/tables/${this.#table.id}/reviews/${this.round}${route}?seat=${seat}&spoilers=true`;
  }

  async open() {
    this.story = await ask(this.path(""));
    this.seats = withIsolatedNames(this.story.seats);
  }

  /** @param {string} viewer */
  async lookFrom(viewer) {
    [this.story, this.viewer] = [await ask(this.path("", viewer)), viewer];
    this.dispatchEvent(new Event("story"));
    await this.go(this.wanted);
  }

  /** @param {Mark[]} marks */
  mark(marks) {
    this.marks = marks;
    this.dispatchEvent(new Event("story"));
  }

  /** One request is out at a time, so a held key or a dragged slider skips ahead. @param {number} move */
  async go(move) {
    this.wanted = Math.max(0, Math.min(this.last, Math.trunc(move) || 0));
    if (this.#isLoading) return;
    this.#isLoading = true;
    const isShown = await attempt(async () => {
      for (let path = ""; path !== this.path(`/moves/${this.wanted}`); ) {
        const { wanted, viewer } = this;
        path = this.path(`/moves/${wanted}`);
        this.#show(wanted, viewer, await this.#fetch(path, ask));
      }
    });
    if (!isShown) this.wanted = this.move;
    this.#isLoading = false;
  }

  /** @param {number} move */
  jump(move) {
    this.dispatchEvent(new Event("jump"));
    return this.go(move);
  }

  /** Puts a view that never came about on the board. @param {any} view @param {string} aside */
  imagine(view, aside) {
    this.snapshot = { ...this.snapshot, view, seat: null, over: true, to_act: [], returns: null };
    [this.news, this.aside] = [null, aside];
    this.dispatchEvent(new Event("jump"));
    this.dispatchEvent(new Event("position"));
  }

  /** The seats, under the names of those who sat there at a move. @param {number} move */
  seatsAt(move) {
    const { names } = this.story.moves[move];
    return withIsolatedNames(
      this.seats.map((seat, n) => ({ ...seat, name: names?.[n] ?? seat.name })),
    );
  }

  /** @param {{text: string, data?: Line["data"], move?: number}} line */
  sentence({ text, data = {}, move = this.last }) {
    return sentence({ kind: "", text, data }, this.seatsAt(move));
  }

  /** @param {string} name @returns {Promise<string>} */
  art(name) {
    return this.#fetch(this.path(artRoute(name), "all"), askPicture);
  }

  /** @param {string} path @param {(path: string) => Promise<any>} load */
  #fetch(path, load) {
    const answer = this.#fetched.get(path) ?? load(path);
    if (this.#fetched.size >= POSITIONS_KEPT) this.#fetched.clear();
    this.#fetched.set(path, answer);
    answer.catch(() => this.#fetched.delete(path));
    return answer;
  }

  /** @param {number} move @param {string} viewer @param {Partial<Snapshot>} position */
  #show(move, viewer, position) {
    const { pack, options, moves } = this.story;
    const seat = viewer === "all" ? null : Number(viewer);
    const follows = move === this.move + 1 && seat === this.snapshot.seat && !this.aside;
    [this.move, this.aside, this.news] = [move, null, follows ? moves[move].log : null];
    this.snapshot = {
      ...this.#table,
      ...position,
      ...{ pack, options, seat, seats: this.seatsAt(move), round: Number(this.round) },
      ...{ prompt: null, may_speak: false, may_undo: false, may_replace: false, is_review: true },
      series: { ...this.#table.series, offers: [] },
      log: moves[move].log,
    };
    clearTimeout(this.#addressTimer);
    this.#addressTimer = setTimeout(() => history.replaceState(null, "", this.link), ADDRESS_DELAY);
    this.dispatchEvent(new Event("position"));
  }
}
