// Where a link, Back or Forward puts the reader.
// Each entry of the history holds the scroll position of its own page, as `{x, y}`.

export const BY_HAND = ["wheel", "pointerdown", "keydown"];

export const targetOf = ({ hash }) => document.getElementById(hash.slice(1));

function opening() {
  const type = performance.getEntriesByType("navigation")[0]?.type;
  const returning = ["back_forward", "reload"].includes(type);
  return { opened: true, returning, top: history.state?.y };
}

/** The page that is shown, or on its way. */
let path = location.pathname;
/** While one is on its way: how the reader came, and at what `top` they had left it. */
let coming = opening();

/** How the reader came to the page that is now shown. */
export function arrive() {
  const arrival = coming ?? {};
  [path, coming] = [location.pathname, undefined];
  return arrival;
}

function scrollToPlace(top) {
  if (top === undefined) targetOf(location)?.scrollIntoView();
  else scrollTo(0, top);
}

/** A calculator that follows the link moves the text, so this is done again once the page is live. */
export function land(page, { opened, returning, top }) {
  // With no position noted, the browser's own memory of the page is all that there is.
  if (opened && returning && top === undefined) return;
  if (!opened) scrollTo(0, top ?? 0);
  const watching = new AbortController();
  const { signal } = watching;
  const settle = () => signal.aborted || scrollToPlace(top);
  for (const type of BY_HAND)
    addEventListener(type, () => watching.abort(), { signal, passive: true });
  page.addEventListener("leave", () => watching.abort());
  page.addEventListener("live", settle);
  requestAnimationFrame(settle);
}

/** Make a jump within the page one that Back returns from. */
export function noteJump(hash) {
  if (coming) return; // the address is already another page's
  history.replaceState({ x: 0, y: scrollY }, "");
  history.pushState(null, "", location.pathname + location.search + hash);
}

function turn(event) {
  const top = event.state?.y;
  if (location.pathname !== path) {
    // The theme sets this off too, on a new entry, when it follows a link that has an anchor.
    const returning = Boolean(event.state) || !location.hash;
    [path, coming] = [location.pathname, { returning, top }];
    return;
  }
  // The theme would fetch this page again. Listeners of ours are on the capture phase, so come first.
  event.stopImmediatePropagation();
  if (coming) coming.top = top;
  else scrollToPlace(top);
}

/** The theme scrolls to the next page's position at once, though the last is still shown. */
function stayPut() {
  const top = scrollY;
  requestAnimationFrame(() => coming && scrollTo(0, top));
}

/**
 * The theme notes a position 100 ms after a scroll, in whichever entry is current by then. That may
 * be the entry of a page still on its way, which would lose its own position for good on a reload.
 * The theme has no hook for this, so its notes are corrected as it makes them.
 */
function correctThemeNotes() {
  const replaceState = history.replaceState.bind(history);
  history.replaceState = (state, title, url) => {
    const isPosition = state?.y !== undefined && url === undefined;
    if (!isPosition) replaceState(state, title, url);
    else if (!coming) replaceState({ x: scrollX, y: scrollY }, title);
  };
}

export function followHistory() {
  correctThemeNotes();
  addEventListener("click", ({ target }) => target.closest?.("a") && stayPut(), true);
  addEventListener("popstate", stayPut, true);
  // `turn` stops the event, so scripts that load later, such as the overlay, listen for this one.
  addEventListener("popstate", () => dispatchEvent(new Event("jteam-popstate")), true);
  addEventListener("popstate", turn);
  // By now the theme has heard the click, and has changed the address if it follows a link.
  addEventListener("click", () => {
    if (location.pathname !== path) [path, coming] = [location.pathname, {}];
  });
}
