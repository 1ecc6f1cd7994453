// A link to hand to someone: as text, a button that copies it, and a QR code.

import { ask } from "./api.js";
import { toast } from "./dialog.js";
import { el, fill, h, s } from "./dom.js";

const QUIET_ZONE = 3;

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/**
 * A path of this server, at an address that other devices can reach if it has one.
 * @param {string} label @param {string} path @param {string} [before] words to copy with it
 */
export function sharedLink(label, path, before = "") {
  const element = el("div", { class: "stack" });
  const show = (/** @type {string} */ origin) =>
    fill(
      element,
      shareable(label, before + origin + path, origin + path),
      LOOPBACK.test(new URL(origin).hostname) && directions(),
    );
  ask("/address").then(
    ({ address }) => show(address ?? location.origin),
    () => show(location.origin),
  );
  return element;
}

function directions() {
  const code = (/** @type {string} */ text) => h("code", {}, text);
  return h(
    "details",
    { class: "warning" },
    h("summary", {}, "This link works only on this computer. How do others get in?"),
    h(
      "p",
      {},
      h("strong", {}, "On the same network: "),
      "stop the server and start it with ",
      code("scripts/play --host 0.0.0.0"),
      ". Your tables are kept, and the links here will then reach phones on your Wi-Fi.",
    ),
    h(
      "p",
      {},
      h("strong", {}, "Elsewhere: "),
      "run a tunnel, such as ",
      code(`cloudflared tunnel --url ${location.origin}`),
      ", and put the address that it prints in place of ",
      code(location.origin),
      " in the link.",
    ),
  );
}

/** @param {string} label @param {string} url @param {string} scanned */
function shareable(label, url, scanned) {
  const text = el("input", { readonly: true, value: url, "aria-label": label });
  const copy = async () => {
    text.select();
    // The clipboard is only offered to pages on localhost or HTTPS.
    const isCopied = await navigator.clipboard?.writeText(url).then(
      () => true,
      () => false,
    );
    toast(isCopied || document.execCommand("copy") ? "Copied." : "Copy the selected text.");
  };
  const code = el("div", { class: "qr" });
  ask("/qr", { body: { text: scanned }, repeatable: true }).then(
    ({ rows }) => fill(code, qrCode(label, rows)),
    () => code.remove(),
  );
  const button = h("button", { type: "button", class: "primary", onclick: copy }, "Copy");
  return h("div", { class: "shareable" }, code, h("div", { class: "stack" }, text, button));
}

/** @param {string} label @param {string[]} rows */
function qrCode(label, rows) {
  const d = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  const size = rows.length + 2 * QUIET_ZONE;
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`;
  const frame = { viewBox, role: "img", "aria-label": `${label} as a QR code` };
  return s("svg", frame, s("path", { d: d.join("") }));
}

/** @param {{daily: string | null, second_try: boolean}} settings @param {string} outcome */
export function dailyResult({ daily, second_try: isSecond }, outcome) {
  const words = `Chronotable daily, ${daily}${isSecond ? " (second try)" : ""}: ${outcome} `;
  return sharedLink("My result", "/", words);
}
