// T.I.M.E Stories on the table.

import { toast } from "/shell/dialog.js";
import { animate, classes, fill, h } from "/shell/dom.js";
import { playSounds } from "/shell/sounds.js";
import { base, debrief } from "./base.js";
import { Context } from "./context.js";
import { dock } from "./dock.js";
import { Habits } from "./orders.js";
import { tokens, tools } from "./panels.js";
import { panorama } from "./panorama.js";
import { smallPlan, travelChart } from "./plan.js";
import { picturesFound, reading, showCard, showPictureFound } from "./reading.js";
import { receptacleSheets } from "./receptacles.js";
import { rules } from "./rules.js";
import { track } from "./track.js";

/** @import { Line, Mount } from "/shell/types.js" */

/** @type {Map<string, string[]>} by seat and scene: what was intended when the device changed hands */
const setAside = new Map();

/** @type {Record<string, import("/shell/sounds.js").Sound>} */
const SOUNDS = {
  arrive: "card",
  item: "card",
  roll: "dice",
  travel: "dice",
  riposte: "hit",
  death: "fail",
  success: "pass",
};

const TU_CHANGES = ["spend", "travel", "tu"];

export const HEADINGS = ["run", "arrive", "spend"];

/** @type {Mount} */
export function mount(root, table) {
  const context = new Context(table, draw);

  function draw() {
    const { view } = context;
    const location = view.debrief ? null : view.location;
    const isAway = !view.debrief && view.phase !== "base";
    const content = location
      ? panorama(context, location)
      : view.debrief
        ? debrief(context, view.debrief)
        : isAway
          ? travelChart(context)
          : base(context);
    const cards =
      location && h("div", { class: "columns", key: scene }, reading(context, location));
    const team =
      isAway &&
      h("section", { class: "crew", "aria-label": "The team" }, receptacleSheets(context));
    const resume = { "data-resume": true, tabindex: -1 };
    fill(
      root,
      h(
        "div",
        { class: classes("agency", !location && "at-base"), "aria-busy": context.isBusy || null },
        h("header", { class: "track" }, track(context)),
        h("section", { class: "scene", key: `${scene} ${isAway}`, ...resume }, content),
        h("section", { class: "reading", "aria-label": "Cards", tabindex: 0 }, cards),
        h(
          "div",
          { class: "side" },
          location && smallPlan(context),
          tools(context),
          location && tokens(context),
          team,
        ),
        h("footer", { class: "dock", ...resume }, !view.debrief && dock(context)),
      ),
    );
    context.drawPanel();
  }

  let [scene, stance] = ["", ""];
  /** @type {number[]} */
  let inFront = [];
  /** @type {number[]} */
  let pictures = [];
  return {
    update(snapshot, news) {
      context.snapshot = snapshot;
      if (!snapshot.is_review) {
        context.moments = momentsAfter(context.moments, news);
        context.ownRoll = ownRollAfter(context, news);
      }
      const before = { scene, stance, inFront, pictures };
      [scene, stance] = [sceneOf(context), stanceOf(context)];
      if (stance !== before.stance) context.selected = null;
      if (scene !== before.scene) {
        context.habits = new Habits();
        context.intended = setAside.get(scene) ?? [];
        setAside.delete(scene);
      }
      draw();
      if (scene !== before.scene) root.scrollTop = 0;
      if (stance !== before.stance) root.querySelector(".reading")?.scrollTo(0, 0);
      inFront = spacesRead(context);
      const fresh = inFront.filter((at) => scene !== before.scene || !before.inFront.includes(at));
      pictures = inFront.length ? picturesFound(context) : [];
      if (pictures.some((id) => !before.pictures.includes(id))) showPictureFound();
      else if (fresh.length) showCard(Math.min(...fresh));
      showNews(root, news);
      playSounds(news.map(({ kind }) => SOUNDS[kind]));
      tellOutcomes(context, news);
      if (context.intended.length) context.sendIntended();
    },
    title: () => context.view.title,
    rules: () => rules(context.view.rules),
    isOpenHanded: () => context.snapshot.options.open_cards || context.view.phase === "base",
    destroy() {
      setAside.set(scene, context.intended.splice(0));
      context.close();
    },
  };
}

/** @param {Line[]} earlier @param {Line[]} news */
function momentsAfter(earlier, news) {
  // A journey says how many TU are left, which is untrue once they change.
  const isLater = news.some(({ kind }) => kind === "run" || TU_CHANGES.includes(kind));
  const kept = earlier.filter(({ kind }) => !isLater || kind !== "travel");
  const stop = news.findLast(({ kind }) => kind === "replay");
  // The queue's own journeys are routine.
  const kinds = ["death", "return", ...(stop ? [] : ["travel"])];
  return [...kept, ...news.filter((line) => line === stop || kinds.includes(line.kind))];
}

/** @param {Context} context @param {Line[]} news */
function ownRollAfter({ view, snapshot, ownRoll }, news) {
  const isMine = (/** @type {number} */ agent) => view.agents[agent]?.seat === snapshot.seat;
  if (!view.roll || news.some(({ kind }) => kind === "undo")) return null;
  if (isMine(view.roll.agent)) return view.roll;
  // Another's roll can come in the same snapshot, and then only the log tells of the player's.
  const told = news.findLast(({ kind, data }) => kind === "roll" && isMine(data.agent));
  if (told) return { agent: told.data.agent, faces: [], hits: told.data.hits };
  return ownRoll && isMine(ownRoll.agent) ? ownRoll : null;
}

/** Changes with each visit. @param {Context} context */
function sceneOf({ snapshot: { id, round, seat }, view }) {
  return [id, round, seat, view.visit, view.debrief !== null].join();
}

/** Changes when this seat has a new card in front of it. @param {Context} context */
function stanceOf(context) {
  return `${sceneOf(context)} ${context.view.location?.entered && context.mine.map((agent) => agent.space)}`;
}

/** Where this seat's agents are reading. Nobody reads until all are placed. @param {Context} context */
function spacesRead({ view, mine }) {
  const isReading = view.location?.entered && view.phase !== "placing";
  return isReading ? mine.flatMap(({ space }) => space ?? []) : [];
}

/**
 * What must not be missed, which the bots' next moves would push out of the ticker and the dock.
 * @param {Context} context @param {Line[]} news
 */
function tellOutcomes({ view, snapshot, table }, news) {
  const isMine = (/** @type {Line} */ { kind, data }) =>
    ["roll", "lp"].includes(kind) && view.agents[data.agent].seat === snapshot.seat;
  const told = news.filter(
    (line) => ["success", "miss", "wrong"].includes(line.kind) || isMine(line),
  );
  if (told.length && !snapshot.is_review) toast(told.map(table.sentence).join("\n"), true);
  if (news.some(({ kind }) => kind === "say"))
    document.querySelector(".just-now")?.scrollIntoView({ block: "nearest" });
}

/** @param {HTMLElement} root @param {Line[]} news */
function showNews(root, news) {
  /** @param {string} selector @param {Keyframe[]} frames */
  const play = (selector, frames, stagger = 0) =>
    root.querySelectorAll(selector).forEach((element, index) => {
      animate(element, frames, { delay: index * stagger, fill: "backwards" });
    });
  for (const { kind, data } of news) {
    if (kind === "arrive") play(".back", [{ transform: "rotateY(90deg)", opacity: 0 }, {}], 70);
    if (kind === "roll")
      play(".latest .die", [{ transform: "translateY(-40px) rotate(-270deg)" }, {}], 50);
    if (kind === "travel") play(".moment b", [{ rotate: "-270deg", scale: 2 }, {}]);
    if (kind === "death" || kind === "return") play(".moment .pawn", [{ scale: 2.5 }, {}]);
    if (kind === "lp") play(`[data-agent="${data.agent}"] .life`, [{ scale: 1.5 }, {}]);
    if (kind === "say" || kind === "item") play(".saying:first-child", [{ opacity: 0 }, {}]);
    if (TU_CHANGES.includes(kind)) play(".clock strong", [{ scale: 1.6 }, {}]);
  }
}
