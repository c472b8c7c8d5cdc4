// Saves and restores how far the reader has scrolled.
//
// Each entry in the history holds the position of its own page, as `{x, y}`. The browser cannot do
// this for us: after Back, it would scroll the old page while the new one was still downloading.

import { elementAt } from "./class-names-and-elements.js";
import { openFoldsAround } from "./open-details-elements.js";

/** Call `listener` whenever the reader does something that may scroll the page. */
export function onReaderInput(listener, signal) {
  for (const type of ["wheel", "pointerdown", "keydown"]) {
    addEventListener(type, listener, { capture: true, passive: true, signal });
  }
}

/** Return the position that the current history entry holds, or undefined if it has none. */
export const savedPosition = () => history.state?.y;

/** Write the page's position into the current history entry. */
export function savePosition() {
  history.scrollRestoration = "manual";
  history.replaceState({ x: scrollX, y: scrollY }, "");
}

/** Scroll to a saved position or, if there is none, to the element that the address names. */
export function scrollToPlace(position) {
  const target = elementAt(location.hash);
  if (target) openFoldsAround(target);
  if (position === undefined) target?.scrollIntoView();
  else scrollTo(0, position);
}

let holding;

/** Stop restoring the position that `keepScrollPosition` was given. */
export function releaseScrollPosition() {
  holding?.abort();
}

/**
 * Call `scrollToPlace` for a new page in the next frame, and return a function that calls it again.
 * That function does nothing once the reader has scrolled, tapped, typed or gone elsewhere.
 */
export function keepScrollPosition(position) {
  releaseScrollPosition();
  holding = new AbortController();
  const { signal } = holding;
  onReaderInput(releaseScrollPosition, signal);
  const restoreScroll = () => {
    if (!signal.aborted) scrollToPlace(position);
  };
  requestAnimationFrame(restoreScroll);
  return restoreScroll;
}
