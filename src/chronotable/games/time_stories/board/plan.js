// The plan, and the vote to travel.

import { classes, h } from "/shell/dom.js";
import { button, unseen } from "./desk.js";

/** @import { Child } from "/shell/dom.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Place } from "./view.js" */

/** @param {Desk} desk */
export function openPlan(desk) {
  desk.open("The plan", travelChart);
}

/** @param {Desk} desk @param {(place: Place) => Child} pin */
function chart(desk, pin) {
  const { picture, places } = desk.view.plan;
  return h(
    "span",
    { class: "chart" },
    desk.picture(picture),
    places.map((place) =>
      h(
        "span",
        {
          class: classes("pin", place.here && "here", place.red && "red", !place.visited && "new"),
          style: { left: `${place.x}%`, top: `${place.y}%` },
        },
        pin(place),
      ),
    ),
  );
}

/** @param {Desk} desk */
export function smallPlan(desk) {
  const pins = chart(desk, (place) => h("b", { "data-tip": place.title }, place.number));
  pins.ariaHidden = "true";
  return button("plan", [unseen("Open the plan"), pins], () => openPlan(desk), { class: "plan" });
}

/** @param {Desk} desk */
export function travelChart(desk) {
  const { view } = desk;
  const go = (/** @type {Place} */ place, /** @type {Child} */ label, attributes = {}) => {
    const move = `travel ${place.name}`;
    const travel = () => {
      desk.close();
      desk.intend(move);
    };
    return button(move, label, travel, { disabled: !desk.can(move), ...attributes });
  };
  const notes = (/** @type {Place} */ place) =>
    [
      place.here && "you are here",
      !place.visited && "not yet seen",
      place.red && "red: 2 TU more to leave",
    ]
      .filter(Boolean)
      .join(", ");
  const isHeld = view.agents.some((agent) => agent.held);
  return [
    // The list below is the way for keyboards and screen readers.
    chart(desk, (place) =>
      go(place, [h("b", {}, place.number), h("span", {}, place.title)], {
        tabindex: -1,
        "aria-hidden": true,
        "data-key": null,
      }),
    ),
    h("p", {}, isHeld ? "A padlock holds the group here." : `Travel from here: ${view.plan.cost}.`),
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
