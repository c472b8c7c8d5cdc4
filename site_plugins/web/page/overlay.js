// Shows a rule page, or the section that a link names, in a dialog over a play screen.
// While the overlay is open it has an entry of its own in the history, so that Back closes it.

import { CLASSES } from "../theme/material-theme-adapter.js";

const dialog = document.body.appendChild(document.createElement("dialog"));
dialog.className = `overlay ${CLASSES.text}`;
dialog.setAttribute("aria-labelledby", "overlay-title");
dialog.innerHTML = `<form method="dialog"><b id="overlay-title"></b>
  <a class="btn">Open the page</a><button class="btn" autofocus>Close</button></form>
  <div class="${CLASSES.column}" tabindex="0"><div class="${CLASSES.text}"></div></div>`;
const title = dialog.querySelector("b");
const linkToPage = dialog.querySelector("a");
const body = dialog.querySelector("[tabindex] > div");
const scroller = body.parentElement;

let hasHistoryEntry = false;
/** Settles once the history is back at the screen's own entry. */
let steppingBack;

function addHistoryEntry() {
  const position = { x: 0, y: scrollY };
  history.replaceState(position, "");
  history.pushState(position, "");
  hasHistoryEntry = true;
}

/** Go back to the screen's own entry, which closes the overlay. */
function stepBack() {
  if (hasHistoryEntry) {
    hasHistoryEntry = false;
    steppingBack = new Promise((resolve) => {
      // The timer lets the page's other listeners hear the event first.
      addEventListener("popstate", () => setTimeout(resolve), { once: true });
    });
    history.back();
  }
  return steppingBack;
}

/**
 * Leave for another page, in such a way that one press of Back returns to the play screen. This
 * clicks a link, because setting the address would restart Python.
 */
async function leaveFor(href) {
  await stepBack();
  linkToPage.href = href;
  linkToPage.click();
}

function jumpTo(name) {
  const heading = body.querySelector(`[data-part="${CSS.escape(name)}"]`);
  if (!heading) return;
  scroller.scrollTop += heading.getBoundingClientRect().top - scroller.getBoundingClientRect().top;
  return heading;
}

/**
 * Whether the latest press began outside the overlay. A drag that selects text may end outside, and
 * must not close the overlay.
 */
let pressedOutside = false;

dialog.addEventListener("pointerdown", ({ target }) => {
  pressedOutside = target === dialog;
});
dialog.addEventListener("click", (event) => {
  const link = event.target.closest("a");
  if (!dialog.open || event.ctrlKey || event.metaKey) return;
  const isOutside = event.target === dialog && pressedOutside;
  if (!link && !isOutside && !event.target.matches(".overlay > form button")) return;
  event.preventDefault();
  event.stopPropagation();
  if (!link) stepBack();
  else if (link.closest(".jump-links")) jumpTo(link.hash.slice(1))?.focus({ preventScroll: true });
  else leaveFor(link.href);
});
// The Escape key, and Android's Back button, close a dialog without touching the history.
dialog.addEventListener("close", () => dialog.open || stepBack());
addEventListener("popstate", () => {
  hasHistoryEntry = false;
  dialog.close();
});

/** Return the elements to show for a link's target: the note that it is in, or else its section. */
function sectionAround(target, article) {
  const note = target.closest(".rule-note");
  if (note) return [note];
  const parts = [...article.children];
  const startsSection = (part) => part.matches("h1, h2");
  const at = parts.findIndex((part) => part.contains(target));
  const from = parts
    .slice(0, at + 1)
    .map(startsSection)
    .lastIndexOf(true);
  const to = parts.findIndex((part, index) => index > at && startsSection(part));
  return parts.slice(from, to < 0 ? undefined : to);
}

/** Remove what cannot work in the overlay, and point the links at the page that they came from. */
function adaptContent(url) {
  const unwanted = "h1, [data-widget], .bar, .try, .glossary-definitions, [data-print]";
  for (const part of body.querySelectorAll(unwanted)) part.remove();
  for (const control of body.querySelectorAll(".term, .heading-link")) {
    control.replaceWith(...control.childNodes);
  }
  for (const heading of body.querySelectorAll(".reference h2")) {
    heading.dataset.part = heading.id;
    heading.tabIndex = -1;
  }
  for (const part of body.querySelectorAll("[id]")) part.removeAttribute("id");
  const folder = new URL("..", url).href;
  for (const link of body.querySelectorAll("a[href]")) {
    link.href = new URL(link.getAttribute("href"), url);
    // A link within the same game opens in the overlay too: see tap-and-typing-listeners.js.
    link.toggleAttribute("data-opens-overlay", link.href.startsWith(folder));
  }
}

/** Keep a page's jump links in sight, above the text that scrolls. */
function pinJumpLinks() {
  dialog.querySelector(":scope > .jump-links")?.remove();
  const links = body.querySelector(".jump-links");
  if (!links) return;
  for (const link of links.querySelectorAll("a")) link.removeAttribute("data-opens-overlay");
  scroller.before(links);
}

/** Show the page at `url`, whose HTML is `text`. `onChange` is called as content comes or goes. */
export function showOverlay(url, text, onChange) {
  const article = new DOMParser().parseFromString(text, "text/html").querySelector("article");
  const target = url.hash && article.querySelector(`[id="${CSS.escape(url.hash.slice(1))}"]`);
  const showsAll = !target || target.closest(".reference");
  title.textContent = article.querySelector("h1").textContent;
  body.replaceChildren(...(showsAll ? article.children : sectionAround(target, article)));
  adaptContent(url);
  pinJumpLinks();
  linkToPage.href = url;
  dialog.onclose = () => {
    body.replaceChildren();
    onChange();
  };
  onChange();
  if (!dialog.open) {
    addHistoryEntry();
    dialog.showModal();
  }
  scroller.scrollTop = 0;
  jumpTo(url.hash.slice(1));
  dialog.querySelector("form button").focus();
}
