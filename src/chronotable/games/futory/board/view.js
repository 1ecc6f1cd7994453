// The shapes that the board draws from, and the sentences that its parts share.

/** @import { Attack, Purchase, View } from "./view-types.js" */

/**
 * @typedef {object} Card
 * @property {string} name
 * @property {"steam" | "landmark" | "creature" | "artifact" | "spark" | "destiny"} type
 * @property {number | null} number
 * @property {string} cost
 * @property {number} copies
 * @property {number | null} hp
 * @property {string | null} pays
 * @property {string | null} option
 * @property {string} emblem the data of an SVG path
 * @property {string} art the name of its picture, if it has one
 * @property {Promise<string>} [picture] that picture, once it has been asked for
 * @property {string} flavour
 * @property {{line: string, option: string | null}[]} text
 */

/**
 * All that a part of the board needs in order to draw itself.
 * @typedef {object} War
 * @property {import("/shell/types.js").Snapshot<View>} snapshot
 * @property {View} view
 * @property {Record<string, Card>} cards
 * @property {import("/shell/types.js").Table} table
 * @property {(move: string) => boolean} can
 * @property {(seat: number) => string} name
 * @property {(card: string, isMine?: boolean) => void} inspect opens a card, with its moves
 */

/** A card's lines under this table's options. @param {Card} card @param {Record<string, any>} options */
export function linesOf(card, options) {
  return card.text.filter(({ option }) => !option || options[option]).map(({ line }) => line);
}

/** @param {War} war @param {string} key */
export function summary(war, key) {
  const card = war.cards[key];
  const facts = [
    card.type === "destiny" ? "Destiny" : `${capital(card.type)}, ${costInWords(card.cost)}`,
    card.hp !== null && `${card.hp} HP`,
  ];
  const lines = linesOf(card, war.snapshot.options);
  return [`${card.name}: ${facts.filter(Boolean).join(", ")}`, ...lines].join("\n");
}

/** @param {string} cost */
export function costInWords(cost) {
  return cost ? `costs ${[...cost].join(" ")}` : "free";
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A change of Time Points, with what it would cost besides. @param {View} view @param {number} from @param {number} to */
export function fall({ constants: { die } }, from, to) {
  if (from === to) return "no TP lost";
  const fate = to <= 0 ? ", out of time" : from > die && to <= die ? ", Day Die lost" : "";
  return `${from} → ${Math.max(to, 0)} TP`.replaceAll(" ", "\u00a0") + fate;
}

/**
 * What a move does to everybody's Time Points, one's own first.
 * @param {War} war @param {number[]} times @param {number} [except] a seat that is told of elsewhere
 */
export function falls({ view, snapshot, name }, times, except) {
  const mine = (/** @type {number} */ seat) => Number(seat === snapshot.seat);
  return [...times.keys()]
    .filter((seat) => seat !== except && times[seat] !== view.players[seat].time)
    .sort((a, b) => mine(b) - mine(a))
    .map((seat) => {
      const change = fall(view, view.players[seat].time, times[seat]);
      return `${mine(seat) ? "You" : name(seat)}: ${change}`;
    });
}

/** Whether a move would put its own player out of the war. @param {War} war @param {string} move */
export function isFatal({ view, snapshot }, move) {
  return view.times_after[move]?.[snapshot.seat ?? -1] === 0;
}

/** The end of a purchase's label, if it costs Time Points. @param {Purchase} [purchase] */
export function forTime(purchase) {
  return purchase?.time ? ` for ${purchase.time} TP` : "";
}

/** What blocking an attack would come to. @param {War} war @param {Attack} attack */
export function ifBlocked({ view, cards }, { defender, blocked }) {
  const { creature, time } = view.players[defender];
  if (!blocked || !creature) return "";
  const { name } = cards[creature.card];
  if (!blocked.hp) return `${name} falls, ${fall(view, time, blocked.time)}`;
  return `${name} survives, ${creature.hp} → ${blocked.hp} HP`;
}
