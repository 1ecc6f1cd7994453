// What every part of the board draws from: the latest snapshot, and what the player is in the middle of.

import { openDialog } from "/shell/dialog.js";
import { fill, h } from "/shell/dom.js";

/** @import { Child } from "/shell/dom.js" */
/** @import { Snapshot, Table } from "/shell/types.js" */
/** @import { Agent, Sheet, View } from "./view.js" */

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
  #isSending = false;
  #lastPress = "";
  #isDrawingPanel = false;
  /** @type {Map<string, number>} */
  #uses = new Map();
  /** @type {Map<string, HTMLImageElement>} */
  #images = new Map();
  /** @type {Map<string, HTMLInputElement>} */
  #inputs = new Map();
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

  /** The agent that the panorama's buttons move. @returns {Agent | undefined} */
  get active() {
    const ready = this.mine.filter((agent) => agent.owes || agent.options.length);
    return ready.find((agent) => agent.name === this.chosenAgent) ?? ready[0];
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
    if (this.#isSending && moves[0] === this.#lastPress) return; // a double click must not cost 2 TU
    this.#lastPress = moves[0];
    const { opening } = this;
    this.intended = !this.can(moves[0]) && opening ? [opening, ...moves] : moves;
    this.sendIntended();
  }

  async sendIntended() {
    if (this.#isSending) return;
    this.#isSending = true;
    while (this.intended.length && this.snapshot.prompt) {
      const move = /** @type {string} */ (this.intended.shift());
      // Another choice won the vote, or things have changed: the player decides again.
      if (!this.can(move) || !(await this.table.move(move))) this.intended = [];
    }
    this.#isSending = false;
  }

  /**
   * Each use keeps its element across redraws, so that a picture is not decoded again or seen to blink.
   * @param {Sheet | null | undefined} sheet @param {Record<string, any>} [attributes]
   */
  picture(sheet, attributes = {}) {
    const art = sheet?.art;
    if (!art) return null;
    const use = JSON.stringify([art, attributes, this.#isDrawingPanel]);
    const count = (this.#uses.get(use) ?? 0) + 1;
    this.#uses.set(use, count);
    const image =
      this.#images.get(use + count) ?? h("img", { alt: sheet.description, ...attributes });
    this.#images.set(use + count, image);
    // If it cannot be had, the description stands in until the next redraw.
    if (!image.src)
      this.table.art(art).then(
        (url) => Object.assign(image, { src: url }),
        () => {},
      );
    return image;
  }

  /** @param {() => void} draw @param {boolean} [isPanel] */
  drawing(draw, isPanel = false) {
    this.#isDrawingPanel = isPanel;
    this.#uses.clear();
    draw();
  }

  /** A text box that keeps what is typed in it across redraws. @param {string} key @param {Record<string, any>} attributes */
  input(key, attributes) {
    const box =
      this.#inputs.get(key) ?? h("input", { "data-key": key, autocomplete: "off", ...attributes });
    this.#inputs.set(key, box);
    return box;
  }

  /** A dialog that is redrawn with the board. @param {string} title @param {(context: Context) => Child} content */
  open(title, content) {
    this.close();
    const body = h("div", { class: "stack" });
    const draw = () => this.drawing(() => fill(body, content(this)), true);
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

/**
 * A button that keeps the focus across redraws.
 * @param {string} key @param {Child} label @param {() => unknown} act @param {Record<string, any>} [attributes]
 */
export function button(key, label, act, attributes = {}) {
  return h("button", { type: "button", "data-key": key, onclick: act, ...attributes }, label);
}

/** Words for screen readers alone. @param {string} text */
export function unseen(text) {
  return h("span", { class: "unseen" }, text);
}

/** An author's text, with a paragraph for each break. @param {string} text */
export function prose(text) {
  return text.split(/\n+/).map((paragraph) => h("p", {}, paragraph));
}
