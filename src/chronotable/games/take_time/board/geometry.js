// Where things lie on the clock. Angles are degrees clockwise from the top.

export const DIAL = 232;
export const RIM = 472;
export const PILES = 352;

/** @param {number} angle @param {number} radius @returns {[number, number]} */
export function polar(angle, radius) {
  const turn = (angle * Math.PI) / 180;
  return [
    Math.round(Math.sin(turn) * radius * 10) / 10,
    Math.round(-Math.cos(turn) * radius * 10) / 10,
  ];
}

/** @param {number} angle @param {number} radius */
export function at(angle, radius) {
  return `translate(${polar(angle, radius)})`;
}

/** @param {number} segment */
export function middleOf(segment) {
  return segment * 60 - 30;
}

/** The part of a segment between two radii. @param {number} segment @param {number} inner @param {number} outer */
export function wedge(segment, inner, outer, gap = 0) {
  const [from, to] = [middleOf(segment) - 30 + gap, middleOf(segment) + 30 - gap];
  return `M${polar(from, inner)}L${polar(from, outer)}A${outer} ${outer} 0 0 1 ${polar(to, outer)}L${polar(to, inner)}A${inner} ${inner} 0 0 0 ${polar(from, inner)}z`;
}

/** @param {number} from @param {number} sweep negative for counterclockwise @param {number} radius */
export function arc(from, sweep, radius) {
  const flags = `${Number(Math.abs(sweep) > 180)} ${Number(sweep > 0)}`;
  return `M${polar(from, radius)}A${radius} ${radius} 0 ${flags} ${polar(from + Math.min(sweep, 359), radius)}`;
}
