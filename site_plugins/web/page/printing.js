// Printing, whether it is asked for by one of our buttons or by the browser's own Print command.

/** Whether one of our buttons asked for this print, so that Python has drawn it already. */
let isDrawnForPrint = false;

export function forgetDrawnPrint() {
  isDrawnForPrint = false;
}

/** Print what Python has just drawn for paper. */
export function printWhatIsDrawn() {
  isDrawnForPrint = true;
  print();
}

/**
 * Get a page ready to print. Return the action that draws it for paper, if that is still needed.
 */
export function preparePrint(content) {
  // The print styles show only the chart tables that are marked here.
  for (const tables of content.querySelectorAll(".chart details")) {
    tables.toggleAttribute("data-printed", tables.open);
  }
  const paper = content.querySelector(".print-only");
  if (!paper || isDrawnForPrint) return undefined;
  const [action, ...words] = paper.dataset.printAction.split("|");
  return { action, arguments: words };
}

addEventListener("afterprint", forgetDrawnPrint);
