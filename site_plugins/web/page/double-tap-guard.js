// A double tap counts once, and its second half never lands on whatever moved under the finger.
// Only a control marked data-repeat, such as a stepper, takes both taps. After a tap that ends a
// roll, any control that moves under the finger is disabled for a while longer, as it may make
// someone else's roll.

import { PAGE_BODY } from "../theme/material-theme-adapter.js";

const DOUBLE_TAP_MS = 450;
const NEAR_PX = 24;
const PAUSE_MS = 2000;
const TAPPABLE = `${PAGE_BODY} :is(a, button, input, label, select, summary, textarea)`;
const CONTROLS =
  ".widget :is([data-do], [data-share], [data-prefer], label:has(input), input:not([type=text]))";

/** The last tap that counted: its time and place, and what its control was at the time. */
let lastTap;
/** Whether the finger that is now down is the second half of a double tap. */
let isSecondTap = false;

function isSecondOfDoubleTap({ timeStamp, clientX: x, clientY: y, target }) {
  if (!lastTap || timeStamp - lastTap.time > DOUBLE_TAP_MS) return false;
  if (Math.hypot(x - lastTap.x, y - lastTap.y) > NEAR_PX) return false;
  // Quick taps on two neighbouring data-repeat buttons both count, even near the line between them.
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
    actionToRepeat: repeat === undefined ? undefined : action,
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

/** If `action` came from a tap, briefly disable the controls that have since moved under it. */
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
  // A mousedown is what gives a field the focus, or opens a drop-down list.
  on("mousedown", (event) => isSecondTap && swallow(event));
  on("click", (event) => {
    // A click from the keyboard or a script has a `detail` of 0, and is never part of a double tap.
    if (!event.detail) return;
    if (!isSecondTap) {
      const control = event.target.closest?.(CONTROLS);
      if (control) remember(event, control);
      else lastTap = undefined;
      return;
    }
    swallow(event);
    const same = lastTap.actionToRepeat && controlFor(lastTap.root, lastTap.actionToRepeat);
    if (!same) return;
    lastTap.time = event.timeStamp;
    if (!same.matches("[data-repeat]")) lastTap.actionToRepeat = undefined;
    same.click();
  });
}
