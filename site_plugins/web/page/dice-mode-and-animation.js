// Remembers whether this table rolls on screen or uses real dice, and animates a roll.

import { localStore } from "../storage/web-storage.js";
import { revealNextOutcomes } from "./scroll-to-outcomes.js";

const TUMBLE_MS = 380;
/** Up to this many dice, moving them all costs less than finding which are in sight. */
const FEW_DICE = 6;

/** Switch every dice pad to the way of rolling that a button names, "real" or "screen". */
export function preferDice(button) {
  const preference = button.dataset.prefer;
  if (document.documentElement.dataset.dice === preference) return;
  const pad = button.closest(".dice-pad, .dice-mode-switch");
  const { top } = pad.getBoundingClientRect();
  document.documentElement.dataset.dice = preference;
  localStore.write("dice", preference);
  // The pads above this one have changed size, so scroll to keep it under the finger.
  scrollBy({ top: pad.getBoundingClientRect().top - top, behavior: "instant" });
  if (button.offsetParent && preference !== "real") return;
  // The button that was tapped has gone, so the focus goes to what has replaced it.
  pad
    .querySelector(
      `.totals button, .dice-mode-switch [data-prefer]:not([data-prefer=${preference}])`,
    )
    .focus({ preventScroll: true });
  pad.scrollIntoView({ block: "nearest" });
  revealNextOutcomes();
}

/** Take up the way of rolling that another tab has stored. */
export function followStoredDicePreference() {
  const preference = localStore.text("dice");
  if (preference) document.documentElement.dataset.dice = preference;
}

const diceIn = (element) => [...element.querySelectorAll(".dice .die:not(.blank)")];

/** Return the dice of the result that the page scrolls to, or else those near the focus. */
function diceJustRolled(widget, scrollTarget) {
  const resultDice = scrollTarget ? diceIn(scrollTarget) : [];
  if (resultDice.length) return resultDice;
  const focusedSection = document.activeElement.closest(".dice-pad, li, .panel");
  const dice = diceIn(widget.contains(focusedSection) ? focusedSection : widget);
  const isInSight = (die) => die.getBoundingClientRect().top < innerHeight;
  return dice.length <= FEW_DICE ? dice : dice.filter(isInSight);
}

/**
 * Animate the dice of a roll, which already show their faces. If the reply scrolls to a result,
 * `scrollTarget` is that element.
 */
export function tumble(widget, scrollTarget) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const [index, die] of diceJustRolled(widget, scrollTarget).entries()) {
    // Every second die spins the other way, and lands a little later.
    const isSecond = index % 2 === 1;
    const spin = isSecond ? -1 : 1;
    const duration = isSecond ? TUMBLE_MS + 50 : TUMBLE_MS;
    const at = (x, y, turn) => `translate(${x}%, ${y}%) rotate(${turn * spin}deg)`;
    const transform = [at(-35, -45, -270), at(-8, 0, -50), at(2, -14, 12), at(0, 0, 0)];
    die.animate({ transform }, { duration, easing: "ease-out" });
  }
}
