// A roll: its odds, what cards add to it, and entering real dice.

import { die, percent } from "/games/time-stories/pieces.js";
import { h, select, tick } from "/shell/dom.js";
import { asSettings, button, draftAmount, line } from "./controls.js";

/** @import { Context } from "./context.js" */
/** @import { Bonus, Odds, View } from "./view-types.js" */

/** @type {Record<string, string>} */
const BONUSES = {
  dice: "Dice",
  hits: "Hits, if any are rolled",
  reroll: "Misses to re-roll",
  skulls: "Skulls, if any are rolled",
  resistance: "Resistance",
};
const FACES = { hit: "1 hit", double: "2 hits", skull: "Skull", blank: "Blank" };

/** @param {number} count */
const dice = (count) => `${count} ${count === 1 ? "die" : "dice"}`;

/** @param {View} view @param {Bonus} bonus */
export function bonusWords({ characteristics }, { characteristic, amounts, kept }) {
  const parts = Object.entries(amounts)
    .filter(([, amount]) => amount)
    .map(([key, amount]) => `${key} ${amount > 0 ? "+" : "−"}${Math.abs(amount)}`);
  return `${kept ? "Every" : "Next"} ${characteristics[characteristic]} roll: ${parts.join(", ")}`;
}

/** @param {Context} context @param {number} index @param {Odds} odds */
export function rollButton(context, index, odds) {
  const move = `roll ${index + 1} ${odds.test}`;
  const risk = odds.riposte > 0 ? ` · riposte\u00a0${percent(odds.riposte)}` : "";
  const label = [
    `Roll ${dice(odds.dice)} on ${odds.test}`,
    h("small", {}, `win ${percent(odds.win)}${risk}`),
  ];
  const roll = () => (context.hasRealDice ? openDice(context, index, odds) : context.move(move));
  return button(move, label, roll, { class: "primary roll", disabled: !context.offers(move) });
}

/** @param {Context} context @param {number} index @param {Odds} odds */
function openDice(context, index, { test, characteristic, dice: count }) {
  const { agents, characteristics } = context.view;
  /** @type {string[]} */
  const faces = [];
  /** @param {() => unknown} change */
  const drawing = (change) => () => {
    change();
    context.draw();
  };
  const apply = () =>
    context.closeAfter(context.command(`dice ${index + 1} ${test} ${faces.join(" ")}`));
  const slots = () =>
    Array.from({ length: count }, (_, n) => (faces[n] ? die(faces[n]) : h("i", { class: "slot" })));
  context.open(`${agents[index].name} rolls ${characteristics[characteristic]}`, () => [
    h("p", {}, `Roll ${dice(count)}, make any re-rolls, and tap what each shows.`),
    h("div", { class: "pieces" }, slots()),
    h(
      "div",
      { class: "faces", "data-repeats": true },
      Object.entries(FACES).map(([face, label]) =>
        button(
          face,
          [die(face), label],
          drawing(() => faces.push(face)),
          {
            "aria-label": label,
            disabled: faces.length === count,
          },
        ),
      ),
    ),
    h(
      "div",
      { class: "actions pinned" },
      button(
        "back",
        "Take one back",
        drawing(() => faces.pop()),
        { disabled: !faces.length },
      ),
      button("apply", "Apply", apply, { class: "primary", disabled: faces.length < count }),
    ),
  ]);
}

/** @param {Context} context @param {number} index */
export function openBonus(context, index) {
  const { agents, characteristics } = context.view;
  const agent = agents[index];
  /** @param {number} characteristic @returns {Bonus} */
  const draftFor = (characteristic) =>
    structuredClone(agent.bonuses.find((each) => each.characteristic === characteristic)) ?? {
      characteristic,
      amounts: Object.fromEntries(Object.keys(BONUSES).map((key) => [key, 0])),
      kept: false,
    };
  let draft = draftFor(agent.odds[0].characteristic);
  /** @param {string} chosen */
  const choose = (chosen) => {
    draft = draftFor(Number(chosen));
    context.draw();
  };
  const apply = () => {
    const whose = `${index + 1} ${draft.characteristic + 1}${draft.kept ? " kept" : ""}`;
    context.closeAfter(context.command(`bonus ${whose} ${asSettings(draft.amounts)}`));
  };
  const label = { "aria-label": "Characteristic" };
  context.open(`Bonus for ${agent.name}`, () => [
    line("To", select(Object.entries(characteristics), `${draft.characteristic}`, choose, label)),
    Object.entries(BONUSES).map(([key, words]) =>
      line(
        words,
        draftAmount(context, words, draft.amounts, key, key === "reroll" ? 0 : -Infinity),
      ),
    ),
    tick(
      "Keep it for later rolls and runs",
      draft.kept,
      (kept) => Object.assign(draft, { kept }),
      "kept",
    ),
    h("div", { class: "actions pinned" }, button("apply", "Apply", apply, { class: "primary" })),
  ]);
}
