// Mends the theme's accessibility: names for its landmarks, and its menu and search by keyboard.

function label(selector, name) {
  for (const element of document.querySelectorAll(selector))
    element.setAttribute("aria-label", name);
}

export function mendTheme() {
  label(".md-search", "Search");
  label(".md-nav--secondary", "On this page");
  for (const [name, toggle] of [
    ["Menu", "__drawer"],
    ["Search", "__search"],
  ]) {
    const button = document.querySelector(`.md-header__button[for=${toggle}]:not([tabindex])`);
    if (!button) continue;
    // A label cannot be pressed by keyboard, so a real button stands in for it.
    const standIn = Object.assign(document.createElement("button"), {
      type: "button",
      className: button.className,
    });
    standIn.setAttribute("for", toggle);
    standIn.setAttribute("aria-label", name);
    standIn.tabIndex = 0;
    standIn.append(...button.children);
    standIn.addEventListener("click", () => {
      document.getElementById(toggle).click();
      const first =
        toggle === "__search" ? ".md-search__input" : ".md-nav__link--active[href], .md-nav__link";
      document.querySelector(first)?.focus({ preventScroll: true });
    });
    button.replaceWith(standIn);
  }
}

addEventListener("keydown", ({ key }) => {
  const drawer = document.getElementById("__drawer");
  if (key !== "Escape" || !drawer.checked) return;
  drawer.click();
  document.querySelector(".md-header__button[for=__drawer]").focus();
});

// A folded note's reason belongs on paper.
addEventListener("beforeprint", () => {
  for (const note of document.querySelectorAll(".remark details")) note.open = true;
});
