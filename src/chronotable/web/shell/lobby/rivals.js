// A game's named rivals, and the one that this person's results suggest.

import { ask } from "../api.js";
import { attempt, openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { myName, whoAmI } from "../person.js";
import { startTable, strengthChoice } from "./new-table.js";

/** @import { Cover, Rival } from "../types.js" */

/**
 * @typedef {object} Suggestion
 * @property {{rival: string, strength: number}} next
 * @property {{rival: string | null, name: string, strength: number, won: boolean} | null} last
 * @property {Record<string, number>} beaten by rival, the highest strength
 */

/** @param {Cover} cover */
export async function openRivals(cover) {
  await whoAmI();
  /** @type {Suggestion} */
  const { next, last, beaten } = await ask(`/me/rivals/${cover.name}`);
  const { name, style } = cover.rivals[next.rival];
  const suggested = h(
    "section",
    { class: "next-rival", "aria-label": "Suggested" },
    h("div", {}, h("h3", {}, `Next: ${name}, at strength ${next.strength}`), h("p", {}, why(last))),
    playButton(`Play ${name} (${style})`, "primary", () => play(cover, next.rival, next.strength)),
  );
  const cards = Object.keys(cover.rivals).map((key) =>
    card(cover, key, next.strength, beaten[key]),
  );
  openDialog("Rivals", suggested, h("div", { class: "rival-cards" }, cards)).classList.add("wide");
}

/** @param {Suggestion["last"]} last */
function why(last) {
  if (!last) return "Win, and the next is a step stronger. Lose, and it is a step weaker.";
  const who = last.rival ? `${last.name} at` : `the ${last.name} bot, which is about`;
  return `Last time you ${last.won ? "beat" : "lost to"} ${who} strength ${last.strength}.`;
}

/** @param {Cover} cover @param {string} key @param {number} wanted @param {number} [beaten] */
function card(cover, key, wanted, beaten) {
  const rival = cover.rivals[key];
  let strength = nearest(rival, wanted);
  const choice = strengthChoice(rival, strength, (chosen) => {
    strength = chosen;
  });
  return h(
    "article",
    { "aria-label": rival.name },
    h("header", {}, h("h3", {}, rival.name), h("span", { class: "chip" }, rival.style)),
    h("p", {}, rival.about),
    beaten && h("span", { class: "chip lit" }, `Beaten at strength ${beaten}`),
    h(
      "div",
      { class: "row" },
      choice,
      playButton("Play", "", () => play(cover, key, strength)),
    ),
  );
}

/** @param {Rival} rival @param {number} strength */
function nearest({ strengths }, strength) {
  return Math.min(Math.max(strength, Math.min(...strengths)), Math.max(...strengths));
}

/** @param {string} label @param {string} look @param {() => unknown} act */
function playButton(label, look, act) {
  return h("button", { class: look, onclick: () => attempt(act) }, label);
}

/** @param {Cover} cover @param {string} key @param {number} strength */
function play(cover, key, strength) {
  const seats = ["human", `bot:${key}-${strength}`];
  return startTable({ game: cover.name, seats, names: [myName()] });
}
