// The table of a war: opponents above, the Bazaar between, and one's own cards below.

import { toast } from "/shell/dialog.js";
import { classes, fill, h } from "/shell/dom.js";
import { playSounds } from "/shell/sounds.js";
import { steerByArrows } from "./arrows.js";
import { bazaar } from "./bazaar.js";
import { openCard } from "./dialogs.js";
import { dock } from "./dock.js";
import { hand, plate } from "./players.js";
import { rules } from "./rules.js";
import { flourish, scene } from "./scene.js";

/** @import { Line, Mount, Snapshot } from "/shell/types.js" */
/** @import { Card, War } from "./view.js" */
/** @import { View } from "./view-types.js" */

const KEYS = "Arrow keys go from pile to pile.";
const BAZAAR = { class: "bazaar", "aria-label": "The Bazaar", "aria-description": KEYS };
const DOCK = { "aria-label": "Your moves", "data-resume": true, tabindex: -1 };

/** @type {Record<string, import("/shell/sounds.js").Sound>} */
const SOUNDS = {
  buy: "card",
  play: "card",
  summon: "card",
  roll: "dice",
  lose: "hit",
  win: "pass",
};

export const HEADINGS = ["turn"];

/** @type {Mount} */
export function mount(root, table) {
  const stage = scene();
  // Busy until the cards have come.
  fill(root, h("div", { class: "war", "aria-busy": true }));

  /** @type {string | null} */
  let currentPile = null;
  /** @type {Record<string, Card> | null} */
  let cards = null;
  /** @type {Snapshot<View>} */
  let snapshot;
  /** @type {((war: War) => unknown) | null} */
  let refreshSheet = null;

  /** @param {Record<string, Card>} known @returns {War} */
  function warNow(known) {
    return {
      snapshot,
      view: snapshot.view,
      cards: known,
      table,
      can: (wanted) => snapshot.prompt?.moves.some(({ move }) => move === wanted) ?? false,
      name: (seat) => snapshot.seats[seat].name,
      inspect(key, isMine = false) {
        refreshSheet = openCard(warNow(known), key, isMine);
      },
    };
  }

  /** @param {War} war */
  function drawTable(war) {
    const { seat, seats, prompt, over } = snapshot;
    const clockwise = seats.map((_, step) => (step + (seat ?? 0)) % seats.length);
    const rivals = clockwise.filter((each) => each !== seat).map((each) => plate(war, each));
    const piles = bazaar(war, currentPile, (pile) => {
      currentPile = pile;
      drawTable(war);
    });
    fill(
      root,
      h(
        "div",
        { class: "war", key: "war", onclick: stage.dismiss, onkeydown: stage.dismiss },
        h("div", { class: "rivals", "data-count": rivals.length }, rivals),
        h(
          "div",
          { class: "middle" },
          h("section", { ...BAZAAR, key: "bazaar", onkeydown: steerByArrows }, piles),
          h("small", { class: "keys", "aria-hidden": true }, KEYS),
          stage.element,
        ),
        h(
          "section",
          { ...DOCK, class: classes("dock", prompt && "mine", over && "over") },
          dock(war),
        ),
        h("div", { class: "home" }, seat !== null && [plate(war, seat), hand(war, seat)]),
      ),
    );
  }

  /** @param {Record<string, Card>} known @param {Line[]} news */
  function draw(known, news) {
    const war = warNow(known);
    drawTable(war);
    refreshSheet?.(war);
    stage.update(war, news);
    playSounds(news.map(({ kind }) => SOUNDS[kind]));
    flourish(/** @type {HTMLElement} */ (root.firstElementChild), war, news);
  }

  /** @param {Line[]} news */
  async function drawOnceKnown(news) {
    try {
      cards ??= (await table.about()).cards;
      for (const card of Object.values(cards ?? {}))
        if (card.art) card.picture = table.art(card.art);
    } catch {
      toast("The cards could not be loaded. Reload the page to try again.");
    }
    if (cards) draw(cards, news);
  }

  return {
    update(latest, news) {
      snapshot = latest;
      if (cards) draw(cards, news);
      else drawOnceKnown(news);
    },
    title: () => `Futory · turn ${snapshot.view.turn}`,
    rules: () => rules(cards ?? {}, snapshot.options, snapshot.view.constants),
    destroy: stage.stop,
  };
}
