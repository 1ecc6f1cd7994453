// The tests that are laid out in this location, and the dialog that copies one from a card.

import { mark, pawn, shield } from "/games/time-stories/pieces.js";
import { h } from "/shell/dom.js";
import { asSettings, button, draftAmount, toggle } from "./controls.js";

/** @import { Context } from "./context.js" */
/** @import { Location, Test, View } from "./view-types.js" */

const KINDS = {
  normal: "Normal",
  skull: "Skull",
  heart: "Heart",
  time: "Time",
  special: "Special",
};

/** @param {View} view @param {Test} test */
export function testInBrief(view, test) {
  const names = test.characteristics.map((each) => view.characteristics[each]).join(" or ");
  return [
    h("strong", {}, `${test.space}: ${names}`),
    test.padlock && mark("padlock", "A padlock"),
    test.hits > 0 && h("span", {}, `${test.hits} in one roll`),
    test.shields.map((kind) => shield(kind, view.rules, "see the card.")),
  ];
}

/** @param {Location} location */
export function testsWon({ won }) {
  return won.length > 0 && h("small", { class: "won" }, `Won in this run: ${won.join(", ")}`);
}

/** @param {Context} context */
export function tests(context) {
  const { view, mayAct } = context;
  const disabled = !mayAct || view.location === null;
  return h(
    "section",
    { class: "tests", "aria-label": "Tests" },
    view.tests.map((test) =>
      button(`test ${test.space}`, testInBrief(view, test), () => openTest(context, test), {
        class: "laid",
        disabled,
      }),
    ),
    view.location !== null && testsWon(view.locations[view.location]),
    button("new-test", "+ Test", () => openTest(context), { class: "new", disabled }),
  );
}

/** @param {Context} context @param {Test} [test] one to correct */
function openTest(context, test) {
  const { view } = context;
  let space = test?.space ?? "";
  let padlock = test?.padlock ?? false;
  const characteristics = new Set(test?.characteristics);
  /** @param {string} letter */
  const standingOn = (letter) =>
    view.agents.flatMap((agent, index) => (agent.space === letter ? [index] : []));
  const agents = new Set(standingOn(space));
  /** @type {Record<string, number>} */
  const counts = { hits: test?.hits ?? 0 };
  for (const kind in KINDS) counts[kind] = test?.shields.filter((it) => it === kind).length ?? 0;

  /** @param {Set<number>} chosen @param {string} key @param {number} index @param {import("/shell/dom.js").Child} label */
  const member = (chosen, key, index, label) =>
    toggle(`${key} ${index}`, label, chosen.has(index), () => {
      if (!chosen.delete(index)) chosen.add(index);
      context.draw();
    });
  /** @param {string} letter */
  const spaceButton = (letter) =>
    toggle(letter, letter, space === letter, () => {
      for (const index of standingOn(space)) agents.delete(index);
      for (const index of standingOn(letter)) agents.add(index);
      space = letter;
      context.draw();
    });
  const lock = () => {
    padlock = !padlock;
    context.draw();
  };
  /** @param {Set<number>} chosen */
  const listed = (chosen) => [...chosen].map((index) => index + 1).join(",");
  const lay = () => {
    const terms = `of=${listed(characteristics)} agents=${listed(agents)} padlock=${+padlock}`;
    context.closeAfter(context.command(`test ${space} ${terms} ${asSettings(counts)}`));
  };
  const remove = () => context.closeAfter(context.command(`remove test ${space}`));
  /** @param {string} label @param {import("/shell/dom.js").Child} choices */
  const group = (label, choices) =>
    h("fieldset", {}, h("legend", {}, label), h("div", { class: "choices" }, choices));
  /** @param {[string, string]} kind */
  const shields = ([kind, name]) =>
    h(
      "div",
      { class: "counted" },
      h("span", {}, shield(kind, view.rules, "see the card."), name),
      draftAmount(context, `${name} shields`, counts, kind),
    );
  const free = view.rules.spaces.filter((letter) => !view.tests.some((it) => it.space === letter));

  context.open(test ? `The test on ${space}` : "Lay out a test", () => [
    !test && group("Card", free.map(spaceButton)),
    group(
      "Characteristic, or any of several",
      view.characteristics.map((name, index) => member(characteristics, "of", index, name)),
    ),
    h(
      "div",
      { class: "shields" },
      Object.entries(KINDS).map(shields),
      h(
        "div",
        { class: "counted" },
        h("span", {}, "Or: hits in one roll"),
        draftAmount(context, "Hits in one roll", counts, "hits"),
      ),
    ),
    group(
      "Who stands there",
      view.agents.map(
        (agent, index) =>
          agent.lp > 0 && member(agents, "agent", index, [pawn(agent, index), agent.name]),
      ),
    ),
    h(
      "div",
      { class: "actions pinned" },
      toggle("padlock", [mark("padlock", "A padlock"), "Padlock"], padlock, lock),
      test && button("remove", "Remove", remove),
      button("lay", test ? "Apply" : space ? "Lay it out" : "Choose its card", lay, {
        class: "primary",
        disabled: !space,
      }),
    ),
  ]);
}
