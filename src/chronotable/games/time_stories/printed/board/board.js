// The board, dice and referee for a T.I.M.E Stories scenario that lies on a real table.

import { classes, fill, h } from "/shell/dom.js";
import { loadRules, rulebook } from "/shell/rulebook.js";
import { playSounds } from "/shell/sounds.js";
import { add } from "/shell/table/log-items.js";
import { base, preferences } from "./base.js";
import { EDITORS, inventory, inventoryLists } from "./belongings.js";
import { Context } from "./context.js";
import { amount, box, button, line } from "./controls.js";
import { dock } from "./dock.js";
import { layoutSheet, returnsAfterABreak } from "./layout.js";
import { team } from "./team.js";
import { tests } from "./tests.js";
import { openLocations, placeName } from "./travel.js";

/** @import { Line, Mount, Snapshot } from "/shell/types.js" */
/** @import { View } from "./view-types.js" */

export const HEADINGS = ["run", "arrive", "spend"];

const LOW_TU = 5;
/** @type {Record<string, import("/shell/sounds.js").Sound>} */
const SOUNDS = { roll: "dice", travel: "dice", riposte: "hit", death: "fail", success: "pass" };
/** The kinds of event whose step is spelled out above the buttons. The board shows the others. */
const REPORTED = ["roll", "travel", "lp", "return", "penalty", "success", "special", "failure"];

const brief = await loadRules("time-stories-printed");

/** @type {Mount} */
export function mount(root, table) {
  const context = new Context(table, draw);
  /** @type {import("/shell/table/log-items.js").Item[]} */
  let lines = [];

  function draw() {
    const { view, snapshot, showsLayout } = context;
    const isPlaying = !snapshot.over && view.phase !== "won" && !showsLayout;
    const middle = isPlaying
      ? [tools(context), view.phase === "base" ? base(context) : away(context)]
      : showsLayout
        ? layoutSheet(view)
        : ending(context);
    const screen = `${view.phase} ${view.location} ${showsLayout}`; // each opens at its top
    const scroller = { class: "middle", key: screen, tabindex: 0 };
    fill(
      root,
      h(
        "div",
        { class: "printed", "data-game": "time-stories" },
        isPlaying && view.phase === "away" && clock(context),
        h("div", { ...scroller, role: "region", "aria-label": "The table" }, middle),
        dock(context),
      ),
    );
  }

  /** Keeps up with the log, and returns what an undo has just struck from it. @param {Snapshot<View>} snapshot */
  function follow({ log, log_is_whole: isWhole }) {
    if (isWhole) lines = [];
    const standing = lines.filter(({ isUndone }) => !isUndone);
    for (const line of log) add(lines, line, table.sentence(line));
    return standing.filter(({ isUndone }) => isUndone).map(({ text }) => text);
  }

  /** @param {Snapshot<View>} snapshot @param {Line[]} news */
  function update(snapshot, news) {
    const { view, over, is_review: isReview } = snapshot;
    const isFirst = !context.snapshot.view;
    const wasAway = !isReview && returnsAfterABreak(snapshot.id);
    const hasBegun = view.run > 1 || view.phase === "away";
    context.showsLayout = !over && (context.showsLayout || (wasAway && hasBegun));
    const undone = follow(snapshot);
    const happened = snapshot.log_is_whole && !isReview ? [] : news;
    if (isFirst || news.some(({ kind }) => kind !== "chat")) {
      const endsARoll = !isFirst && context.view.roll?.spare_hits;
      const isReported = endsARoll || happened.some(({ kind }) => REPORTED.includes(kind));
      context.report = isReported ? happened.map(table.sentence) : [];
      if (undone.length && !isReview) context.report = ["Undone:", ...undone];
      context.showsDice = happened.some(({ kind }) => kind === "roll");
    }
    playSounds(happened.flatMap(({ kind }) => SOUNDS[kind] ?? []));
    context.snapshot = snapshot;
    context.draw();
  }

  return {
    update,
    title: () => context.view.title,
    rules: () => rulebook(brief, context.view.rules),
    isOpenHanded: () => true,
    destroy: () => context.close(),
  };
}

/** @param {Context} context */
function clock(context) {
  const { tu, run, location, locations, agents, captain } = context.view;
  return h(
    "header",
    { class: classes(tu <= LOW_TU && "low") },
    amount(context, "TU", "tu", tu),
    h(
      "div",
      {},
      h(
        "h2",
        {},
        location === null
          ? "The Base"
          : button("here", placeName(locations[location]), () => openLocations(context), {
              disabled: !context.mayAct,
            }),
      ),
      h("small", {}, `Run ${run} · Captain: ${agents[captain].name}`),
    ),
  );
}

/** @param {Context} context */
function away(context) {
  return [tests(context), team(context), h("div", { class: "kept" }, inventoryLists(context.view))];
}

/** @param {Context} context */
function tools(context) {
  const disabled = !context.mayAct;
  const counts = inventory(context.view);
  return h(
    "div",
    { class: "tool-row" },
    Object.entries(EDITORS).map(([title, editor]) => {
      const label = [title, counts[title].length > 0 && h("b", {}, counts[title].length)];
      return button(title, label, () => context.open(title, () => editor(context)), { disabled });
    }),
    button("more", "More", () => openMore(context), { disabled }),
  );
}

/** @param {Context} context */
function openMore(context) {
  const showLayout = () => {
    context.close();
    context.showsLayout = true;
    context.draw();
  };
  /** @param {string} move @param {string} label */
  const ends = (move, label) =>
    button(move, label, () => context.closeAfter(context.move(move)), {
      disabled: !context.offers(move),
    });
  context.open("More", () => {
    const { title, characteristics, locations } = context.view;
    const names = characteristics.join(", ");
    return [
      ends("win", "A card says Mission Successful"),
      ends("fail", "A card says Mission Failed, or we give up this run"),
      button("layout", "How to lay the table out", showLayout),
      button("locations", "Correct the locations", () => openLocations(context), {
        disabled: !locations.length,
      }),
      line(
        "Scenario",
        box(context, "Scenario", title, (text) => `title ${text}`),
      ),
      line(
        "Characteristics",
        box(context, "Characteristics", names, (text) => `characteristics ${text}`),
      ),
      preferences(context),
    ];
  });
}

/** @param {Context} context */
function ending({ view: { title, run, spent, tu }, snapshot }) {
  const isWon = !snapshot.over || snapshot.returns?.some(Boolean);
  return h(
    "section",
    { class: "panel ending" },
    h("h2", {}, isWon ? "Mission Successful" : "Given up"),
    h("p", {}, `${title}: ${run} ${run > 1 ? "runs" : "run"} and ${spent} TU, with ${tu} TU left.`),
  );
}
