// The table of a war: opponents above, the Bazaar between, and one's own cards below.

import { toast } from "/shell/dialog.js";
import { classes, fill, h } from "/shell/dom.js";
import { steerByArrows } from "./arrows.js";
import { bazaar } from "./bazaar.js";
import { openCard } from "./dialogs.js";
import { dock } from "./dock.js";
import { hand, plate } from "./players.js";
import { rules } from "./rules.js";
import { flourish, scene } from "./scene.js";

/** @import { Line, Mount, Snapshot } from "/shell/types.js" */
/** @import { Card, View, War } from "./view.js" */

const KEYS = "Arrow keys go from pile to pile.";

/** @type {Mount} */
export function mount(root, table) {
  const parts = {
    rivals: h("div", { class: "rivals" }),
    bazaar: h("section", { class: "bazaar", "aria-label": "The Bazaar", "aria-description": KEYS }),
    dock: h("section", { "aria-label": "Your moves", "data-resume": true, tabindex: -1 }),
    home: h("div", { class: "home" }),
  };
  const stage = scene();
  const keepOneStop = steerByArrows(parts.bazaar);
  const keys = h("small", { class: "keys", "aria-hidden": true }, KEYS);
  const middle = h("div", { class: "middle" }, parts.bazaar, keys, stage.element);
  const layout = h("div", { class: "war" }, parts.rivals, middle, parts.dock, parts.home);
  layout.addEventListener("click", stage.dismiss);
  layout.addEventListener("keydown", stage.dismiss);
  layout.ariaBusy = "true"; // until the cards have come
  root.append(layout);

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

  /** @param {Record<string, Card>} known @param {Line[]} news */
  function draw(known, news) {
    const war = warNow(known);
    const { seat, seats, prompt, over } = snapshot;
    const clockwise = seats.map((_, step) => (step + (seat ?? 0)) % seats.length);
    const rivals = clockwise.filter((each) => each !== seat);
    layout.ariaBusy = null;
    layout.dataset.version = String(snapshot.version);
    parts.rivals.dataset.count = String(rivals.length);
    parts.dock.className = classes("dock", prompt && "mine", over && "over");
    fill(
      parts.rivals,
      rivals.map((each) => plate(war, each)),
    );
    fill(parts.bazaar, bazaar(war));
    keepOneStop();
    fill(parts.dock, dock(war));
    fill(parts.home, seat !== null && [plate(war, seat), hand(war, seat)]);
    refreshSheet?.(war);
    stage.update(war, news);
    flourish(layout, war, news);
  }

  /** @param {Line[]} news */
  async function drawOnceKnown(news) {
    try {
      cards ??= (await table.about()).cards;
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
    rules: () => rules(cards ?? {}, snapshot.options),
    destroy: stage.stop,
  };
}
