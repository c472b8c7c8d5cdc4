// How this table rolls, which is asked once and kept on the device, and the tumble of a roll.
import { localStore } from "../storage/web-storage.js";

const TUMBLE_MS = 380;
/** Up to this many dice, moving them all costs less than finding which are in sight. */
const FEW_DICE = 6;

/** Every pad on the page follows, so the one that was tapped is held where it is. */
export function prefer(button) {
  const { prefer: way } = button.dataset;
  if (document.documentElement.dataset.dice === way) return;
  const pad = button.closest(".dice-pad, .ways");
  const { top } = pad.getBoundingClientRect();
  document.documentElement.dataset.dice = way;
  localStore.write("dice", way);
  scrollBy({ top: pad.getBoundingClientRect().top - top, behavior: "instant" });
  if (button.offsetParent && way !== "real") return;
  // The button that was tapped has gone, so the focus goes to what has come.
  pad
    .querySelector(`.totals button, .ways [data-prefer]:not([data-prefer=${way}])`)
    .focus({ preventScroll: true });
  pad.scrollIntoView({ block: "nearest" });
}

export function followOtherTab() {
  const way = localStore.text("dice");
  if (way) document.documentElement.dataset.dice = way;
}

/** The dice already show their faces. If a result is being `revealed`, they are the ones in it. */
export function tumble(root, revealed) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const near = document.activeElement.closest(".dice-pad, li, .panel");
  const holder = revealed ?? (root.contains(near) ? near : root);
  const dice = [...holder.querySelectorAll(".dice .die:not(.blank)")];
  const isInSight = (die) => die.getBoundingClientRect().top < innerHeight;
  (revealed || dice.length <= FEW_DICE ? dice : dice.filter(isInSight)).forEach((die, index) => {
    const spin = index % 2 ? -1 : 1;
    const at = (x, y, turn) => `translate(${x}%, ${y}%) rotate(${turn * spin}deg)`;
    const transform = [at(-35, -45, -270), at(-8, 0, -50), at(2, -14, 12), at(0, 0, 0)];
    die.animate({ transform }, { duration: TUMBLE_MS + 50 * (index % 2), easing: "ease-out" });
  });
}
