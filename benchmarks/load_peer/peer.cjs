// A small card game on boardgame.io, in memory, whose updates are about 2 KB.

const net = require("node:net");
const { Server, Origins } = require("boardgame.io/server");

const pile = (count) => Array.from({ length: count }, (_, n) => ({ id: n, name: `card-${n}`, cost: n % 7 }));

const cards = {
  name: "cards",
  disableUndo: true,
  setup: ({ random }) => ({
    market: random.Shuffle(pile(30)),
    hands: [pile(6), pile(6)],
    scores: [0, 0],
  }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    swap({ G, playerID }, index) {
      const [card] = G.hands[playerID].splice(index, 1, G.market.shift());
      G.market.push(card);
      G.scores[playerID] += card.cost;
    },
  },
  playerView: ({ G, playerID }) => ({
    ...G,
    hands: G.hands.map((hand, seat) => (`${seat}` === playerID ? hand : hand.length)),
  }),
};

// Its `run` takes no host, and would listen on every interface.
const listen = net.Server.prototype.listen;
net.Server.prototype.listen = function (port, ...rest) {
  return listen.call(this, port, "127.0.0.1", ...rest);
};

Server({ games: [cards], origins: [Origins.LOCALHOST] })
  .run(0)
  .then(({ appServer }) => console.log(`The peer is at http://127.0.0.1:${appServer.address().port}`));
