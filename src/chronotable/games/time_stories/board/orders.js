// Standing orders: what each of a player's several agents does in a TU unless told otherwise.

import { listed } from "/shell/names.js";

/** @import { Context } from "./context.js" */
/** @import { Agent, Option } from "./view-types.js" */

/** @typedef {{agent: Agent, option: Option}} Order */

/** What the player last chose on each card of this visit. */
export class Habits {
  /** @type {Map<number | null, string>} the test rolled, by space */
  tests = new Map();
  /** @type {Map<string, number | null>} where each agent was told to do nothing */
  idle = new Map();

  /** @param {Agent[]} agents @param {string} move */
  note(agents, move) {
    for (const { name, space, options } of agents) {
      const option = options.find((each) => each.move === move);
      if (!option) continue;
      if (option.roll) this.tests.set(space, option.roll.test);
      if (option.lp_lost === undefined) this.idle.delete(name);
      else if (options.some(({ roll }) => roll)) this.idle.set(name, space);
    }
  }
}

/** @param {Agent} agent */
export function harmlessRest({ options }) {
  return options.find((option) => option.lp_lost === 0);
}

/**
 * To roll the test where it stands, with every power that costs nothing, or else to do nothing.
 * There is none that would cost LP, or that would choose between a card's tests.
 * @param {Habits} habits @param {Agent} agent
 */
export function standingOrder(habits, agent) {
  const rolls = agent.options.filter(({ roll }) => roll?.is_free);
  const rest = harmlessRest(agent);
  if (!rolls.length || (rest && habits.idle.get(agent.name) === agent.space)) return rest;
  const tests = new Set(rolls.map(({ roll }) => roll?.test));
  const test = tests.size === 1 ? [...tests][0] : habits.tests.get(agent.space);
  const hits = (/** @type {Option} */ { roll }) => roll?.hits ?? 0;
  return rolls.filter(({ roll }) => roll?.test === test).sort((a, b) => hits(b) - hits(a))[0];
}

/** For all who have yet to act, rolls first. Empty unless each has one. @param {Context} context @returns {Order[]} */
export function standingOrders({ ready, habits }) {
  const orders = ready.flatMap((agent) => {
    const option = standingOrder(habits, agent);
    return option ? { agent, option } : [];
  });
  if (orders.length < ready.length) return [];
  return orders.sort((a, b) => Number(!a.option.roll) - Number(!b.option.roll));
}

/**
 * What an agent does whose test another has just won: nothing, unless there is a card left to read,
 * for which the player may want its action.
 * @param {Context} context @param {Agent} agent
 */
export function onceSpared({ view }, agent) {
  const isUnread = view.location?.spaces.some(
    ({ letter, card }) =>
      !card?.read && agent.options.some(({ move }) => move === `go ${agent.name} ${letter}`),
  );
  return isUnread || agent.options.some(({ roll }) => roll) ? undefined : harmlessRest(agent);
}

/** Such as "Inga and Wick roll; Tam does nothing". @param {Order[]} orders */
export function inWords(orders) {
  const rollers = orders.flatMap(({ agent, option: { roll } }) => {
    const powers = roll?.powers.length ? ` (${roll.powers.join(", ")})` : "";
    return roll ? agent.body?.title + powers : [];
  });
  const idle = orders.filter(({ option }) => !option.roll);
  return [
    rollers.length && `${listed(rollers)} ${rollers.length === 1 ? "rolls" : "roll"}`,
    idle.length === 1 && `${idle[0].agent.body?.title} does nothing`,
    idle.length > 1 && `${rollers.length ? "" : "All "}${idle.length} do nothing`,
  ]
    .filter(Boolean)
    .join("; ");
}
