// The plan, and the vote to travel.

import { classes, h } from "/shell/dom.js";
import { button, unseen } from "./context.js";

/** @import { Child } from "/shell/dom.js" */
/** @import { Context } from "./context.js" */
/** @import { Place } from "./view-types.js" */

/** @param {Context} context */
export function openPlan(context) {
  context.open("The plan", travelChart);
}

/** @param {Context} context @param {(place: Place) => Child} pin */
function chart(context, pin, attributes = {}) {
  const { picture, places } = context.view.plan;
  return h(
    "span",
    { class: "chart", ...attributes },
    context.picture(picture),
    places.map((place) =>
      h(
        "span",
        {
          key: place.name,
          class: classes("pin", place.here && "here", place.red && "red", !place.visited && "new"),
          style: { left: `${place.x}%`, top: `${place.y}%` },
        },
        pin(place),
      ),
    ),
  );
}

/** @param {Context} context */
export function smallPlan(context) {
  const pin = (/** @type {Place} */ place) => h("b", { "data-tip": place.title }, place.number);
  const pins = chart(context, pin, { "aria-hidden": true });
  return button("plan", [unseen("Open the plan"), pins], () => openPlan(context), {
    class: "plan",
  });
}

/** @param {Context} context */
export function travelChart(context) {
  const { view } = context;
  const go = (/** @type {Place} */ place, /** @type {Child} */ label, attributes = {}) => {
    const move = `travel ${place.name}`;
    const travel = () => {
      context.close();
      context.intend(move);
    };
    return button(move, label, travel, { key: move, disabled: !context.can(move), ...attributes });
  };
  const notes = (/** @type {Place} */ place) =>
    [
      place.here && "you are here",
      !place.visited && "not yet seen",
      place.red && `red: ${view.rules.red_tu} TU more to leave`,
    ]
      .filter(Boolean)
      .join(", ");
  return [
    h(
      "p",
      {},
      view.plan.held ? "A padlock holds the group here." : `Travel from here: ${view.plan.cost}.`,
    ),
    // The list below is the way for keyboards and screen readers.
    chart(context, (place) =>
      go(place, [h("b", {}, place.number), h("span", {}, place.title)], {
        tabindex: -1,
        "aria-hidden": true,
        "data-key": null,
      }),
    ),
    h(
      "div",
      { class: "places" },
      view.plan.places
        .toSorted((a, b) => a.number - b.number)
        .map((place) =>
          go(place, [
            h("b", {}, place.number),
            h("span", {}, place.title, h("small", {}, notes(place))),
          ]),
        ),
    ),
  ];
}
