// Follows links, Back and Forward without reloading the document, so that Python keeps running.
// The address changes at once, and the old page stays in use until the new one has downloaded.

import { component, elementAt } from "./class-names-and-elements.js";
import { markCurrentSection } from "./highlight-current-section.js";
import { closeDrawer } from "./menu.js";
import { openFoldsAround } from "./open-details-elements.js";
import {
  fetchPage,
  makeAddressesAbsolute,
  showProgress,
  siteRootOf,
  swapPage,
} from "./page-swap.js";
import {
  keepScrollPosition,
  releaseScrollPosition,
  savedPosition,
  savePosition,
  scrollToPlace,
} from "./scroll-position.js";

/** Safari limits how often the history is written, so a position is saved once scrolling stops. */
const SAVE_AFTER_SCROLL_MS = 100;

let siteRoot;
let onPageShown;
/** The path and query of the page that is shown, or that is downloading to replace it. */
let currentPage;
/** While a page is downloading, the AbortController that cancels it. */
let download;
/** The path and query of the page that is shown. */
let shownPage;
let saveTimer;

const pathAndQuery = (url) => url.pathname + url.search;

/** During a download the history entry is already the next page's, so nothing is saved into it. */
function savePositionIfShown() {
  if (!download) savePosition();
}

function savePositionSoon() {
  clearTimeout(saveTimer);
  saveTimer = setTimeout(savePositionIfShown, SAVE_AFTER_SCROLL_MS);
}

function addHistoryEntry(href) {
  savePositionIfShown();
  history.pushState(null, "", href);
}

function closePopUps() {
  for (const popover of document.querySelectorAll(":popover-open")) popover.hidePopover();
  closeDrawer();
}

/** Make the keyboard and a screen reader continue from an element, even one such as a heading. */
function moveFocusTo(element, options) {
  element.tabIndex = -1;
  element.addEventListener("blur", () => element.removeAttribute("tabindex"), { once: true });
  element.focus({ preventScroll: true, ...options });
}

/** Return the element that a fragment leads to. With no fragment, that is the page's title. */
const destinationOf = (hash) => (hash ? elementAt(hash) : document.querySelector("h1"));

/**
 * Scroll to the element of this page that `hash` names, so that Back returns from it.
 * `block` says where in the window it should be, as it does for `scrollIntoView`.
 */
export function jumpWithinPage(hash, block = "start") {
  if (download) return; // The address and the history entry already belong to the next page.
  const target = destinationOf(hash);
  if (hash !== location.hash) addHistoryEntry(pathAndQuery(location) + hash);
  releaseScrollPosition();
  closePopUps();
  openFoldsAround(target);
  target.scrollIntoView({ block });
  moveFocusTo(target);
  markCurrentSection();
}

/** Let the browser load the address itself, and show whatever is there or its own error. */
function loadWholeDocument(returning) {
  if (returning) {
    location.reload();
    return;
  }
  // Put the shown page's address back first. Otherwise the browser might only scroll to the
  // fragment, and a reader who chooses to stay would be left with the wrong address.
  const { href } = location;
  history.replaceState(null, "", shownPage);
  currentPage = shownPage;
  download = undefined;
  location.replace(href);
}

/** Download and show the page that the address now names. */
async function showPageAtAddress({ returning }) {
  // The address bar has changed, so resolve the links against the page that is still shown.
  makeAddressesAbsolute(document, new URL(shownPage, location.href));
  currentPage = pathAndQuery(location);
  download?.abort();
  download = new AbortController();
  const { signal } = download;
  releaseScrollPosition();
  showProgress(true);
  const page = await fetchPage(location.href, siteRoot, signal).catch(() => undefined);
  if (signal.aborted) return;
  showProgress(false);
  if (!page) {
    loadWholeDocument(returning);
    return;
  }
  download = undefined;
  shownPage = currentPage;
  swapPage(page);
  const position = savedPosition();
  scrollTo(0, position ?? 0);
  savePositionSoon();
  onPageShown({ returning, restoreScroll: keepScrollPosition(position) });
  requestAnimationFrame(() => {
    const destination = destinationOf(location.hash);
    const isFocusLost = document.activeElement === document.body;
    if (destination && isFocusLost) moveFocusTo(destination, { focusVisible: false });
  });
}

/** Whether an address looks like a page of this site, and not like a file or another site. */
const isOurPage = (url) => url.href.startsWith(siteRoot) && /(\/|\.html)$/.test(url.pathname);

/** Go to an address without reloading the document. Return false if that cannot be done. */
function navigateTo(url) {
  if (!isOurPage(url)) return false;
  const keepsQuery = !url.search || url.search === location.search;
  if (!download && url.pathname === location.pathname && keepsQuery) {
    // A fragment that names no element holds data, such as a shared campaign.
    if (!destinationOf(url.hash)) return false;
    jumpWithinPage(url.hash);
    return true;
  }
  if (url.href !== location.href) addHistoryEntry(url);
  closePopUps();
  showPageAtAddress({ returning: false });
  return true;
}

/** Go to an address as a tap on a link would. */
export function followLink(href) {
  const url = new URL(href, location.href);
  if (!navigateTo(url)) location.assign(url);
}

function onClick(event) {
  const link = event.target.closest?.("a[href]:not([target], [download])");
  const hasModifier = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || hasModifier || event.defaultPrevented) return;
  if (navigateTo(new URL(link.getAttribute("href"), location.href))) event.preventDefault();
}

function onBackOrForward() {
  closePopUps();
  if (pathAndQuery(location) !== currentPage) {
    showPageAtAddress({ returning: true });
  } else if (!download) {
    releaseScrollPosition();
    scrollToPlace(savedPosition());
    markCurrentSection();
  }
}

/** Call `onPageShown` for the page that the browser loaded by itself. */
function showFirstPage() {
  const loadType = performance.getEntriesByType("navigation")[0]?.type;
  const returning = loadType === "back_forward" || loadType === "reload";
  const position = savedPosition();
  // With no saved position, let the browser restore the scroll, and do not jump to the fragment.
  const leaveToBrowser = returning && position === undefined;
  onPageShown({
    returning,
    restoreScroll: leaveToBrowser ? () => {} : keepScrollPosition(position),
  });
}

/** Take over the site's links, and call `listener` for this page and for each one after it. */
export function startNavigation(listener) {
  onPageShown = listener;
  siteRoot = siteRootOf(document, location.href);
  shownPage = pathAndQuery(location);
  currentPage = shownPage;
  // The theme gives its progress bar no name, and a screen reader has no use for it.
  component("progress")?.setAttribute("aria-hidden", "true");
  addEventListener("click", onClick);
  addEventListener("popstate", onBackOrForward);
  addEventListener("scroll", savePositionSoon);
  // After a reload the browser can restore the position sooner than this script can.
  addEventListener("beforeunload", () => {
    history.scrollRestoration = "auto";
  });
  showFirstPage();
}
