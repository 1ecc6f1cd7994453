// A browser drops a click if its button is replaced in mid-press, so redraws wait for the release.

// Some releases never reach the page, as when a menu of the browser's opens.
const LONGEST_PRESS = 600;

/** @type {(() => void)[] | null} what is waiting; null while nothing is pressed */
let waiting = null;
let timer = 0;

/** Does something at once or, if a button is down, just after its click. @param {() => void} act */
export function betweenPresses(act) {
  if (waiting) waiting.push(act);
  else act();
}

function hold() {
  waiting ??= [];
  clearTimeout(timer);
  timer = setTimeout(release, LONGEST_PRESS);
}

function releaseAfterClick() {
  clearTimeout(timer);
  timer = setTimeout(release);
}

function release() {
  const acts = waiting ?? [];
  waiting = null;
  for (const act of acts) act();
}

addEventListener("pointerdown", hold, true);
addEventListener("pointerup", releaseAfterClick, true);
addEventListener("pointercancel", releaseAfterClick, true);
addEventListener("keydown", ({ key, repeat }) => key === " " && !repeat && hold(), true);
addEventListener("keyup", ({ key }) => key === " " && releaseAfterClick(), true);
