// The keys that turn to the next and the previous page, as on any site that uses the theme.

import { followLink } from "./navigation.js";

const DIRECTIONS = { n: "next", ".": "next", p: "prev", ",": "prev" };
const PLACES_WITH_THEIR_OWN_KEYS =
  "input, select, textarea, [contenteditable], dialog, [data-widget], .workbench";

export function startShortcuts() {
  addEventListener("keydown", (event) => {
    const direction = DIRECTIONS[event.key];
    if (!direction || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target.closest?.(PLACES_WITH_THEIR_OWN_KEYS)) return;
    const neighbour = document.querySelector(`link[rel=${direction}]`);
    if (neighbour) followLink(neighbour.href);
  });
}
