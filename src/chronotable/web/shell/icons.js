import { h, s } from "./dom.js";

const STROKES = {
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  people:
    "M9 11a3.5 3.5 0 100-7 3.5 3.5 0 000 7zM2.5 20c0-8 13-8 13 0M16 4.5c3.5 1 3.5 5.5 0 6.5M18 14.5c2 .8 3.5 2.5 3.5 5.5",
  rules: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zv14",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0112 0c0 3-3 4-3 6z",
  undo: "M8 5L3 10l5 5M3 10h11a5 5 0 010 10h-3",
  chat: "M4 5h16v11H10l-4 4v-4H4z",
  send: "M4 12l16-8-6 16-3-6zM11 14l9-10",
  settings: "M4 7h9M17 7h3M4 17h3M11 17h9M15 5v4M9 15v4",
  first: "M6 5v14M18 5l-8 7 8 7",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  last: "M18 5v14M6 5l8 7-8 7",
  fork: "M7 21V3M3 7l4-4 4 4M7 18c0-6 12-2 12-10M15 11l4-4 3 4",
  chart: "M4 4v16h16M7 15l4-5 4 3 5-7",
  clock: "M12 21a9 9 0 100-18 9 9 0 000 18zM12 7v5l3 3",
};

/** Chronotable's own mark. @param {number} size */
export function logo(size, alt = "") {
  return h("img", { src: "/shell/mark.svg", alt, width: size, height: size });
}

/** @param {keyof typeof STROKES} name */
export function icon(name) {
  const frame = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true };
  return s("svg", frame, s("path", { d: STROKES[name] }));
}
