// People's words inside our sentences.

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Marked so that, if it is written from right to left, it reorders nothing beside it. @param {string} text */
export function isolated(text) {
  return RIGHT_TO_LEFT.test(text) && !text.startsWith("\u2068") ? `\u2068${text}\u2069` : text;
}

/** @template {{name: string}} T @param {T[]} seats @returns {T[]} */
export function withIsolatedNames(seats) {
  return seats.map((seat) => ({ ...seat, name: isolated(seat.name) }));
}

/** Such as "Ada, Bo and Cy". @param {string[]} names */
export function listed(names) {
  return new Intl.ListFormat("en-GB").format(names.map(isolated));
}
