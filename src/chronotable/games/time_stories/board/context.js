// What every part of the board draws from: the latest snapshot, and what the player is in the middle of.

import { openDialog } from "/shell/dialog.js";
import { el, fill, form, h } from "/shell/dom.js";
import { Habits, onceSpared, standingOrder } from "./orders.js";

/** @import { Attributes, Child } from "/shell/dom.js" */
/** @import { Line, Snapshot, Table } from "/shell/types.js" */
/** @import { Agent, Roll, Sheet, View } from "./view-types.js" */

export const CARD_A = -1;

export class Context {
  /** @type {Snapshot<View>} set before anything is drawn */
  snapshot = /** @type {any} */ (null);
  /** @type {number | null} the card that the player asked to look at */
  selected = null;
  /** @type {string | null} which of several agents the player is moving */
  chosenAgent = null;
  /** @type {string[]} moves to send as soon as they are legal */
  intended = [];
  /** @type {Set<string>} the parts of the journal that are unfolded */
  openShelves = new Set();
  /** What was typed in the journal's search and in a new note outlasts their dialogs. */
  typed = { search: "", note: "" };
  /** @type {Map<string, string>} by question, so that a near miss can be checked */
  lastAnswers = new Map();
  /** @type {Line[]} deaths, returns, journeys and the queue's end, since the player last acted */
  moments = [];
  /** @type {Pick<Roll, "agent" | "faces" | "hits"> | null} the player's last in this visit */
  ownRoll = null;
  habits = new Habits();
  /** @type {Map<string, string>} whose each move is, while standing orders are being sent */
  #ordered = new Map();
  #isSending = false;
  #lastPress = "";
  /** @type {{dialog: HTMLDialogElement, draw: () => void} | null} */
  #panel = null;

  /** @param {Table} table @param {() => void} redraw */
  constructor(table, redraw) {
    this.table = table;
    this.redraw = redraw;
  }

  get view() {
    return this.snapshot.view;
  }

  get mine() {
    return this.view.agents.filter((agent) => agent.seat === this.snapshot.seat);
  }

  get isPlaying() {
    return this.snapshot.seat !== null && !this.snapshot.over && !this.snapshot.is_review;
  }

  /** This seat's agents that can act now, or once the group enters or spends a TU. */
  get ready() {
    return this.mine.filter((agent) => agent.options.length);
  }

  /** The agent that the panorama's buttons move: unless one is picked, the first with no test to roll. @returns {Agent | undefined} */
  get active() {
    const able = this.mine.filter((agent) => agent.owes || agent.options.length);
    return (
      able.find((agent) => agent.name === this.chosenAgent) ??
      able.find((agent) => !standingOrder(this.habits, agent)?.roll) ??
      able[0]
    );
  }

  /** Whether the moves of one press are still on their way. */
  get isBusy() {
    return this.#isSending;
  }

  /** @param {number | null} id */
  page(id) {
    return this.view.journal.find((page) => page.id === id);
  }

  /** @param {number} seat */
  nameOf(seat) {
    return this.snapshot.seats[seat].name;
  }

  /** @param {string} move */
  can(move) {
    return this.snapshot.prompt?.moves.some((each) => each.move === move) ?? false;
  }

  /** The vote that must pass before agents can step or act, if one is open to this seat. */
  get opening() {
    return ["enter", "spend"].find((move) => this.can(move));
  }

  /** Whether a press on an agent's action would be taken, now or after the vote. @param {string} move */
  canIntend(move) {
    return this.can(move) || this.opening !== undefined;
  }

  /** Sends an agent's action, voting first to enter or spend if need be. @param {string[]} moves */
  intend(...moves) {
    if (moves.length === 1) this.habits.note(this.mine, moves[0]);
    this.#begin(moves, new Map());
  }

  /** @param {import("./orders.js").Order[]} orders */
  order(orders) {
    const ordered = new Map(orders.map(({ agent, option }) => [option.move, agent.name]));
    this.#begin([...ordered.keys()], ordered);
  }

  /** @param {string[]} moves @param {Map<string, string>} ordered */
  #begin(moves, ordered) {
    if (this.#isSending && moves[0] === this.#lastPress) return; // a double click must not cost 2 TU
    this.#ordered = ordered;
    this.chosenAgent = null;
    this.#lastPress = moves[0];
    this.moments = [];
    const { opening } = this;
    this.intended = !this.can(moves[0]) && opening ? [opening, ...moves] : moves;
    this.sendIntended();
  }

  async sendIntended() {
    if (this.#isSending) return;
    this.#isSending = true;
    this.redraw();
    while (this.intended.length && this.snapshot.prompt) {
      const move = this.#asThingsStand(/** @type {string} */ (this.intended.shift()));
      // Another choice won the vote, or things have changed: the player decides again.
      if (!this.can(move) || !(await this.table.move(move))) this.intended = [];
    }
    this.#isSending = false;
    this.redraw();
  }

  /** @param {string} move */
  #asThingsStand(move) {
    const agent = this.mine.find(({ name }) => name === this.#ordered.get(move));
    return (agent && !this.can(move) && onceSpared(this, agent)?.move) || move;
  }

  /** If it cannot be had, its description stands in. @param {Sheet | null | undefined} sheet @param {Attributes} [attributes] */
  picture(sheet, attributes = {}) {
    if (!sheet?.art) return null;
    const src = this.table.art(sheet.art);
    return h("img", { key: sheet.art, src, alt: sheet.description, ...attributes });
  }

  /** A dialog that is redrawn with the board. @param {string} title @param {(context: Context) => Child} content */
  open(title, content) {
    this.close();
    const body = el("div", { class: "stack" });
    const draw = () => fill(body, content(this));
    draw();
    const dialog = openDialog(title, body);
    dialog.classList.add("wide");
    dialog.dataset.game = "time-stories";
    this.#panel = { dialog, draw };
  }

  drawPanel() {
    if (this.#panel?.dialog.open) this.#panel.draw();
  }

  close() {
    this.#panel?.dialog.close();
  }
}

/** @param {string} key @param {Child} label @param {() => unknown} act @param {Attributes} [attributes] */
export function button(key, label, act, attributes = {}) {
  return h("button", { type: "button", "data-key": key, onclick: act, ...attributes }, label);
}

/**
 * A text box with its button. It is emptied once its text has been taken.
 * @param {Attributes} box @param {(text: string) => Promise<boolean>} send @param {Child} submit
 */
export function textEntry(box, send, submit) {
  const onsubmit = async (/** @type {HTMLFormElement} */ { elements }) => {
    const input = /** @type {HTMLInputElement} */ (elements[0]);
    if (input.value.trim() && (await send(input.value))) input.value = "";
  };
  const input = h("input", { autocomplete: "off", ...box });
  return form({ class: "row", key: "entry" }, onsubmit, input, submit);
}

/** Words for screen readers alone. @param {string} text */
export function unseen(text) {
  return h("span", { class: "unseen" }, text);
}

/** An author's text, with a paragraph for each break. @param {string} text */
export function prose(text) {
  return text.split(/\n+/).map((paragraph) => h("p", {}, paragraph));
}
