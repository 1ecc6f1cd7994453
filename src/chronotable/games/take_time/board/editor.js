// The clock editor: pick a segment, tap its icons, see how hard the clock is, and play it.

import { confirmed, toast } from "/shell/dialog.js";
import { classes, field, fill, h, pressable, s, tick } from "/shell/dom.js";
import { recall, remember } from "/shell/storage.js";
import { base64 } from "/shell/workshop/api.js";
import { packActions } from "/shell/workshop/pack-actions.js";
import { looseIcon } from "./art.js";
import { dial } from "./dial.js";
import { blank, inOrder, nameOfPack, phraseOf, viewOf, yamlOf } from "./editor-draft.js";
import { gauge } from "./editor-gauge.js";
import { DIAL, wedge } from "./geometry.js";
import { SEGMENTS } from "./view.js";

/** @import { WorkshopGame } from "/shell/workshop/api.js" */
/** @import { Draft, Stamp } from "./editor-draft.js" */

const MOST_ON_A_SEGMENT = 4;
const MOST_ON_THE_CLOCK = 9;

/** @param {WorkshopGame} game */
export function editor(game) {
  /** @type {Draft} */
  const draft = recall("clock-draft", blank());
  /** @type {number | null} the segment that takes the next icon, or null for the whole clock */
  let chosen = 1;
  const face = s("svg", {
    class: "face",
    viewBox: "-290 -340 580 620",
    role: "group",
    "aria-label": "The clock",
  });
  const [heading, places, palette] = ["tools", "places", "palette"].map((name) =>
    h("div", { class: name }),
  );
  const placed = h("ul", { class: "placed" });
  const yaml = h("pre", { tabindex: 0 });
  const source = () => ({
    files: { "clock.yaml": base64(new TextEncoder().encode(yamlOf(draft))) },
  });
  const difficulty = gauge((icons) => {
    for (const [index, icon] of inOrder(draft).entries()) icon.text = icons[index].text;
    for (const [index, words] of placed.querySelectorAll(".words").entries()) {
      words.textContent = icons[index].text;
    }
    drawFace();
  });

  function changed() {
    remember("clock-draft", draft);
    yaml.textContent = yamlOf(draft);
    difficulty.update(source(), draft.id);
    drawFace();
  }

  /** @param {number | null} place */
  function choose(place) {
    chosen = place;
    drawFace();
    drawPalette();
  }

  /** @param {Stamp} stamp */
  function add(stamp) {
    const most = chosen ? MOST_ON_A_SEGMENT : MOST_ON_THE_CLOCK;
    if (draft.icons.filter(({ column }) => column === chosen).length >= most) {
      return toast(`There is room for ${most} icons here.`);
    }
    draft.icons.push({ ...structuredClone(stamp), column: chosen });
    drawPlaced();
    changed();
  }

  function drawFace() {
    const wedges = SEGMENTS.map((segment) =>
      s("path", {
        class: classes("pick", segment === chosen && "is-chosen"),
        d: wedge(segment, 62, DIAL - 8, 1),
        "data-key": `wedge ${segment}`,
        ...pressable(`Segment ${segment} of the dial`, () => choose(segment)),
        tabindex: -1, // the row of buttons does the same for the keyboard
      }),
    );
    fill(face, dial(viewOf(draft)), wedges);
    face.classList.toggle("is-loose", draft.loose_hand);
  }

  function drawPalette() {
    const button = (/** @type {number | null} */ place) => {
      const state = { "aria-pressed": place === chosen, "data-key": `place ${place}` };
      const label = place ? { "aria-label": `Segment ${place}` } : {};
      return h(
        "button",
        { ...state, ...label, onclick: () => choose(place) },
        place ?? "Whole clock",
      );
    };
    fill(places, [...SEGMENTS, null].map(button));
    /** @type {Stamp[]} */
    const stamps = game.palette[chosen ? "segment" : "clock"];
    const stampButton = (/** @type {Stamp} */ stamp) =>
      h(
        "button",
        { "data-tip": stamp.text, onclick: () => add(stamp) },
        looseIcon(stamp),
        phraseOf(stamp),
      );
    fill(palette, stamps.map(stampButton));
  }

  function drawPlaced() {
    const empty = h("li", { class: "muted" }, "No icons yet. Pick a segment, and then its icons.");
    fill(placed, draft.icons.length ? inOrder(draft).map(placedRow) : empty);
  }

  /** @param {Stamp} icon */
  function placedRow(icon) {
    const where = icon.column ? `segment ${icon.column}` : "the whole clock";
    const picture = h("span", {}, looseIcon(icon));
    const numbers = icon.ranges.map(([min, max], index) => {
      const label = `Number ${index + 1} of ${icon.kind.replaceAll("-", " ")} on ${where}`;
      const input = h("input", {
        type: "number",
        min,
        max,
        required: true,
        value: icon.numbers[index],
        "aria-label": label,
      });
      input.addEventListener("input", () => {
        if (!input.validity.valid) return;
        icon.numbers[index] = input.valueAsNumber;
        fill(picture, looseIcon(icon));
        changed();
      });
      input.addEventListener("blur", () => {
        input.valueAsNumber = icon.numbers[index];
      });
      return input;
    });
    const remove = () => {
      draft.icons.splice(draft.icons.indexOf(icon), 1);
      drawPlaced();
      changed();
      places
        .querySelector("[aria-pressed=true]")
        ?.closest("button")
        ?.focus({ preventScroll: true });
    };
    const label = `Remove ${icon.kind.replaceAll("-", " ")} from ${where}`;
    return h(
      "li",
      {},
      picture,
      h(
        "span",
        { class: "about" },
        h("b", {}, icon.column ? `Segment ${icon.column}` : "Whole clock"),
        h("span", { class: "words" }, icon.text),
      ),
      numbers,
      h("button", { class: "quiet", "aria-label": label, onclick: remove }, "✕"),
    );
  }

  function drawHeading() {
    /** @param {"id" | "title"} key @param {Record<string, any>} rules */
    const text = (key, rules) => {
      const input = h("input", { value: draft[key], ...rules });
      input.addEventListener("input", () => {
        if (!input.reportValidity()) return;
        draft[key] = input.value;
        changed();
      });
      return input;
    };
    const pattern = "[A-Za-z0-9][A-Za-z0-9\\-]*";
    const id = {
      required: true,
      maxlength: 12,
      size: 5,
      pattern,
      title: "Letters, digits and hyphens",
    };
    fill(
      heading,
      field("Number", text("id", id)),
      field("Title", text("title", { maxlength: 60, size: 12 })),
      tick("The team places the Hand", draft.loose_hand, (isOn) => {
        draft.loose_hand = isOn;
        changed();
      }),
    );
  }

  function save() {
    const href = URL.createObjectURL(new Blob([yamlOf(draft)], { type: "application/yaml" }));
    h("a", { href, download: `${nameOfPack(draft)}.yaml` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  async function startOver() {
    if (
      !(await confirmed(
        "Start a new clock?",
        "This one is lost unless you have saved it.",
        "Clear it",
      ))
    )
      return;
    Object.assign(draft, blank());
    drawAll();
  }

  function drawAll() {
    drawHeading();
    drawPalette();
    drawPlaced();
    changed();
  }

  drawAll();
  /** @param {string} area @param {string} title @param {import("/shell/dom.js").Child[]} parts */
  const panel = (area, title, ...parts) =>
    h("section", { class: `panel stack ${area}`, "aria-label": title }, h("h2", {}, title), parts);
  return h(
    "div",
    { "data-game": game.name },
    h(
      "div",
      { class: "editor" },
      h(
        "div",
        { class: "stack" },
        h("div", { class: "sky" }, face),
        panel("adding", "Add an icon to", places, palette),
      ),
      h(
        "div",
        { class: "stack" },
        panel("drawn", "This clock", heading, placed),
        panel(
          "trying",
          "How it plays",
          difficulty.element,
          packActions(game, source, true),
          h("details", {}, h("summary", {}, "As a pack file"), yaml),
          h(
            "div",
            { class: "tools" },
            h("button", { onclick: save }, "Save as YAML"),
            h("button", { onclick: startOver }, "New clock"),
          ),
        ),
      ),
    ),
  );
}
