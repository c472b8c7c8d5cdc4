// Keeps the screen lit while a play screen is showing, if the reader has asked for that.

import { localStore } from "../storage/web-storage.js";
import { showAndSpeak } from "./announce-copy-and-scroll.js";

let wanted = localStore.text("awake") === "yes";
/** A promise of the latest lock, or of nothing if it was refused. */
let request;

const checkbox = () => navigator.wakeLock && document.querySelector("[data-keep-awake]");
const isNeeded = () => wanted && checkbox() && !document.hidden;

/** Take a new lock if one is needed, and let go of the old one. Resolves to the new lock. */
async function renewLock() {
  const old = request;
  request = isNeeded() ? navigator.wakeLock.request("screen").catch(() => undefined) : undefined;
  (await old)?.release();
  return request;
}

/** Show the checkbox if this page has one, and take or release the lock to suit. */
export function keepAwake() {
  const box = checkbox();
  if (box) {
    box.checked = wanted;
    box.parentElement.hidden = false;
  }
  renewLock();
}

/** WebKit grants a lock only after a tap, and any device may take a lock back. */
async function askAgainIfLost() {
  const lock = await request;
  if (isNeeded() && (!lock || lock.released)) renewLock();
}

addEventListener("click", askAgainIfLost, { capture: true });
addEventListener("change", async ({ target }) => {
  if (!target.matches("[data-keep-awake]")) return;
  wanted = target.checked;
  localStore.write("awake", wanted ? "yes" : "no");
  if (!(await renewLock()) && wanted)
    showAndSpeak("The device would not stay awake. Is it saving power?");
});
// The browser releases the lock whenever the tab is hidden.
document.addEventListener("visibilitychange", renewLock);
