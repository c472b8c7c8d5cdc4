// A double tap counts once, and its second half never lands on whatever moved under the finger.
// Only a control marked data-repeat, such as a stepper, takes both. After a tap that ends a roll,
// whatever moves under the finger is paused for longer, as it may be someone else's roll.

import { PAGE_BODY } from "../theme/material-theme-adapter.js";

const SOON_MS = 450;
const NEAR_PX = 24;
const PAUSE_MS = 2000;
const TAPPABLE = `${PAGE_BODY} :is(a, button, input, label, select, summary, textarea)`;
const CONTROLS =
  ".widget :is([data-do], [data-hand], [data-prefer], label:has(input), input:not([type=text]))";

/** The last tap that counted: its time and place, and what its control was at the time. */
let lastTap;
/** Whether the finger that is now down is the second half of a double tap. */
let isSecondTap = false;

function isSecondOfDoubleTap({ timeStamp, clientX: x, clientY: y, target }) {
  if (!lastTap || timeStamp - lastTap.time > SOON_MS) return false;
  if (Math.hypot(x - lastTap.x, y - lastTap.y) > NEAR_PX) return false;
  // Keys side by side can be tapped in quick turn, even close to the line between them.
  const { left, right, top, bottom } = lastTap.box;
  const beside = x < left || x > right || y < top || y > bottom;
  return !(beside && lastTap.neighbours.has(target.dataset.do));
}

function remember(event, control) {
  const { do: action, repeat } = control.dataset;
  const keys = [...control.parentElement.querySelectorAll("[data-repeat]")];
  lastTap = {
    action,
    time: event.timeStamp,
    x: event.clientX,
    y: event.clientY,
    box: control.getBoundingClientRect(),
    neighbours: new Set(keys.map((key) => key.dataset.do)),
    root: control.closest(".widget"),
    repeats: repeat === undefined ? undefined : action,
  };
}

export const controlFor = (root, action) => root.querySelector(`[data-do="${CSS.escape(action)}"]`);

/** Return how far the last tap was from an element, in pixels. */
function distanceTo(element) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const { x, y } = lastTap;
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
}

/** Ends the pause that is under way. */
let endPause = () => {};

/** Briefly disable the controls that have moved under the tap that made `action`, if a tap did. */
export function pauseWhatCameUnderFinger(action) {
  endPause();
  if (lastTap?.action !== action) return;
  const tapped = controlFor(lastTap.root, action);
  if (tapped && distanceTo(tapped) === 0) return;
  const paused = [...document.querySelectorAll(TAPPABLE)].filter(
    (control) => distanceTo(control) <= NEAR_PX && !control.closest("[data-widget=bar]"),
  );
  for (const control of paused) control.toggleAttribute("data-paused", true);
  const timer = setTimeout(() => endPause(), PAUSE_MS);
  endPause = () => {
    clearTimeout(timer);
    for (const control of paused) control.removeAttribute("data-paused");
  };
}

function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function guardTaps() {
  const on = (type, handler) => addEventListener(type, handler, { capture: true });
  on("pointerdown", (event) => {
    isSecondTap = isSecondOfDoubleTap(event);
  });
  // This is where a field would take the focus, or a list would open.
  on("mousedown", (event) => isSecondTap && swallow(event));
  on("click", (event) => {
    // A click from a key or a script has no `detail`, and no finger.
    if (!event.detail) return;
    if (!isSecondTap) {
      const control = event.target.closest?.(CONTROLS);
      if (control) remember(event, control);
      else lastTap = undefined;
      return;
    }
    swallow(event);
    const same = lastTap.repeats && controlFor(lastTap.root, lastTap.repeats);
    if (!same) return;
    lastTap.time = event.timeStamp;
    if (!same.matches("[data-repeat]")) lastTap.repeats = undefined;
    same.click();
  });
}
