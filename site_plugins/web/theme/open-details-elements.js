// Opens folded text (`<details>`) when a link leads into it, or when the page is printed.

import { pageContent } from "./class-names-and-elements.js";

/** Open any folds that hide this element. */
export function openFoldsAround(element) {
  for (const fold of document.querySelectorAll("details:not([open])")) {
    if (fold.contains(element)) fold.open = true;
  }
}

/** Open every fold while the page prints. A chart's tables are left as the reader has them. */
export function openFoldsForPrinting() {
  addEventListener("beforeprint", () => {
    const folds = pageContent().querySelectorAll("details:not([open], .chart details)");
    for (const fold of folds) {
      fold.open = true;
      addEventListener("afterprint", () => fold.removeAttribute("open"), { once: true });
    }
  });
}
