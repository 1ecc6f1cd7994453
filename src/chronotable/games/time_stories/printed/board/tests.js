// The tests that are laid out in this location, and the dialog that copies one from a card.

import { mark, pawn, shield } from "/games/time-stories/pieces.js";
import { h } from "/shell/dom.js";
import { asSettings, button, draftAmount, toggle } from "./controls.js";

/** @import { Child } from "/shell/dom.js" */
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
    h("strong", {}, `${test.name}: ${names}`),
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
      button(`test ${test.name}`, testInBrief(view, test), () => openTest(context, test), {
        class: "laid",
        disabled,
      }),
    ),
    view.location !== null && testsWon(view.locations[view.location]),
    button("new-test", "+ Test", () => openTest(context), { class: "new", disabled }),
  );
}

/** What the dialog edits. @param {Test} [test] */
function draftOf(test) {
  /** @type {Record<string, number>} */
  const counts = { hits: test?.hits ?? 0 };
  for (const kind in KINDS) counts[kind] = test?.shields.filter((it) => it === kind).length ?? 0;
  return { counts, characteristics: new Set(test?.characteristics), padlock: !!test?.padlock };
}

/** @param {Set<number>} chosen */
const listed = (chosen) => [...chosen].map((index) => index + 1).join(",");

/** @param {ReturnType<typeof draftOf>} draft */
function terms({ counts, characteristics, padlock }) {
  return `of=${listed(characteristics)} padlock=${+padlock} ${asSettings(counts)}`;
}

/** @param {Context} context @param {Test} [test] one to correct */
function openTest(context, test) {
  const { view } = context;
  let space = test?.space ?? "";
  let draft = draftOf(test);
  /** @type {Test | undefined} the one from an earlier visit that filled the dialog in */
  let copied;
  const isUntouched = () => !test && terms(draft) === terms(draftOf(copied));
  /** @param {string} letter */
  const standingOn = (letter) =>
    view.agents.flatMap((agent, index) => (agent.space === letter ? [index] : []));
  const agents = new Set(standingOn(space));
  /** What the test would be called on that card, unless the card is full. @param {string} letter */
  const nameOn = (letter) =>
    letter === test?.space
      ? test.name
      : view.rules.tests.find(
          (name) => name[0] === letter && !context.view.tests.some((it) => it.name === name),
        );

  /** @param {Set<number>} chosen @param {string} key @param {number} index @param {Child} label */
  const member = (chosen, key, index, label) =>
    toggle(`${key} ${index}`, label, chosen.has(index), () => {
      if (!chosen.delete(index)) chosen.add(index);
      context.draw();
    });
  /** @param {string} letter */
  const chooseCard = (letter) => {
    if (!test) for (const index of standingOn(space)) agents.delete(index);
    for (const index of standingOn(letter)) agents.add(index);
    space = letter;
    if (isUntouched()) {
      copied = view.copied.find(({ name }) => name === nameOn(letter));
      draft = draftOf(copied);
    }
    context.draw();
  };
  /** @param {string} letter */
  const spaceButton = (letter) =>
    button(letter, letter, () => chooseCard(letter), {
      "aria-pressed": space === letter,
      disabled: !nameOn(letter),
    });
  const cardLegend = () => {
    if (copied && isUntouched()) return "Card: filled in from your last visit";
    return space && nameOn(space) !== space ? `Card: another test on ${space}` : "Card";
  };
  const lock = () => {
    draft.padlock = !draft.padlock;
    context.draw();
  };
  const missing = () => {
    if (!nameOn(space)) return "Choose its card";
    if (!draft.characteristics.size) return "Roll what?";
    return Object.values(draft.counts).some(Boolean) ? "" : "Add shields";
  };
  const lay = () => {
    const more = `agents=${listed(agents)}${test ? ` from=${test.name}` : ""}`;
    context.closeAfter(context.command(`test ${nameOn(space)} ${terms(draft)} ${more}`));
  };
  const remove = () => context.closeAfter(context.command(`remove test ${test?.name}`));
  /** @param {string} label @param {Child} choices */
  const group = (label, choices) =>
    h("fieldset", {}, h("legend", {}, label), h("div", { class: "choices" }, choices));
  /** @param {[string, string]} kind */
  const shields = ([kind, name]) =>
    h(
      "div",
      { class: "counted" },
      h("span", {}, shield(kind, view.rules, "see the card."), name),
      draftAmount(context, `${name} shields`, draft.counts, kind),
    );

  context.open(test ? `The test on ${test.name}` : "Lay out a test", () => [
    group(cardLegend(), view.rules.spaces.map(spaceButton)),
    group(
      "Characteristic, or any of several",
      view.characteristics.map((name, index) => member(draft.characteristics, "of", index, name)),
    ),
    h(
      "div",
      { class: "shields" },
      Object.entries(KINDS).map(shields),
      h(
        "div",
        { class: "counted" },
        h("span", {}, "Or: hits in one roll"),
        draftAmount(context, "Hits in one roll", draft.counts, "hits"),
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
      toggle("padlock", [mark("padlock", "A padlock"), "Padlock"], draft.padlock, lock),
      test && button("remove", "Remove", remove),
      button("lay", missing() || (test ? "Apply" : "Lay it out"), lay, {
        class: "primary",
        disabled: !!missing(),
      }),
    ),
  ]);
}
