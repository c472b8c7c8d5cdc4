// The list of pages, which is a sidebar on a wide screen and a drawer on a narrow one.
// The theme opens the drawer, and each group of pages within it, with a hidden checkbox.

const CURRENT_PAGE_LINK = ".md-nav__link--active[href]";

const drawerCheckbox = () => document.getElementById("__drawer");

export function closeDrawer() {
  drawerCheckbox().checked = false;
}

/** Scroll a sidebar that is too long for the window, so that the current page is in its middle. */
function centreCurrentPage() {
  const list = document.querySelector(".md-sidebar--primary .md-sidebar__scrollwrap");
  const link = list?.querySelector(CURRENT_PAGE_LINK);
  const isDrawer = document.querySelector(".md-header button.menu").checkVisibility();
  if (!link || isDrawer) return;
  const distance = link.getBoundingClientRect().top - list.getBoundingClientRect().top;
  list.scrollTop += distance - list.clientHeight / 2;
}

/** Prepare the menu that came with a new page. */
export function prepareMenu() {
  // The theme's label is "Table of contents", which could be mistaken for the whole site's menu.
  for (const sections of document.querySelectorAll(".md-nav--secondary")) {
    sections.setAttribute("aria-label", "On this page");
  }
  centreCurrentPage();
}

/** Tell a screen reader whether the group of pages that a checkbox controls is open. */
function announceGroup(checkbox) {
  const group = checkbox.parentElement.querySelector(":scope > nav[aria-expanded]");
  group?.setAttribute("aria-expanded", checkbox.checked);
}

/** Make the menu work by keyboard. */
export function startMenu() {
  const menuButton = document.querySelector(".md-header button.menu");
  menuButton.addEventListener("click", () => {
    drawerCheckbox().click();
    document.querySelector(`${CURRENT_PAGE_LINK}, .md-nav__link`)?.focus({ preventScroll: true });
  });
  addEventListener("keydown", ({ key, target }) => {
    if (key === "Enter" && target.matches?.("label.md-nav__link")) target.click();
    if (key === "Escape" && drawerCheckbox().checked) {
      closeDrawer();
      menuButton.focus();
    }
  });
  addEventListener("change", ({ target }) => {
    if (target.matches?.(".md-nav__toggle")) announceGroup(target);
  });
}
