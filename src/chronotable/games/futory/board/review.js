// A finished war's analysis: Time Points and the chance of winning, plotted over its turns.

import { fill, h, s } from "/shell/dom.js";

/** @typedef {{move: number, turn: number, times: number[], chances: number[]}} Point */
/** @typedef {{points: Point[], marks: import("/shell/types.js").Mark[]}} Analysis */

const [LEFT, RIGHT, TOP, BOTTOM] = [34, 308, 8, 92];

const PLOTS = [
  { title: "Time Points", most: 24, of: (/** @type {Point} */ at) => at.times, write: String },
  {
    title: "Chance of winning, as the bots judge it",
    most: 1,
    of: (/** @type {Point} */ at) => at.chances,
    write: (/** @type {number} */ chance) => `${Math.round(100 * chance)}%`,
  },
];

/** @type {import("/shell/types.js").Analyse<Analysis>} */
export function analyse(root, analysis, review) {
  const { points } = analysis;
  return (move) => {
    const now = points.findLastIndex((point) => point.move <= move);
    const { times, chances } = points[now];
    const key = review.names.map((name, seat) =>
      h(
        "li",
        {},
        s("svg", { viewBox: "0 0 30 6", "aria-hidden": true }, line(seat, "0,3 30,3")),
        name,
        h("b", {}, `${times[seat]} TP, ${PLOTS[1].write(chances[seat])}`),
      ),
    );
    const plots = PLOTS.map((kind) => plot(kind, analysis, now, review.names, review.go));
    fill(root, h("ul", { class: "plot-key" }, key), plots, review.markButtons());
  };
}

/** @param {number} seat @param {string} points */
function line(seat, points) {
  return s("polyline", { class: `plotted line-${seat}`, points });
}

/**
 * @param {typeof PLOTS[number]} kind @param {Analysis} analysis @param {number} now
 * @param {string[]} names @param {(move: number) => void} go
 */
function plot({ title, most, of, write }, { points, marks }, now, names, go) {
  const last = points.length - 1;
  const x = (/** @type {number} */ index) => LEFT + ((RIGHT - LEFT) * index) / last;
  const y = (/** @type {number} */ value) => BOTTOM - ((BOTTOM - TOP) * value) / most;
  const band = (/** @type {number} */ index) => ({
    x: x(index),
    y: TOP,
    width: x(1) - x(0),
    height: BOTTOM - TOP,
  });
  const swings = marks.map(({ move }) => {
    const index = points.findLastIndex((point) => point.move < move);
    return [
      s("rect", { class: "swing", ...band(index) }),
      s("text", { class: "swing-mark", x: x(index + 0.5), y: TOP }, "◆"),
    ];
  });
  const turns = points.slice(0, -1).map((point, index) => {
    const values = names.map((name, seat) => `${name} ${write(of(point)[seat])}`).join(", ");
    const tip = `Turn ${point.turn}: ${values}`;
    return s("rect", {
      class: "turn",
      key: point.move,
      ...band(index),
      "data-tip": tip,
      onclick: () => go(point.move),
    });
  });
  const course = names.map((name, seat) => {
    const values = points.map((point) => of(point)[seat]);
    return `${name} from ${write(values[0])} to ${write(values[last])}`;
  });
  const picture = s(
    "svg",
    { viewBox: "0 0 316 108", role: "img", "aria-label": course.join("; ") },
    [0, most / 2, most].map((value) => [
      s("path", { class: "rule", d: `M${LEFT} ${y(value)}H${RIGHT}` }),
      s("text", { class: "scale", x: LEFT - 4, y: y(value) + 4 }, write(value)),
    ]),
    s("text", { x: LEFT, y: 106 }, `Turn ${points[0].turn}`),
    s("text", { class: "scale", x: RIGHT, y: 106 }, `Turn ${points[last].turn}`),
    swings,
    names.map((_, seat) =>
      line(seat, points.map((point, index) => `${x(index)},${y(of(point)[seat])}`).join(" ")),
    ),
    s("path", { class: "cursor", d: `M${x(now)} ${TOP}V${BOTTOM + 3}` }),
    turns,
  );
  return h("figure", { class: "plot" }, h("figcaption", {}, title), picture);
}
