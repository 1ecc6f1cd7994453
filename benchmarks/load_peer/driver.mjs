// Plays at many tables over WebSockets: two seats and a spectator each, one move in flight a table.
// A move's time runs from sending it until all three sockets have the update.
//
//   node driver.mjs ours|peer PORT PID TABLES SECONDS INTERVAL_MS    (an interval of 0 saturates)

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";

const [side, ...numbers] = process.argv.slice(2);
const [port, pid, count, seconds, interval] = numbers.map(Number);
const WARM_UP = 2000;
const traffic = { bytes: 0, messages: 0 };

async function post(path, body, token) {
  const headers = { "content-type": "application/json", authorization: `Bearer ${token}` };
  const request = { method: "POST", headers, body: JSON.stringify(body) };
  const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** The milliseconds of processor time that the server's threads have used. */
function serverTime() {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ").slice(11);
  return (Number(user) + Number(system)) * 10;
}

/** A socket whose `next()` gives its next message, unparsed. */
async function open(path) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}${path}`, { perMessageDeflate: false });
  const [arrived, waiting] = [[], []];
  socket.on("message", (data) => {
    if (data.length === 1) return socket.send("3"); // Socket.IO's ping
    traffic.bytes += data.length;
    traffic.messages += 1;
    if (waiting.length) waiting.shift()(data);
    else arrived.push(data);
  });
  socket.next = () => (arrived.length ? arrived.shift() : new Promise((go) => waiting.push(go)));
  await once(socket, "open");
  return socket;
}

/** Each side's table is a function that makes one move. */
const SIDES = {
  async ours(seed) {
    const { id, seats } = await post("/api/tables", { game: "futory", seats: ["human", "human"], seed });
    const sockets = await Promise.all([0, 1, 2].map(() => open(`/api/tables/${id}/live`)));
    for (const [seat, socket] of sockets.entries()) socket.send(JSON.stringify({ token: seats[seat]?.token }));
    let [shown, luck] = [await Promise.all(sockets.map((socket) => socket.next())), seed + 1];
    return async () => {
      const first = JSON.parse(shown[0]);
      if (first.code) throw new Error(first.reason);
      if (first.over) {
        await post(`/api/tables/${id}/next`, {}, seats[0].token);
      } else {
        const [seat] = first.to_act;
        const { prompt } = seat ? JSON.parse(shown[seat]) : first;
        luck = (luck * 48271) % 2147483647;
        const { move } = prompt.moves[luck % prompt.moves.length];
        sockets[seat].send(JSON.stringify({ prompt: prompt.id, move }));
      }
      shown = await Promise.all(sockets.map((socket) => socket.next()));
    };
  },

  async peer() {
    const { matchID } = await post("/games/cards/create", { numPlayers: 2 });
    const emit = (socket, ...event) => socket.send(`42/cards,${JSON.stringify(event)}`);
    const next = async (socket, kind) => {
      for (;;) {
        const data = await socket.next();
        if (data.toString("latin1", 0, 20).startsWith(kind)) return data;
      }
    };
    const sockets = [];
    for (const seat of ["0", "1", null]) {
      const socket = await open("/socket.io/?EIO=4&transport=websocket");
      await socket.next();
      socket.send("40/cards,");
      await next(socket, "40");
      emit(socket, "sync", matchID, seat, undefined, 2);
      await next(socket, '42/cards,["sync"');
      sockets.push(socket);
    }
    let [stateID, playerID] = [0, "0"];
    return async () => {
      const action = { type: "MAKE_MOVE", payload: { type: "swap", args: [stateID % 6], playerID } };
      emit(sockets[playerID], "update", action, stateID, matchID, playerID);
      const [update] = await Promise.all(sockets.map((socket) => next(socket, '42/cards,["update"')));
      const [, , state] = JSON.parse(update.subarray("42/cards,".length));
      [stateID, playerID] = [state._stateID, state.ctx.currentPlayer];
    };
  },
};

const tables = [];
for (let number = 0; number < count; number++) tables.push(await SIDES[side](number));

const times = [];
const started = performance.now();
const [from, until] = [started + WARM_UP, started + WARM_UP + seconds * 1000];
Object.assign(traffic, { bytes: 0, messages: 0 });
setTimeout(() => process.exit(1), WARM_UP + (seconds + 60) * 1000); // a server that hangs
const used = [from, until].map((time) => sleep(time - started).then(serverTime));
await Promise.all(
  tables.map(async (move, number) => {
    for (let due = started + (interval * number) / count; performance.now() < until; due += interval) {
      if (interval) await sleep(Math.max(0, due - performance.now()));
      const sent = performance.now();
      await move();
      const done = performance.now();
      if (done > from && done <= until) times.push(done - sent);
    }
  }),
);
times.sort((a, b) => a - b);
const at = (share) => times[Math.floor(times.length * share)];
const bytes = traffic.bytes / traffic.messages;
const cpu = ((await used[1]) - (await used[0])) / times.length;
const waits = { p50: at(0.5), p99: at(0.99), worst: times.at(-1) };
console.log(JSON.stringify({ rate: times.length / seconds, ...waits, cpu, bytes }));
process.exit(0);
