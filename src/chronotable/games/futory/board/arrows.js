// Arrow keys move about the Bazaar.

const PILES = ".pile, .heap";
/** @type {Record<string, [number, number]>} */
const WAYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {KeyboardEvent} event a key pressed in the Bazaar */
export function steerByArrows(event) {
  if (!(event.key in WAYS) || event.altKey || event.metaKey) return;
  event.preventDefault();
  const [across, down] = WAYS[event.key];
  const piles = [.../** @type {Element} */ (event.currentTarget).querySelectorAll(PILES)];
  const at = Math.max(
    0,
    piles.findIndex((pile) => pile.matches(":focus-within")),
  );
  const next = across ? piles[at + across] : nearest(piles, piles[at], down);
  (next instanceof HTMLButtonElement ? next : next?.querySelector("button"))?.focus();
}

/** In the next row. @param {Element[]} piles @param {Element} from @param {number} down 1 or -1 */
function nearest(piles, from, down) {
  const { x, y, height } = from.getBoundingClientRect();
  return piles
    .map((pile) => {
      const box = pile.getBoundingClientRect();
      return { pile, rows: Math.round(((box.y - y) * down) / height), aside: Math.abs(box.x - x) };
    })
    .filter(({ rows }) => rows > 0)
    .sort((a, b) => a.rows - b.rows || a.aside - b.aside)[0]?.pile;
}
