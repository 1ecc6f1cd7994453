// The tutorial mission teaches the game in its own cards, so the coach only leads on from it.

/** @type {import("/shell/types.js").Guide} */
export const guide = {
  table: { seats: ["human", "bot:normal", "bot:normal"], options: { pack: "tutorial" } },
  lessons: {
    end: {
      when: ({ over }) => over,
      text: "That was the tutorial. A full mission takes several runs, and you can stop at any point.",
      onward: "Choose a mission",
    },
  },
};
