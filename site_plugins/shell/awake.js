// Keeps the screen lit while a play screen is showing, if the reader has asked for that.
import { report } from "./effects.js";
import { device } from "./storage.js";

let wanted = device.text("awake") === "yes";
let lock;

/** The browser lets go whenever the tab is hidden, so this is called each time it is back. */
export async function keepAwake() {
  const box = navigator.wakeLock && document.querySelector("[data-awake]");
  if (box) [box.checked, box.parentElement.hidden] = [wanted, false];
  const old = lock;
  lock = box && wanted && !document.hidden && navigator.wakeLock.request("screen").catch(() => {});
  (await old)?.release?.();
  return lock;
}

addEventListener("change", async ({ target }) => {
  if (!target.matches("[data-awake]")) return;
  wanted = target.checked;
  device.write("awake", wanted ? "yes" : "no");
  if (!(await keepAwake()) && wanted)
    report("The device would not stay awake. Is it saving power?");
});
document.addEventListener("visibilitychange", keepAwake);
