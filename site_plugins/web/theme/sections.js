// Going to a section of the page that is open, and marking the present one in the side menu.
// The theme would fetch the page again for the first, and marks its last section at any page's end.
import { BY_HAND, noteJump, targetOf } from "./places.js";

let wanted;

function mark() {
  const links = [...document.querySelectorAll(".md-nav--secondary a")].filter(targetOf);
  const top = (link) => targetOf(link).getBoundingClientRect().top;
  const atEnd = scrollY > 0 && scrollY + innerHeight > document.body.scrollHeight - 2;
  const passed = links.filter((link) => atEnd || top(link) < innerHeight / 3);
  const present = links.find((link) => link.hash === wanted && top(link) > 0) ?? passed.at(-1);
  for (const link of links) {
    if (link.hash === present?.hash) link.setAttribute("aria-current", "location");
    else link.removeAttribute("aria-current");
  }
}

/** The section in the address is the present one, until the reader scrolls by hand. */
export function markSection() {
  wanted = location.hash;
  mark();
}

function closePopUps() {
  for (const open of document.querySelectorAll(":popover-open")) open.hidePopover();
  const drawer = document.getElementById("__drawer");
  if (drawer.checked) drawer.click();
}

export function goTo(target, block = "start") {
  closePopUps();
  target.scrollIntoView({ block });
  target.tabIndex = -1;
  target.addEventListener("blur", () => target.removeAttribute("tabindex"), { once: true });
  target.focus({ preventScroll: true });
}

function stayOnPage(event) {
  const link = event.target.closest?.("a[href]:not([data-try])");
  const here = link?.pathname === location.pathname && link.origin === location.origin;
  if (!here || event.ctrlKey || event.metaKey || (link.search && link.search !== location.search))
    return;
  const target = link.hash ? targetOf(link) : document.querySelector("h1");
  if (!target) return;
  event.preventDefault();
  event.stopPropagation();
  if (link.hash !== location.hash) noteJump(link.hash);
  goTo(target);
  markSection();
}

export function followSections() {
  document.addEventListener("click", stayOnPage, true);
  addEventListener("popstate", markSection, true);
  addEventListener("popstate", closePopUps, true);
  let waiting;
  addEventListener("scroll", () => {
    clearTimeout(waiting);
    waiting = setTimeout(mark, 60);
  });
  for (const type of BY_HAND) {
    addEventListener(
      type,
      () => {
        wanted = undefined;
      },
      { passive: true, capture: true },
    );
  }
}
