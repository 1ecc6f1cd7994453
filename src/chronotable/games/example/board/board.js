// High Hour's board: it draws the view, and offers the moves that it is sent.

import { fill, h } from "/shell/dom.js";

/** @import { Mount, Snapshot } from "/shell/types.js" */
/** @import { Hour, View } from "./view-types.js" */

/** @type {Mount} */
export function mount(root, table) {
  /** @param {Snapshot<View>} snapshot */
  function update({ view, seats, prompt, to_act, returns, series, seat }) {
    /** @param {Hour} hour */
    const inHand = ({ key, name }) => {
      const move = `play ${key}`;
      const disabled = !prompt?.moves.some((offered) => offered.move === move);
      return h("button", { "data-key": move, disabled, onclick: () => table.move(move) }, name);
    };
    const winners = seats.filter((_, each) => returns?.[each]).map(({ name }) => name);
    const [again] = returns && seat !== null ? series.offers : [];
    fill(
      root,
      h("h2", {}, returns ? `Won by ${winners.join(" and ")}` : `${seats[to_act[0]].name} to play`),
      h("p", {}, seats.map(({ name }, each) => `${name}: ${view.tricks[each]}`).join(" · ")),
      h("p", {}, `On the table: ${view.trick.map(({ name }) => name).join(", ") || "nothing"}`),
      h("div", { class: "hand" }, view.hand.map(inHand)),
      again && h("button", { onclick: () => table.next(again.options) }, again.label),
    );
  }
  const rules = () => h("p", {}, "Each player plays an hour in turn. The latest takes the trick.");
  return { update, rules };
}
