// The adapter for a site that runs Material's own script. It reports each page that is shown.

import { pageContent } from "./class-names-and-elements.js";

/** Call `onPageShown` for the page that is open, and for each that instant navigation shows. */
export function followMaterialsPages(onPageShown) {
  const loadType = performance.getEntriesByType("navigation")[0]?.type;
  let returning = loadType === "back_forward" || loadType === "reload";
  let shown;
  function showIfNew() {
    if (shown === pageContent()) return;
    shown = pageContent();
    onPageShown({ content: shown, returning });
    returning = false;
  }
  addEventListener("popstate", () => {
    returning = true;
  });
  showIfNew();
  window.document$?.subscribe(showIfNew);
}
