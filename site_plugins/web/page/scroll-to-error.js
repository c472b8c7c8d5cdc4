// Scrolls a new error message into sight, clear of the bars that stay at the window's edges.

const GAP_PX = 8;

/** The words that each refusal had when the reader was last brought to it. */
const shownMessages = new WeakMap();

/** Return the top of the dock, the bar or its notices, whichever reaches highest. */
function topOfWhatCovers(refusal) {
  const covers = [...document.querySelectorAll(".dock, .bar, .bar .notices")].filter(
    (cover) => cover.offsetHeight && !cover.contains(refusal),
  );
  return Math.min(innerHeight, ...covers.map((cover) => cover.getBoundingClientRect().top));
}

function bringIntoSight(refusal) {
  // In the bar or on its message line, it is in sight wherever the page is.
  if (refusal.closest(".bar, .dock") || getComputedStyle(refusal).position === "fixed") return;
  refusal.scrollIntoView({ block: "nearest" });
  const hidden = refusal.getBoundingClientRect().bottom - topOfWhatCovers(refusal);
  if (hidden > 0) scrollBy({ top: hidden + GAP_PX, behavior: "instant" });
}

/** Show the refusal that Python pointed to, or else the first that is new in this widget. */
export function revealRefusal(widget, pointedTo) {
  const refusals = [...widget.querySelectorAll("[data-error]")];
  const fresh = refusals.filter((refusal) => shownMessages.get(refusal) !== refusal.textContent);
  for (const refusal of fresh) shownMessages.set(refusal, refusal.textContent);
  const wanted = refusals.find(({ id }) => id === pointedTo) ?? fresh[0];
  if (wanted) bringIntoSight(wanted);
}
