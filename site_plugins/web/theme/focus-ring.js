// The theme's styles draw a focus ring on the class `focus-visible`. Ours use `:focus-visible`.

/** Give the theme's class to whichever element the browser would draw a focus ring around. */
export function startFocusRing() {
  addEventListener("focusin", ({ target }) => {
    if (!target.matches?.(":focus-visible:not([data-widget] *)")) return;
    target.classList.add("focus-visible");
    target.addEventListener("blur", () => target.classList.remove("focus-visible"), { once: true });
  });
}
