// What has just happened, and the group's next step, under the thumb.

import { die, shield } from "/games/time-stories/pieces.js";
import { h } from "/shell/dom.js";
import { removal } from "./belongings.js";
import { button, moveButton } from "./controls.js";
import { openTravel } from "./travel.js";

/** @import { Child } from "/shell/dom.js" */
/** @import { Context } from "./context.js" */

const PRIMARY = { class: "primary" };
const FAILURES = {
  time: "Time has run out. Unless a card has just won you the mission, read Mission Failed.",
  deaths: "Every receptacle is dead. Read Mission Failed.",
};

/** @param {Context} context */
export function dock(context) {
  const { view, report, snapshot } = context;
  const [status, buttons] = nextStep(context);
  const due = view.notes.filter(({ tu }) => tu !== null && view.tu <= tu);
  const mayUndo = context.mayAct && (snapshot.may_undo || snapshot.may_ask_undo);
  const faces = context.showsDice && view.roll?.faces.map(die);
  return h(
    "footer",
    { "data-resume": true, tabindex: -1 },
    h(
      "div",
      { class: "news" },
      report.length > 0 && h("p", { class: "report" }, faces, report.join(" ")),
      due.map(({ number, text }) =>
        h(
          "p",
          { class: "due" },
          h("span", {}, `Now: ${text}`),
          removal(context, `note ${number}`, text, "Done"),
        ),
      ),
      status && h("p", { class: "status" }, status),
    ),
    h(
      "div",
      { class: "next" },
      !snapshot.over && button("undo", "Undo", () => context.undo(), { disabled: !mayUndo }),
      buttons,
    ),
  );
}

/** @param {Context} context @returns {[string, Child]} */
function nextStep(context) {
  const { view, snapshot } = context;
  if (snapshot.over) return ["", offers(context)];
  if (context.showsLayout) {
    const back = () => {
      context.showsLayout = false;
      context.draw();
    };
    return ["", button("laid", "The table is laid", back, PRIMARY)];
  }
  if (view.phase === "base") {
    const start = async () => (await context.move("start")) && openTravel(context);
    const disabled = !context.offers("start");
    return ["", button("start", `Start run ${view.run}`, start, { ...PRIMARY, disabled })];
  }
  if (view.phase === "won") {
    const close = moveButton(context, "close", "Close the game", PRIMARY);
    return ["A closed game cannot be undone.", [moveButton(context, "resume", "Play on"), close]];
  }
  if (view.roll?.spare_hits) {
    const kinds = ["heart", "time", "special"].filter((kind) => context.offers(`break ${kind}`));
    /** @param {string} kind */
    const choice = (kind) =>
      moveButton(
        context,
        `break ${kind}`,
        [shield(kind, view.rules, "see the card."), h("small", {}, kind)],
        {
          "aria-label": `Break a ${kind} shield`,
          class: "choice",
        },
      );
    return [`${view.agents[view.roll.agent].name} chooses a shield to break.`, kinds.map(choice)];
  }
  if (view.failure) {
    const back = moveButton(context, "fail", "Back to the Base", PRIMARY);
    return [FAILURES[view.failure], [moveButton(context, "win", "We won"), back]];
  }
  const returning = view.agents.findIndex((agent) => agent.return_spaces.length);
  if (returning >= 0) {
    const { name, return_spaces: spaces } = view.agents[returning];
    /** @param {string} space */
    const choice = (space) =>
      button(
        `return ${space}`,
        `On ${space}`,
        () => context.command(`place ${returning + 1} ${space}`),
        {
          class: "choice",
          disabled: !context.mayAct,
        },
      );
    return [`Where does ${name} return?`, spaces.map(choice)];
  }
  return ["", underWay(context)];
}

/** These stay lit when the rules forbid them, so that a tap is told why. @param {Context} context */
function underWay(context) {
  const { location, tu, agents } = context.view;
  const disabled = !context.mayAct;
  const look = location === null && "primary";
  const idle = agents.filter((agent) => agent.has_action).length;
  const [move, label] = tu ? ["spend", "Spend 1 TU"] : ["done", "End the last TU"];
  return [
    button("travel", "Travel", () => openTravel(context), { class: look, disabled }),
    location !== null &&
      moveButton(context, move, [label, idle > 0 && h("small", {}, `${idle} yet to act`)], {
        ...PRIMARY,
        disabled,
      }),
  ];
}

/** @param {Context} context */
function offers({ snapshot, table }) {
  if (snapshot.seat === null || snapshot.is_review) return null;
  return snapshot.series.offers.map(({ label, options }) =>
    button(label, label, () => table.next(options), { class: "primary offers" }),
  );
}
