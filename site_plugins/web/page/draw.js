// Morphs Python's HTML into the page, leaving the reader's caret and focus where they were.
import { Idiomorph } from "idiomorph";
import { controlFor } from "./taps.js";

const drawn = new WeakMap();
const opened = new WeakMap();
export const isText = (element) => element.matches("textarea, input[type=text]");

/** The field that the reader is in the middle of typing in. Its text is theirs until they stop. */
let typing;

export function noteAction({ action }) {
  if (action && !action.endsWith("work"))
    typing = /(^|\/)type$/.test(action) && document.activeElement;
}

const isBeingTyped = (field) => field === typing && field === document.activeElement;

export function draw(root, html) {
  // A screen that is waiting on storage must not show what it was built with meanwhile.
  if (html === null && root.dataset.stale === "all") return;
  delete root.dataset.stale;
  delete root.dataset.held;
  delete root.dataset.broken;
  delete root.dataset.builtUnder;
  if (html === null) return;
  const body = root.querySelector(".widget-body");
  if (drawn.get(body) !== html) {
    // Given text, idiomorph would parse it into a whole new document.
    const next = body.cloneNode();
    next.innerHTML = html;
    keepOpen(body, next);
    Idiomorph.morph(body, next.childNodes, {
      morphStyle: "innerHTML",
      restoreFocus: false,
      callbacks: { beforeNodeMorphed, beforeAttributeUpdated: (name) => name !== "open" },
    });
    // A field that is being typed in was spared, so the same markup must be drawn again later.
    drawn.set(body, typing ? undefined : html);
  }
  for (const control of body.querySelectorAll("[data-field]")) showOwnValue(control);
}

/** A chart's numbers stay open for its successor, though a progress bar comes between them. */
function keepOpen(body, next) {
  const [old, coming] = [body, next].map((each) => [...each.querySelectorAll(".chart details")]);
  if (old.length)
    opened.set(
      body,
      old.map(({ open }) => open),
    );
  for (const [place, details] of coming.entries()) details.open = opened.get(body)?.[place];
}

function beforeNodeMorphed(old, next) {
  if (old.isEqualNode(next)) return false;
  if (!old.id || old.id !== next.id) return true;
  if (isText(next) && isBeingTyped(old)) next.defaultValue = old.value;
  // These are the shell's: an import is too big to pass through the view, and it draws the codes.
  return !old.matches("[data-import], #shared-code");
}

/** A control that the reader changed, and Python then refused or tidied, has the same markup. */
function showOwnValue(control) {
  if (control.options) {
    const chosen = Math.max(
      0,
      [...control.options].findIndex((option) => option.defaultSelected),
    );
    if (control.selectedIndex !== chosen) control.selectedIndex = chosen;
  } else if (!isText(control)) {
    control.checked = control.defaultChecked;
  } else if (control.value !== control.defaultValue && !isBeingTyped(control)) {
    control.value = control.defaultValue;
  }
}

function identity(element) {
  const { field, key, do: action } = element.dataset;
  if (field) return element.type === "radio" ? `${element.name}=${element.value}` : element.id;
  return key ?? action;
}

/** Call before drawing; call the result afterwards. A stepper or a key stays under the finger. */
export function holdStill(root, action) {
  const find = () => controlFor(root, action);
  // Measuring is dear, and only on a screen does a tap add rows above its control.
  const held = root.dataset.screen && find()?.matches(".stepper *, .totals *, .calls *, .shares *");
  const top = held && find().getBoundingClientRect().top;
  return () => {
    const moved = top && find() && find().getBoundingClientRect().top - top;
    if (moved) scrollBy({ top: moved, behavior: "instant" });
  };
}

/** Call before drawing; call the result afterwards. Focus follows a control, not its position. */
export function restoreFocus() {
  const focused = document.activeElement;
  const root = focused?.closest("[data-widget]");
  if (!root) return () => {};
  const was = identity(focused);
  const around = focused.closest(".dice-pad, .panel");
  return () => {
    if (focused === document.activeElement && identity(focused) === was) return;
    const controls = [...root.querySelectorAll("[data-do], [data-field]")];
    const shown = root.offsetHeight ? root : root.closest("article");
    const target =
      controls.find((control) => identity(control) === was) ??
      (around?.isConnected ? around : shown);
    if (target.tabIndex < 0) target.tabIndex = -1;
    target.focus({ preventScroll: true });
  };
}
