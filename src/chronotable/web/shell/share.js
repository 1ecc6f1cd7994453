// A link to hand to someone: as text, a button that copies it, and a QR code.

import { ask } from "./api.js";
import { toast } from "./dialog.js";
import { el, fill, h, s } from "./dom.js";

const QUIET_ZONE = 3;

/** @param {string} label @param {string} url @param {string} [scanned] for the code, if shorter */
export function shareable(label, url, scanned = url) {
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
