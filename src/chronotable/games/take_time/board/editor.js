// The clock editor: pick a segment, tap its icons, see how hard the clock is, and play it.

import { toast } from "/shell/dialog.js";
import { classes, el, field, fill, h, pressable, s, tick } from "/shell/dom.js";
import { packActions } from "/shell/workshop/pack-actions.js";
import { looseIcon } from "./art.js";
import { dial } from "./dial.js";
import { myClocks } from "./editor-clocks.js";
import { blank, inOrder, nameOfPack, phraseOf, sourceOf, viewOf, yamlOf } from "./editor-draft.js";
import { gauge } from "./editor-gauge.js";
import { DIAL, wedge } from "./geometry.js";
import { SEGMENTS } from "./view.js";

/** @import { WorkshopGame } from "/shell/workshop/api.js" */
/** @import { Shelf } from "/shell/workshop/shelf.js" */
/** @import { Draft, Stamp } from "./editor-draft.js" */

const MOST_ON_A_SEGMENT = 4;
const MOST_ON_THE_CLOCK = 9;
const ID_RULES = {
  required: true,
  maxlength: 12,
  size: 5,
  pattern: "[A-Za-z0-9][A-Za-z0-9\\-]*",
  title: "Letters, digits and hyphens",
};

/** @param {WorkshopGame} game @param {Shelf} shelf */
export function editor(game, shelf) {
  let draft = blank();
  let opened = 0;
  /** @type {number | null} the segment that takes the next icon, or null for the whole clock */
  let chosen = 1;
  const root = el("div", { "data-game": game.name });
  const source = () => sourceOf(draft);
  const difficulty = gauge((icons) => {
    for (const [index, icon] of inOrder(draft).entries()) icon.text = icons[index].text;
    draw();
  });
  const actions = packActions(game, shelf, source, () => draft.title, true);
  const clocks = myClocks(game.name, shelf, (next) => {
    draft = next;
    opened += 1;
    show();
  });

  /** @param {Partial<Draft>} [change] */
  function changed(change) {
    Object.assign(draft, change);
    clocks.save();
    show();
  }

  function show() {
    actions.forget();
    difficulty.update(source(), draft.id);
    draw();
  }

  /** @param {number | null} place */
  function choose(place) {
    chosen = place;
    draw();
  }

  /** @param {Stamp} stamp */
  function add(stamp) {
    const most = chosen ? MOST_ON_A_SEGMENT : MOST_ON_THE_CLOCK;
    if (draft.icons.filter(({ column }) => column === chosen).length >= most) {
      return toast(`There is room for ${most} icons here.`);
    }
    draft.icons.push({ ...structuredClone(stamp), column: chosen });
    changed();
  }

  function face() {
    const wedges = SEGMENTS.map((segment) =>
      s("path", {
        class: classes("pick", segment === chosen && "is-chosen"),
        d: wedge(segment, 62, DIAL - 8, 1),
        "data-key": `wedge ${segment}`,
        ...pressable(`Segment ${segment} of the dial`, () => choose(segment)),
        tabindex: -1, // the row of buttons does the same for the keyboard
      }),
    );
    const look = classes("face", draft.loose_hand && "is-loose");
    const frame = { viewBox: "-290 -340 580 620", role: "group", "aria-label": "The clock" };
    return s("svg", { class: look, ...frame }, dial(viewOf(draft)), wedges);
  }

  /** @param {number | null} place */
  function placeButton(place) {
    const state = { "aria-pressed": place === chosen, "aria-label": place && `Segment ${place}` };
    const onclick = () => choose(place);
    return h("button", { ...state, key: `${place}`, onclick }, place ?? "Whole clock");
  }

  /** @param {Stamp} stamp */
  function stampButton(stamp) {
    const about = { key: phraseOf(stamp), "data-tip": stamp.text, onclick: () => add(stamp) };
    return h("button", about, looseIcon(stamp), phraseOf(stamp));
  }

  /** @param {Stamp} icon */
  function placedRow(icon) {
    const name = icon.kind.replaceAll("-", " ");
    const where = icon.column ? `segment ${icon.column}` : "the whole clock";
    const numbers = icon.ranges.map(([min, max], index) =>
      h("input", {
        key: index,
        type: "number",
        min,
        max,
        required: true,
        value: icon.numbers[index],
        "aria-label": `Number ${index + 1} of ${name} on ${where}`,
        oninput({ target }) {
          if (!target.validity.valid) return;
          icon.numbers[index] = target.valueAsNumber;
          changed();
        },
        onblur: ({ target }) => Object.assign(target, { value: icon.numbers[index] }),
      }),
    );
    const remove = () => {
      const place = root.querySelector(".places [aria-pressed=true]");
      place?.closest("button")?.focus({ preventScroll: true });
      changed({ icons: draft.icons.filter((other) => other !== icon) });
    };
    const label = `Remove ${name} from ${where}`;
    return h(
      "li",
      { key: label },
      h("span", {}, looseIcon(icon)),
      h(
        "span",
        { class: "about" },
        h("b", {}, icon.column ? `Segment ${icon.column}` : "Whole clock"),
        h("span", { class: "words" }, icon.text),
      ),
      numbers,
      h("button", { class: "quiet", key: label, "aria-label": label, onclick: remove }, "✕"),
    );
  }

  /** @param {"id" | "title"} key @param {Record<string, any>} rules */
  function textBox(key, rules) {
    return h("input", {
      ...rules,
      key,
      value: draft[key],
      oninput: ({ target }) => target.reportValidity() && changed({ [key]: target.value }),
    });
  }

  function save() {
    const href = URL.createObjectURL(new Blob([yamlOf(draft)], { type: "application/yaml" }));
    el("a", { href, download: `${nameOfPack(draft)}.yaml` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  function draw() {
    const empty = h("li", { class: "muted" }, "No icons yet. Pick a segment, and then its icons.");
    const adding = panel(
      "adding",
      "Add an icon to",
      h("div", { class: "places" }, [...SEGMENTS, null].map(placeButton)),
      h("div", { class: "palette" }, game.palette[chosen ? "segment" : "clock"].map(stampButton)),
    );
    const drawn = panel(
      "drawn",
      "This clock",
      clocks.element,
      h(
        "div",
        // Another clock gets other boxes, or what was typed and refused would stay in them.
        { class: "tools", key: `clock ${opened}` },
        field("Number", textBox("id", ID_RULES)),
        field("Title", textBox("title", { maxlength: 60, size: 12 })),
        tick(
          "The team places the Hand",
          draft.loose_hand,
          (isOn) => changed({ loose_hand: isOn }),
          "loose",
        ),
      ),
      h(
        "ul",
        { class: "placed", key: `icons ${opened}` },
        draft.icons.length ? inOrder(draft).map(placedRow) : empty,
      ),
    );
    const trying = panel(
      "trying",
      "How it plays",
      difficulty.element,
      actions.element,
      h(
        "details",
        {},
        h("summary", {}, "As a pack file"),
        h("pre", { tabindex: 0 }, yamlOf(draft)),
      ),
      h("div", { class: "tools" }, h("button", { key: "save", onclick: save }, "Save as YAML")),
    );
    const left = h("div", { class: "stack" }, h("div", { class: "sky" }, face()), adding);
    fill(root, h("div", { class: "editor" }, left, h("div", { class: "stack" }, drawn, trying)));
  }

  return { element: root, open: clocks.open };
}

/** @param {string} area @param {string} title @param {import("/shell/dom.js").Child[]} parts */
function panel(area, title, ...parts) {
  const about = { class: `panel stack ${area}`, "aria-label": title };
  return h("section", about, h("h2", {}, title), parts);
}
