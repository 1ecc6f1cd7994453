// Choosing where to go, naming locations as they are found, and putting them right.

import { classes, form, h, tick } from "/shell/dom.js";
import { box, button, toggle, typed } from "./controls.js";

/** @import { Context } from "./context.js" */
/** @import { Location } from "./view-types.js" */

/** @param {boolean} isRed */
const colour = (isRed) => (isRed ? "red" : "plain");

/** @param {Location} location */
export function placeName({ name, red }) {
  return h("span", { class: classes("place", red && "red") }, name, red && " (red)");
}

/** @param {Context} context */
export function openTravel(context) {
  const { locations, location: from, rules } = context.view;
  const asksForDie = context.hasRealDice && from !== null;
  /** What the Captain's die shows, "free", or nothing to have it rolled. */
  let die = "";
  const isReady = () => !asksForDie || die !== "";

  /** @param {number} index */
  const go = (index) => {
    const move = `travel ${index + 1}`;
    return context.closeAfter(die ? context.command(`${move} ${die}`) : context.move(move));
  };
  /** @param {HTMLFormElement} found */
  const goSomewhereNew = async (found) => {
    const name = typed(found, "name").replace(/\s+/g, " ");
    if (!(await context.command(`location new ${colour(!!typed(found, "red"))} ${name}`))) return;
    found.reset();
    const index = context.view.locations.findIndex((place) => place.name === name);
    if (index >= 0) go(index);
  };
  /** @param {string} value @param {string} label */
  const dieButton = (value, label) =>
    toggle(`die ${value}`, label, die === value, () => {
      die = die === value ? "" : value;
      context.draw();
    });
  /** @param {Location} place @param {number} index */
  const placeButton = (place, index) => {
    const isHere = index === context.view.location;
    const label = [placeName(place), isHere && h("small", {}, "You are here")];
    return button(`travel ${index}`, label, () => go(index), { disabled: isHere || !isReady() });
  };

  const faces = [...new Set(rules.captain_die)];
  const cost = `The Captain's die costs ${faces[0]} to ${faces.at(-1)} TU.`;
  // Often only card A says that a location is red, after it has been named.
  const redTick = () => {
    if (from === null) return null;
    const { name, red } = context.view.locations[from];
    /** @param {boolean} isRed */
    const change = (isRed) => context.command(`location ${from + 1} ${colour(isRed)} ${name}`);
    return tick(`Leaving a red location: ${rules.red_tu} TU more`, red, change, "leaving");
  };
  const padlock = () => {
    const held = context.view.agents.filter((agent) => agent.held).map(({ name }) => name);
    const remedy = "Win its test, or tap the name if a card releases them.";
    return held.length > 0 && h("strong", {}, `A padlock holds ${held.join(" and ")}. ${remedy}`);
  };
  const name = { name: "name", required: true, autocomplete: "off", placeholder: "A new location" };
  context.open("Travel", () => [
    padlock(),
    h(
      "p",
      {},
      from === null ? "Leaving the Base is free." : cost,
      asksForDie && " First tap what it shows.",
    ),
    from !== null &&
      h(
        "div",
        { class: "choices" },
        asksForDie && faces.map((face) => dieButton(`${face}`, `${face}`)),
        dieButton("free", "A card makes it free"),
      ),
    redTick(),
    h("div", { class: "places" }, context.view.locations.map(placeButton)),
    form(
      { key: "new", class: "adding" },
      goSomewhereNew,
      h("input", {
        ...name,
        class: "words",
        "aria-label": "A new location",
        autofocus: !locations.length,
      }),
      h("label", { class: "tick" }, h("input", { type: "checkbox", name: "red" }), "Red"),
      h("button", { class: "primary", disabled: !isReady() }, "Go"),
    ),
  ]);
}

/** @param {Context} context */
export function openLocations(context) {
  /** @param {Location} place @param {number} index */
  const row = ({ name, red }, index) => {
    const number = index + 1;
    /** @param {boolean} isRed @param {string} text */
    const command = (isRed, text) => `location ${number} ${colour(isRed)} ${text}`;
    return h(
      "div",
      { class: "adding", key: number },
      box(context, `Location ${number}`, name, (text) => command(red, text)),
      tick("Red", red, (isRed) => context.command(command(isRed, name)), "red"),
      button("at", "Be here", () => context.command(`at ${number}`), {
        disabled: index === context.view.location,
      }),
    );
  };
  context.open("Locations", () => [
    h(
      "p",
      {},
      "Rename a location, or mark it as red. “Be here” puts a slip right: it costs no TU, and the Captain stays.",
    ),
    context.view.locations.map(row),
  ]);
}
