// Keeps the possible outcomes of the next roll in sight, clear of the dice pad.

/** Return the page's list of outcomes, or null if it has none. */
export const nextOutcomes = () => document.querySelector("[data-next-outcomes]");

export function revealNextOutcomes() {
  const outcomes = nextOutcomes();
  if (!outcomes) return;
  outcomes.scrollIntoView({ block: "nearest" });
  // A long name can make the pad taller than the room that the styles keep for it.
  const list = outcomes.getBoundingClientRect();
  const pad = document.querySelector(".dock")?.getBoundingClientRect();
  const isCovered = pad && pad.left < list.right && pad.top < list.bottom;
  if (isCovered) scrollBy({ top: Math.ceil(list.bottom - pad.top), behavior: "instant" });
}

/** On a page that has just been drawn, scroll to outcomes that may be under the pad. */
export async function revealOutcomesAfterFirstDraw() {
  if (!nextOutcomes()) return;
  // Scrolling allows for the height of the bottom bar, which is measured during the first frame.
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  const outcomes = nextOutcomes();
  if (outcomes && outcomes.getBoundingClientRect().top < innerHeight) revealNextOutcomes();
}
