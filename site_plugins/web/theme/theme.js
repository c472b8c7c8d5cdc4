// Starts the theme, and mends its accessibility: names for landmarks, and menu and tables by keyboard.

const menu = document.querySelector(".md-header button.menu");

let waiting = document.getElementById("jteam-theme");

/** Run the theme's scripts, and call `opened` for each page that its instant navigation shows. */
export function startTheme(opened) {
  const scripts = waiting ? [...document.importNode(waiting.content, true).children] : [];
  waiting = undefined;
  scripts[0]?.addEventListener("load", () => {
    // It waits for this event, which is long past.
    document.dispatchEvent(new Event("DOMContentLoaded"));
    window.document$.subscribe(opened);
    watchTables();
  });
  document.body.append(...scripts.map((script) => Object.assign(script, { async: false })));
}

export function mendTheme() {
  for (const contents of document.querySelectorAll(".md-nav--secondary"))
    contents.setAttribute("aria-label", "On this page");
  watchTables();
}

/** A table that is too wide scrolls. It must then say so, and be in the keyboard's reach. */
const tables = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    const holder = target.parentElement;
    if (!holder) continue;
    if (holder.scrollWidth > holder.clientWidth + 1) holder.tabIndex = 0;
    else holder.removeAttribute("tabindex");
  }
});

function watchTables() {
  tables.disconnect();
  for (const table of document.querySelectorAll(":is(.wide-table, .md-typeset__table) > table"))
    tables.observe(table);
}

addEventListener("resize", watchTables);

document.querySelector(".md-progress")?.setAttribute("aria-hidden", "true");

menu.addEventListener("click", () => {
  document.getElementById("__drawer").click();
  document
    .querySelector(".md-nav__link--active[href], .md-nav__link")
    ?.focus({ preventScroll: true });
});

addEventListener("keydown", ({ key }) => {
  const drawer = document.getElementById("__drawer");
  if (key !== "Escape" || !drawer.checked) return;
  drawer.click();
  menu.focus();
});

// A folded note's reason belongs on paper.
addEventListener("beforeprint", () => {
  for (const note of document.querySelectorAll(".remark details")) note.open = true;
});
