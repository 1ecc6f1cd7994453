// Starting a table for a group that has the game's cards, and wants a board, dice and referee.

import { attempt, openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { myName } from "../person.js";
import { startTable } from "./new-table.js";

/** @import { Cover } from "../types.js" */

/** @param {Cover} cover */
export function openPrinted({ name, tagline, players }) {
  /** @param {number} count @param {string} label */
  const button = (count, label, look = "") => {
    const seats = ["human", ...Array(count - 1).fill("open")];
    const wish = { game: name, seats, names: [myName()], hints: false };
    return h("button", { class: look, onclick: () => attempt(() => startTable(wish)) }, label);
  };
  openDialog(
    "Play a printed scenario",
    h("p", {}, tagline, " Nothing is typed ahead of play, so nothing is spoiled."),
    button(1, "On this device, for the whole group", "primary"),
    h("p", {}, "Or on several phones, joined by a link, any of which can do anything. How many?"),
    h(
      "div",
      { class: "actions" },
      players.slice(1).map((count) => button(count, `${count}`)),
    ),
  );
}
