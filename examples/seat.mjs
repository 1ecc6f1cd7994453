// Takes a seat over HTTP, and plays at random until the game ends. It needs Node 18 or newer.
//   node seat.mjs 'http://127.0.0.1:8024/t/TABLE#seat=TOKEN'
const link = new URL(process.argv[2]);
const table = `${link.origin}/api/tables/${link.pathname.split("/").pop()}`;
const token = new URLSearchParams(link.hash.slice(1)).get("seat");
const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };

async function call(route, body) {
  const method = body ? "POST" : "GET";
  const response = await fetch(table + route, { method, headers, body: JSON.stringify(body) });
  if (response.status === 409) return call(""); // the prompt has lapsed, so look again
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

let now = await call("/program", {}); // so that the table knows that this is no person
while (!now.over) {
  if (now.prompt) {
    const { id, moves } = now.prompt; // `now.view` holds all that this seat knows
    const { move } = moves[Math.floor(Math.random() * moves.length)];
    now = await call("/moves", { prompt: id, move });
  } else {
    now = await call(`?after=${now.version}&wait=30`); // answers as soon as the table changes
  }
}
console.log(now.returns[now.seat] ? "Won" : "Lost");
