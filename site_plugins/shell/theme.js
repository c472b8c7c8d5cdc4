// Mends the theme's accessibility: names for its landmarks, and its menu and tables by keyboard.

const menu = document.querySelector(".md-header .menu");

export function mendTheme() {
  for (const contents of document.querySelectorAll(".md-nav--secondary"))
    contents.setAttribute("aria-label", "On this page");
  reachTables();
}

/** A table that is too wide scrolls, and not every browser lets the keyboard do that unasked. */
function reachTables() {
  for (const holder of document.querySelectorAll(".wide-table, .md-typeset__table")) {
    if (holder.scrollWidth > holder.clientWidth) holder.tabIndex = 0;
  }
}

// The theme wraps its tables once its own script has come, which may be after ours.
for (const type of ["load", "resize"]) addEventListener(type, reachTables);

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
