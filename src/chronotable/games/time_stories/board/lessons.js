// The tutorial mission teaches the game in its own cards, so it needs no coach.

/** @type {import("/shell/types.js").Guide} */
export const guide = {
  table: { seats: ["human", "bot:normal", "bot:normal"], options: { pack: "tutorial" } },
};
