// Scrolls a new error message into sight, clear of the bars that stay at the window's edges.

const GAP_PX = 8;

/**
 * The text that each error had when it was last checked, so that a new message can be recognised.
 */
const shownMessages = new WeakMap();

/** Return the top of whichever reaches highest: the docked dice pad, the bar or its notices. */
function topOfWhatCovers(error) {
  const covers = [...document.querySelectorAll(".dock, .bar, .bar .notices")].filter(
    (cover) => cover.offsetHeight && !cover.contains(error),
  );
  return Math.min(innerHeight, ...covers.map((cover) => cover.getBoundingClientRect().top));
}

function bringIntoSight(error) {
  // An error in the bar, in the dock or on the message line is in sight however the page scrolls.
  if (error.closest(".bar, .dock") || getComputedStyle(error).position === "fixed") return;
  error.scrollIntoView({ block: "nearest" });
  const coveredPx = error.getBoundingClientRect().bottom - topOfWhatCovers(error);
  if (coveredPx > 0) scrollBy({ top: coveredPx + GAP_PX, behavior: "instant" });
}

/** Scroll to the error whose id is `pointedTo`, or else to the first new error in this widget. */
export function revealError(widget, pointedTo) {
  const errors = [...widget.querySelectorAll("[data-error]")];
  const fresh = errors.filter((error) => shownMessages.get(error) !== error.textContent);
  for (const error of fresh) shownMessages.set(error, error.textContent);
  const wanted = errors.find(({ id }) => id === pointedTo) ?? fresh[0];
  if (wanted) bringIntoSight(wanted);
}
