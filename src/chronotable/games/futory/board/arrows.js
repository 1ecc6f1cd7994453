// Arrow keys move about the Bazaar, and Tab stops at one pile only, so that the moves are near.

const PILES = ".pile, .heap";
/** @type {Record<string, [number, number]>} */
const WAYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {HTMLElement} bazaar @returns {() => void} to be called after each redraw */
export function steerByArrows(bazaar) {
  const piles = () => [...bazaar.querySelectorAll(PILES)];
  const placeOf = (/** @type {Event} */ { target }) =>
    piles().findIndex((pile) => pile.contains(/** @type {Node} */ (target)));
  let current = 0;

  function keepOneStop() {
    for (const [place, pile] of piles().entries()) {
      for (const button of buttonsOf(pile)) button.tabIndex = place === current ? 0 : -1;
    }
  }

  bazaar.addEventListener("focusin", (event) => {
    current = Math.max(0, placeOf(event));
    keepOneStop();
  });
  bazaar.addEventListener("keydown", (event) => {
    if (!(event.key in WAYS) || event.altKey || event.metaKey) return;
    event.preventDefault();
    const [across, down] = WAYS[event.key];
    const all = piles();
    const next = across ? all[current + across] : nearest(all, all[current], down);
    if (next) buttonsOf(next)[0].focus();
  });
  return keepOneStop;
}

/** @param {Element} pile */
function buttonsOf(pile) {
  return pile instanceof HTMLButtonElement ? [pile] : [...pile.querySelectorAll("button")];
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
