// The adapter for the theme, Material for MkDocs. No script outside this folder knows its markup.
//
// The site uses the theme's templates and styles, but does not load the theme's script, which keeps
// a slow phone busy for a quarter of a second. This folder does the few jobs that we need from it.
//
//   startTheme(onPageShown)   Start the menu, the palette, the shortcuts and navigation.
//   followLink(href)          Go to an address as a tap on a link would, so Python keeps running.
//   jumpWithinPage(hash)      Scroll to an element of this page, so that Back returns from it.
//   CLASSES, PAGE_BODY        The theme's names for the parts of a page that others need.
//
// The script in each page's head is built separately, and imports `stored-settings.js` instead.
// A site that keeps the theme's own script uses `follow-material-navigation.js`.

import { pageContent } from "./class-names-and-elements.js";
import { colourBrowserToolbar, startPalette } from "./dark-mode-toggle.js";
import { startFocusRing } from "./focus-ring.js";
import { markCurrentSection, trackCurrentSection } from "./highlight-current-section.js";
import { prepareMenu, startMenu } from "./menu.js";
import { startNavigation } from "./navigation.js";
import { openFoldsForPrinting } from "./open-details-elements.js";
import { letWideContentScroll } from "./scroll-wide-tables.js";
import { startShortcuts } from "./shortcuts.js";

export { CLASSES, PAGE_BODY } from "./class-names-and-elements.js";
export { followLink, jumpWithinPage } from "./navigation.js";

/** Put off work that measures or restyles the page until Python has answered, or has failed to. */
function afterPageIsLive(work) {
  const html = document.documentElement;
  const observer = new MutationObserver(check);
  function check() {
    if (html.dataset.python === "loading") return;
    observer.disconnect();
    setTimeout(work);
  }
  observer.observe(html, { attributeFilter: ["data-python"] });
  check();
}

/**
 * Start the theme. `onPageShown` is called at once for the page that is open, and then for each
 * page that replaces it. It is given an object with:
 *
 * - `content`, the element that holds the page's text and widgets;
 * - `returning`, whether the reader came by Back, Forward or a reload;
 * - `restoreScroll`, a function to call once the widgets are drawn, because that moves the text.
 */
export function startTheme(onPageShown) {
  startPalette();
  startMenu();
  startShortcuts();
  startFocusRing();
  trackCurrentSection();
  openFoldsForPrinting();
  startNavigation(({ returning, restoreScroll }) => {
    const content = pageContent();
    letWideContentScroll(content);
    onPageShown({ content, returning, restoreScroll });
    afterPageIsLive(() => {
      prepareMenu();
      markCurrentSection();
      colourBrowserToolbar();
    });
  });
}
