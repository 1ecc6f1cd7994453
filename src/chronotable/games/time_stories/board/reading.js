// The faces of cards: their words, tests, choices and puzzles.

import { classes, h } from "/shell/dom.js";
import { button, CARD_A, prose, textEntry, unseen } from "./context.js";
import { mark, need, pawn, percent, shield } from "./pieces.js";

/** @import { Child } from "/shell/dom.js" */
/** @import { Context } from "./context.js" */
/** @import { Agent, Card, Choice, Location, Option, Page, Puzzle, Test } from "./view-types.js" */

const MOST_SAID = 5;

/** What has just happened; the cards in play and the one asked for, by letter; what others have told. @param {Context} context @param {Location} location */
export function reading(context, location) {
  const { view, selected } = context;
  const own = location.entered ? context.mine.flatMap(({ space }) => space ?? []) : [];
  const puzzling = view.puzzles.map(({ space }) => space);
  const shown = [...new Set([selected ?? own[0] ?? CARD_A, ...own, ...puzzling])];
  shown.sort((a, b) => a - b);
  const gists = location.spaces.flatMap(({ letter, card }, index) => {
    const page = context.page(card?.page ?? null);
    return page?.hearsay && !shown.includes(index)
      ? h("li", { key: letter }, h("b", {}, letter), page.text)
      : [];
  });
  const said = [...new Set(view.said)].slice(-MOST_SAID).reverse();
  return [
    said.length > 0 &&
      h(
        "section",
        { class: "just-now", "aria-label": "What has happened here" },
        said.map((id) => saying(context, /** @type {Page} */ (context.page(id)))),
      ),
    shown.map((index) => face(context, location, index)),
    gists.length > 0 &&
      h("section", { class: "gists" }, h("h3", {}, "What the others found"), h("ul", {}, gists)),
  ];
}

/** The pictured items that this seat has found here. @param {Context} context */
export function picturesFound(context) {
  return context.view.said.filter(
    (id) => context.page(id)?.kind === "item" && context.page(id)?.art,
  );
}

/** Brings the newest of those into view. */
export function showPictureFound() {
  show(document.querySelector(".reading .found:has(.thumbnail)"));
}

/** Brings the face of a card into view. @param {number} space */
export function showCard(space) {
  show(document.querySelector(`.reading [data-space="${space}"]`));
}

/** @param {Element | null} card */
function show(card) {
  const pane = card?.closest(".reading");
  // Where the whole board scrolls, the card needs all of the screen.
  const isOnePage = pane && getComputedStyle(pane).overflowY === "visible";
  card?.scrollIntoView({ block: isOnePage ? "start" : "nearest" });
}

/** @param {Context} context @param {Page} page */
function saying(context, page) {
  const isItem = page.kind === "item";
  return h(
    "div",
    { key: page.id, class: classes("saying", isItem && "found") },
    isItem && page.art && thumbnail(context, page),
    h("div", {}, isItem && h("b", {}, page.title), prose(page.text)),
    shareButton(context, page, "Tell the others"),
  );
}

/** @param {Context} context @param {Page} page */
function enlarge(context, page) {
  context.open(page.title, () => context.picture(page, { class: "enlarged" }));
}

/** A found item's picture may be a clue, so it opens at full size. @param {Context} context @param {Page} page */
function thumbnail(context, page) {
  const open = () => enlarge(context, page);
  return button(`found-${page.name}`, [context.picture(page, { alt: "" }), "Look closer"], open, {
    class: "thumbnail",
    "aria-label": `Look closer: ${page.title}`,
  });
}

/** @param {Context} context @param {Page | undefined} page @param {string} label */
export function shareButton(context, page, label = "Share the gist") {
  if (!page?.unshared || !context.isPlaying) return null;
  const share = () => context.table.command(`share ${page.name}`);
  return button(`share-${page.id}`, label, share, { class: "share", "data-tip": page.unshared });
}

/** A card that has been seen, wherever it is shown. @param {Context} context @param {Page} page @param {{badge?: Child, more?: Child, space?: number}} [extras] */
export function pageCard(context, page, { badge, more, space } = {}) {
  return h(
    "article",
    {
      key: space ?? page.id,
      class: classes("face", page.hearsay && "hearsay"),
      "data-space": space,
    },
    h("h3", {}, badge, page.title),
    page.kind !== "location" && (badge ? enlargeable(context, page) : context.picture(page)),
    page.hearsay && h("small", {}, "As you were told:"),
    prose(page.text),
    more,
  );
}

/** Beside its words a picture is small, and it may hold a clue. @param {Context} context @param {Page} page */
function enlargeable(context, page) {
  if (!page.art) return null;
  const open = () => enlarge(context, page);
  return button(`enlarge-${page.id}`, [unseen("Enlarge: "), context.picture(page)], open, {
    class: "picture",
  });
}

/** @param {Context} context @param {Location} location @param {number} index */
function face(context, location, index) {
  const { letter, card } = location.spaces[index] ?? { letter: "A", card: null };
  const badge = h("span", { class: "letter" }, letter);
  const page = context.page(index === CARD_A ? location.page : (card?.page ?? null));
  const more = card && [
    card.open_to.length < context.view.agents.length && need("Sealed.", card.seal),
    card.padlock &&
      h("span", { class: "need" }, mark("padlock", "Padlock"), "Holds whoever steps here"),
    context.view.puzzles.map((each) => each.space === index && puzzle(context, each)),
    card.tested && h("p", { class: "need" }, "This card's test is over."),
    card.tests.map((each, number) => test(context, each, index, number)),
    card.choices.map((each, number) => cardChoice(context, card, each, letter, number)),
    shareButton(context, page),
  ];
  const deeds = h("div", { class: "deeds", key: card?.back ?? "" }, more);
  if (page) return pageCard(context, page, { badge, more: deeds, space: index });
  const why = card?.read ? "Another agent has read it. Ask what it says." : "Nobody has read it.";
  return h(
    "article",
    { key: index, class: "face hearsay", "data-space": index },
    h("h3", {}, badge, card?.back ?? "An empty space"),
    card && h("p", {}, why),
    deeds,
  );
}

/** @param {Context} context @param {Test} shown @param {number} space @param {number} number */
function test(context, shown, space, number) {
  const skills = shown.skills.map((skill) => context.view.skills[skill]).join(" or ");
  const rolls = context.mine
    .filter((agent) => agent.space === space)
    .flatMap((agent) =>
      agent.options
        .filter(({ move }) => move.startsWith(`roll ${agent.name} ${number + 1}`))
        .map((option) => rollButton(context, agent, option)),
    );
  const tries = shown.retry ? "" : ", and only one try";
  return h(
    "div",
    { class: "test", key: shown.label },
    h("p", {}, h("b", {}, shown.label), h("span", { class: "chip" }, skills)),
    shown.hits > 0 && h("p", {}, `Needs ${shown.hits} or more hits in one roll${tries}`),
    h(
      "p",
      { class: "shields" },
      shown.shields.map((kind) => shield(kind, context.view.rules, shown.special)),
    ),
    shown.shields.includes("special") && h("small", {}, `Special shield: ${shown.special}`),
    rolls.length ? rolls : need("Needs:", shown.who),
  );
}

/** @param {Context} context @param {Agent} agent @param {Option} option */
function rollButton(context, agent, { move, roll }) {
  if (!roll) return null;
  const odds = [
    `${percent(roll.win)} to win`,
    `${roll.hits.toFixed(1)} hits on average`,
    roll.riposte > 0 && `${percent(roll.riposte)} to lose ${context.view.rules.riposte_lp} LP`,
  ];
  const title = [`Roll ${roll.dice}`, ...roll.powers].join(" + ");
  return deedButton(context, agent, move, title, odds);
}

/**
 * @param {Context} context @param {Agent} agent @param {string} move @param {string} title
 * @param {(string | false)[]} notes
 */
function deedButton(context, agent, move, title, notes) {
  const name = context.mine.length > 1 && agent.body?.title;
  const needsTu =
    context.view.phase === "ballot" && !context.can(move) && context.opening === "spend";
  return button(
    move,
    [
      pawn(agent, context.view.agents.indexOf(agent)),
      h("span", {}, title, h("small", {}, [name, ...notes].filter(Boolean).join(" · "))),
      needsTu && h("span", { class: "cost" }, "1 TU"),
    ],
    () => context.intend(move),
    { key: `${move} ${title} ${needsTu}`, class: "deed", disabled: !context.canIntend(move) },
  );
}

/** A button for each agent who can take it (one, if it is free), or else what it lacks. @param {Context} context @param {Choice} choice @param {Agent[]} agents @param {(agent: Agent) => string} moveOf */
export function choiceButtons(context, choice, agents, moveOf) {
  const may = (/** @type {Agent} */ agent, /** @type {string} */ wanted) =>
    context.can(wanted) || agent.options.some(({ move }) => move === wanted);
  const able = agents.filter((agent) => may(agent, moveOf(agent)));
  const label = choice.label ?? "Something more";
  const cost = choice.cost ? `Costs ${choice.cost}` : !choice.action && "Free";
  const forCompanions = context.view.agents.flatMap(({ name, body }) => {
    const givers = agents.filter((agent) => may(agent, `${moveOf(agent)} ${name}`));
    const giver = givers.find((agent) => agent === context.active) ?? givers[0];
    const title = `${label}, for ${body?.title}`;
    return giver ? [deedButton(context, giver, `${moveOf(giver)} ${name}`, title, [cost])] : [];
  });
  if (forCompanions.length) return forCompanions;
  if (able.length) {
    const one = able.find((agent) => agent === context.active) ?? able[0];
    const takers = choice.cost || choice.action ? able : [one];
    return takers.map((agent) => deedButton(context, agent, moveOf(agent), label, [cost]));
  }
  const when = choice.action ? "Takes an action" : context.view.phase === "actions" && "Between TU";
  const over = choice.taken ? "Already chosen" : (choice.used || choice.past) && "No longer open";
  const notes = over || [cost, when].filter(Boolean).join(" · ");
  return h(
    "p",
    { class: "closed" },
    h("b", {}, label),
    h("small", {}, notes),
    !choice.used && need("Needs:", choice.needs),
  );
}

/** @param {Context} context @param {Card} card @param {Choice} choice @param {string} letter @param {number} number */
function cardChoice(context, card, choice, letter, number) {
  const { view, snapshot } = context;
  const there = view.agents.filter(
    ({ space }) => view.location?.spaces[space ?? -1]?.card === card,
  );
  const own = there.filter((agent) => agent.seat === snapshot.seat);
  const able = choice.open_to.map((agent) => view.agents[agent].seat);
  const isForBot = able.some((seat) => snapshot.seats[seat].kind === "bot");
  const suggest = () => context.table.command(`suggest ${letter} ${number + 1}`);
  return [
    choiceButtons(context, choice, own, (agent) => `choose ${agent.name} ${number + 1}`),
    isForBot &&
      context.isPlaying &&
      (choice.cost || choice.action || !able.includes(snapshot.seat ?? -1)) &&
      button(`suggest-${letter}-${number}`, "Ask the bot there to choose it", suggest, {
        class: "share",
      }),
  ];
}

/** @param {Context} context @param {Puzzle} shown */
function puzzle(context, { question, hints, hints_left: left }) {
  const box = { maxlength: context.view.rules.longest_answer, "aria-label": "Your answer" };
  const answer = (/** @type {string} */ text) => {
    context.lastAnswers.set(question, text);
    return context.table.move(`answer ${text}`);
  };
  const tried = context.lastAnswers.get(question);
  const mayType = context.snapshot.prompt?.text ?? false;
  return h(
    "section",
    { class: "puzzle", key: question },
    h("p", {}, h("b", {}, `Puzzle: ${question}`)),
    hints.map((hint, index) => h("p", {}, `Hint ${index + 1}: ${hint}`)),
    context.can("solve")
      ? button("solve", "Give the known answer", () => context.intend("solve"), {
          class: "primary",
        })
      : context.isPlaying &&
          textEntry(
            box,
            answer,
            h("button", { class: "primary", "data-key": "answer", disabled: !mayType }, "Answer"),
          ),
    tried && h("small", {}, `Your last answer: ${tried}`),
    context.isPlaying &&
      left > 0 &&
      button("hint", `Ask for a hint (${left} left)`, () => context.table.command("hint"), {
        class: "share",
      }),
  );
}
