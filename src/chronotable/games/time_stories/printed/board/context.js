// What every part of the board shares: the view, the way to the table, and the open dialog.

import { openDialog } from "/shell/dialog.js";
import { el, fill } from "/shell/dom.js";
import { recall, remember } from "/shell/storage.js";

/** @import { Child } from "/shell/dom.js" */
/** @import { Snapshot, Table } from "/shell/types.js" */
/** @import { View } from "./view-types.js" */

export class Context {
  snapshot = /** @type {Snapshot<View>} */ ({});
  /** @type {string[]} what the latest step came to */
  report = [];
  showsDice = false;
  showsLayout = false;
  /** @type {{dialog: HTMLDialogElement, draw: () => void} | null} */
  #open = null;
  #queue = Promise.resolve(true);
  #refusals = 0;
  /** @type {Set<string>} */
  #unanswered = new Set();
  #drawBoard;

  /** @param {Table} table @param {() => void} drawBoard */
  constructor(table, drawBoard) {
    this.table = table;
    this.#drawBoard = drawBoard;
  }

  get view() {
    return this.snapshot.view;
  }

  /** Not for a spectator, in a review, or once the game is over. */
  get mayAct() {
    return this.snapshot.prompt !== null && !this.snapshot.is_review;
  }

  get hasRealDice() {
    return recall("real-dice", false);
  }

  set hasRealDice(isOn) {
    remember("real-dice", isOn);
    this.draw();
  }

  /** @param {string} move */
  offers(move) {
    return this.mayAct && !!this.snapshot.prompt?.moves.some((each) => each.move === move);
  }

  draw() {
    this.#drawBoard();
    this.#open?.draw();
  }

  /** @param {string} command */
  command(command) {
    return this.#inTurn(() => this.table.command(command));
  }

  /** It is dropped if what was typed just before it is refused, or if it is already on its way. @param {string} move */
  async move(move) {
    if (this.#unanswered.has(move)) return false;
    this.#unanswered.add(move);
    const refusals = this.#refusals;
    const done = await this.#inTurn(
      async () => refusals === this.#refusals && this.table.move(move),
    );
    this.#unanswered.delete(move);
    return done;
  }

  undo() {
    return this.#inTurn(() => this.table.undo());
  }

  /** Requests go one by one, in the order of the taps. @param {() => Promise<boolean>} send */
  #inTurn(send) {
    this.#queue = this.#queue.then(async () => {
      const done = await send();
      if (!done) this.#refusals += 1;
      return done;
    });
    return this.#queue;
  }

  /** A dialog that follows the table, in place of any other. @param {string} title @param {() => Child} content */
  open(title, content) {
    this.close();
    const body = el("div", { class: "stack" });
    const draw = () => fill(body, content());
    draw();
    const dialog = openDialog(title, body);
    dialog.dataset.game = "time-stories"; // for the pieces' styles
    dialog.classList.add("printed");
    this.#open = { dialog, draw: () => dialog.open && draw() };
  }

  close() {
    this.#open?.dialog.close();
    this.#open = null;
  }

  /** Closes the dialog, unless the request is refused. @param {Promise<boolean>} request */
  async closeAfter(request) {
    const open = this.#open;
    if ((await request) && open === this.#open) this.close();
  }
}
