// Marks the section that the reader is in, among the page's sections in the menu.

import { elementAt } from "./class-names-and-elements.js";
import { onReaderInput } from "./scroll-position.js";

const AFTER_SCROLL_MS = 60;

/** The fragment that the reader last went to. It is forgotten once they scroll, tap or type. */
let requestedHash;

function updateMark() {
  const links = [...document.querySelectorAll(".md-nav--secondary a")].filter((link) =>
    elementAt(link.hash),
  );
  const topOf = (link) => elementAt(link.hash).getBoundingClientRect().top;
  const isAtEnd = scrollY > 0 && scrollY + innerHeight > document.body.scrollHeight - 2;
  const reached = links.filter((link) => isAtEnd || topOf(link) < innerHeight / 3);
  // A short section near the page's end cannot scroll to the top. It still counts as current if the
  // reader followed a link to it.
  const requested = links.find((link) => link.hash === requestedHash && topOf(link) > 0);
  const current = requested ?? reached.at(-1);
  for (const link of links) {
    if (link.hash === current?.hash) link.setAttribute("aria-current", "location");
    else link.removeAttribute("aria-current");
  }
}

/** Mark the current section after the address has changed. */
export function markCurrentSection() {
  requestedHash = location.hash;
  updateMark();
}

/** Keep the mark up to date as the reader scrolls. */
export function trackCurrentSection() {
  let timer;
  addEventListener("scroll", () => {
    clearTimeout(timer);
    timer = setTimeout(updateMark, AFTER_SCROLL_MS);
  });
  onReaderInput(() => {
    requestedHash = undefined;
  });
}
