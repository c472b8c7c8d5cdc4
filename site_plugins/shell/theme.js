// Mends the theme's accessibility: names for its landmarks, and its menu and tables by keyboard.

const menu = document.querySelector(".md-header button.menu");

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

// The theme wraps its tables once its own script has come, which may be after ours.
for (const type of ["load", "resize"]) addEventListener(type, watchTables);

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
