// The header's switch between the light and dark palettes.
//
// The theme draws a hidden radio button for each palette. Each is followed by a label, which is
// shown while that palette is in use and which selects the next palette.

import { component } from "./class-names-and-elements.js";

const STORED_AS = "__palette";

const paletteOptions = () => [...document.querySelectorAll("input[name=__palette]")];

/** Show the label that switches from the current palette to the next, and hide the others. */
function showSwitchFor(current) {
  for (const option of paletteOptions()) {
    const label = option.nextElementSibling;
    if (label?.matches("label")) label.hidden = option !== current;
  }
}

/** Use a palette, and store it as the theme's inline script expects to find it on a later visit. */
function choosePalette(option) {
  const color = {};
  for (const name of ["media", "scheme", "primary", "accent"]) {
    color[name] = option.getAttribute(`data-md-color-${name}`);
    document.body.setAttribute(`data-md-color-${name}`, color[name]);
  }
  document.documentElement.dataset.palette = color.scheme; // for the window's scroll bars
  window.__md_set(STORED_AS, { index: paletteOptions().indexOf(option), color });
  showSwitchFor(option);
  colourBrowserToolbar();
}

/** Match the browser's toolbar to the header, whose colour depends on the game. */
export function colourBrowserToolbar() {
  const name = "theme-color";
  const meta =
    document.querySelector(`meta[name=${name}]`) ??
    document.head.appendChild(Object.assign(document.createElement("meta"), { name }));
  meta.content = getComputedStyle(component("header")).backgroundColor;
}

/** Make the switch work. The header's inline scripts have already applied the right palette. */
export function startPalette() {
  const options = paletteOptions();
  const isInUse = (option) => option.dataset.mdColorScheme === document.body.dataset.mdColorScheme;
  showSwitchFor(options.find(isInUse) ?? options[0]);
  for (const option of options) {
    option.addEventListener("change", () => choosePalette(option));
    option.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      const next = options[(options.findIndex(isInUse) + 1) % options.length];
      next.click();
      next.focus();
    });
  }
}
