// The guided first game: the last four rounds of a war, set up so that each brings one new idea.

/** @import { Moment } from "/shell/types.js" */
/** @import { View } from "./view-types.js" */

const [FIRE, GOLD, LASER] = ["fire-steam", "gold-steam", "laser-steam"];

const position = {
  players: [
    { time: 14, hand: [FIRE, FIRE, FIRE], future: [GOLD, GOLD, LASER, LASER] },
    { time: 6, hand: [FIRE], future: Array(8).fill(FIRE), creature: "cravus" },
  ],
  destiny: ["truce"],
};

/** @param {number} turn */
const on = (turn) => (/** @type {Moment<View>} */ now) => now.view.turn === turn && !now.over;

/** For the end of a turn that went to plan. @param {number} turn @param {string} kind @param {string} card */
const after = (turn, kind, card) => (/** @type {Moment<View>} */ now) =>
  on(turn)(now) && now.latest(kind)?.data.id === card;

/** @type {import("/shell/types.js").Guide<View>} */
export const guide = {
  table: { seats: ["human", "bot:easy"], options: { position }, seed: 1 },
  next: {},

  // On a phone a pile has no Buy button of its own: it opens a sheet that has one.
  controls: (move) => [`[data-key="${move}"]`, `[data-key="${move.replace(/^buy /, "pile ")}"]`],

  lessons: {
    aim: {
      when: on(1),
      at: ".rivals .dice",
      text: ({ view, seats }) =>
        `You join a war near its end. The Day and Night dice count Time Points (TP), and the last player with any wins. ${seats[1].name} is down to ${view.players[1].time}.`,
    },
    dayDie: {
      when: on(1),
      at: ".home .dice",
      text: ({ view: { players, constants } }) =>
        `You have ${players[0].time} TP. Damage strikes the gold Day Die first. Fall to ${constants.die} and it is gone for good: you can never rise above ${constants.die} again.`,
    },
    hand: {
      when: on(1),
      at: ".home .hand",
      text: "Your hand is Steam, the money of this game. Each card pays one pip of a price: F for Fire, G for Gold, L for Laser, and A for any.",
    },
    steam: {
      when: on(1),
      move: "buy fire-steam",
      text: "A turn starts with buying one Steam from the Bazaar, and it goes straight to your hand. FireSteam is free: buy it.",
    },
    landmark: {
      when: on(1),
      move: "buy pandorama",
      text: "Now buy as many other cards as you can pay for. A Landmark stays in play. Buy Pandorama, for any two Steam, to hold more cards.",
    },
    creature: {
      when: on(1),
      move: "buy ichor",
      text: "Creatures do the fighting. Buy Ichor with your last two FireSteam. Its 2 HP are both its strength and its resistance.",
    },
    summon: {
      when: on(1),
      move: "summon ichor",
      text: "Buy first, since a summon or an attack ends your buying. Now summon Ichor. It can block at once, and attack from your next turn.",
    },
    draw: {
      when: after(1, "summon", "ichor"),
      move: "end",
      text: ({ view }) =>
        `The Steam that you spent lies in your History. End your turn to draw ${view.constants.end_draw} cards from your Future.`,
    },
    block: {
      move: "block",
      text: "You are attacked! Take the hit and you lose TP. Block, and your creature takes the damage first. Block this one.",
    },
    history: {
      when: after(3, "block", "ichor"),
      at: '[data-key="History 0"]',
      text: "Ichor fell, and the attacker retired, as attackers do. Neither is lost: when a draw finds your Future empty, History is shuffled into a new one.",
    },
    save: {
      when: on(3),
      move: "buy fire-steam",
      text: "Steam that you do not spend stays in your hand. Take another free FireSteam, to save for something big.",
    },
    haste: {
      when: on(3),
      move: "buy cravus",
      text: "Press any card to read it. Cravus can attack on the turn that it is summoned. Buy it with your two GoldSteam.",
    },
    summonAgain: { when: on(3), move: "summon cravus", text: "Summon Cravus." },
    attack: {
      when: on(3),
      move: "attack 1",
      text: "Attack! The button shows what the attack will do before you press it.",
    },
    lastCards: {
      when: (now) => after(3, "attack", "cravus")(now) && now.view.previews?.destiny.end,
      move: "end",
      text: "End your turn. That draws the last two cards of your Future, and the ✦ warns of what follows.",
    },
    destiny: {
      when: ({ latest, over }) => !over && latest("destiny")?.data.seat === 0,
      at: '[data-key="Destiny Abyss"]',
      text: ({ latest }) =>
        `Start a turn with an empty Future and a Destiny card happens, for better or worse. This time it is ${latest("destiny")?.data.card}.`,
    },
    saveMore: {
      when: on(5),
      move: "buy fire-steam",
      text: "The biggest creature costs two Fire and two Laser. Take the free FireSteam.",
    },
    big: { when: on(5), move: "buy vulcanem", text: "Now buy Vulcanem, with its 6 HP." },
    summonBig: { when: on(5), move: "summon vulcanem", text: "Summon Vulcanem." },
    wait: {
      when: after(5, "summon", "vulcanem"),
      move: "end",
      text: "Vulcanem must wait a round before it attacks. End your turn.",
    },
    finish: {
      when: ({ view }) => view.previews?.attacks.some((attack) => attack.time === 0),
      move: "attack 1",
      text: "This attack can end the war. Damage that a blocker cannot take reaches its owner.",
    },
    end: {
      when: ({ over }) => over,
      at: ".notices a",
      text: ({ returns }) =>
        `${returns?.[0] ? "You won!" : "The war is lost."} A whole war starts at 24 TP. Try Artifacts and Sparks in it too: Rules has every card.`,
      onward: "Play one",
    },
    advice: { advises: true, repeats: true, text: "Play as you like." },
    watch: {
      when: ({ over }) => !over,
      repeats: true,
      text: ({ seats }) => `${seats[1].name} plays by the same rules. The log says what happens.`,
    },
  },
};
