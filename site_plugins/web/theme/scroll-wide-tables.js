// Lets the reader scroll a wide table or block of code sideways, with the keyboard too.

const TABLES = ":is(.wide-table, .md-typeset__table) > table";
const CODE_BLOCKS = "pre > code";

let sizeObserver;
let shownContent;

/** Put a plain Markdown table inside the two elements that the theme's styles expect around it. */
function wrapTable(table) {
  const outer = Object.assign(document.createElement("div"), {
    className: "md-typeset__scrollwrap",
  });
  const inner = Object.assign(document.createElement("div"), { className: "md-typeset__table" });
  table.replaceWith(outer);
  outer.append(inner);
  inner.append(table);
}

/**
 * Let Tab reach an element only while it is wide enough to scroll. The styles show a hint above any
 * table that Tab can reach.
 */
function updateTabStop(scroller) {
  if (scroller.scrollWidth > scroller.clientWidth + 1) scroller.tabIndex = 0;
  else scroller.removeAttribute("tabindex");
}

function watchSizes() {
  sizeObserver?.disconnect();
  sizeObserver = new ResizeObserver((entries) => {
    for (const { target } of entries) {
      const scroller = target.matches("table") ? target.parentElement : target;
      if (scroller) updateTabStop(scroller);
    }
  });
  for (const element of shownContent.querySelectorAll(`${TABLES}, ${CODE_BLOCKS}`)) {
    sizeObserver.observe(element);
  }
}

/** Prepare the tables and code in a new page's content. */
export function letWideContentScroll(content) {
  for (const table of content.querySelectorAll("table:not([class])")) wrapTable(table);
  shownContent = content;
  watchSizes();
  // A table that is already too wide keeps its size when the window is resized, so the observer
  // would miss the change. Observing everything again makes it check each element.
  addEventListener("resize", watchSizes);
}
