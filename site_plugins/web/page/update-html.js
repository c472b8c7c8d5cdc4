// Morphs Python's HTML into the page, leaving the reader's caret and focus where they were.
import { Idiomorph } from "idiomorph";
import { controlFor } from "./double-tap-guard.js";

const drawnHtml = new WeakMap();
const openChartTables = new WeakMap();
export const isTextField = (element) => element.matches("textarea, input[type=text]");

/** The field that the reader is typing in. Drawing leaves its text alone until they stop. */
let fieldBeingTyped;

/** Note whether the reader's latest action was a keystroke. */
export function noteAction({ action }) {
  const isKeystroke = /(^|\/)type$/.test(action);
  fieldBeingTyped = isKeystroke ? document.activeElement : undefined;
}

const isBeingTyped = (field) => field === fieldBeingTyped && field === document.activeElement;

/** Show a widget's new view. If `html` is null, what the widget shows is still right. */
export function draw(widget, html) {
  delete widget.dataset.stale;
  delete widget.dataset.held;
  delete widget.dataset.broken;
  delete widget.dataset.builtUnder;
  delete widget.dataset.remembers;
  if (html === null) return;
  // This follows the check for null, because a screen that is waiting on storage must stay hidden.
  delete widget.dataset.builtEmpty;
  const body = widget.querySelector(".widget-body");
  if (drawnHtml.get(body) !== html) {
    // Given text, idiomorph would parse it into a whole new document.
    const next = body.cloneNode();
    next.innerHTML = html;
    keepChartTablesOpen(body, next);
    Idiomorph.morph(body, next.childNodes, {
      morphStyle: "innerHTML",
      restoreFocus: false,
      callbacks: { beforeNodeMorphed, beforeAttributeUpdated: (name) => name !== "open" },
    });
    // A field that is being typed in was left alone, so even the same markup must be drawn again.
    drawnHtml.set(body, fieldBeingTyped ? undefined : html);
  }
  for (const control of body.querySelectorAll("[data-field]")) showDrawnValue(control);
}

/** Keep a chart's table open when the chart is redrawn, even if a progress bar shows in between. */
function keepChartTablesOpen(body, next) {
  const [old, coming] = [body, next].map((each) => [...each.querySelectorAll(".chart details")]);
  if (old.length)
    openChartTables.set(
      body,
      old.map(({ open }) => open),
    );
  for (const [place, details] of coming.entries())
    details.open = openChartTables.get(body)?.[place];
}

function beforeNodeMorphed(old, next) {
  if (old.isEqualNode(next)) return false;
  if (!old.id || old.id !== next.id) return true;
  if (isTextField(next) && isBeingTyped(old)) next.defaultValue = old.value;
  // The shell fills these in itself: an import's text, which is too big to pass through a view, and
  // the QR code.
  return !old.matches("[data-import], #shared-code");
}

/**
 * Reset a control to the value in its markup. If Python refused the reader's value, the markup has
 * not changed, so morphing alone would leave that value showing.
 */
function showDrawnValue(control) {
  if (control.options) {
    const chosen = Math.max(
      0,
      [...control.options].findIndex((option) => option.defaultSelected),
    );
    if (control.selectedIndex !== chosen) control.selectedIndex = chosen;
  } else if (!isTextField(control)) {
    control.checked = control.defaultChecked;
  } else if (control.value !== control.defaultValue && !isBeingTyped(control)) {
    control.value = control.defaultValue;
  }
}

/** Return text that identifies a control from one drawing to the next. */
function identity(element) {
  const { field, key, do: action } = element.dataset;
  if (field) return element.type === "radio" ? `${element.name}=${element.value}` : element.id;
  return key ?? action;
}

/**
 * Keep a tapped stepper or keypad button under the finger. Call this before drawing, and call the
 * function that it returns afterwards.
 */
export function keepUnderFinger(widget, action) {
  const find = () => controlFor(widget, action);
  // Measuring is slow, and only on a play screen does a tap add rows above its control.
  const shouldHold =
    widget.dataset.screen && find()?.matches(".stepper *, .totals *, .calls *, .shares *");
  const top = shouldHold && find().getBoundingClientRect().top;
  return () => {
    const moved = top && find() && find().getBoundingClientRect().top - top;
    if (moved) scrollBy({ top: moved, behavior: "instant" });
  };
}

/**
 * Keep the focus on the same control. Call this before drawing, and call the function that it
 * returns afterwards.
 */
export function saveFocus() {
  const focused = document.activeElement;
  const widget = focused?.closest("[data-widget]");
  if (!widget) return () => {};
  const was = identity(focused);
  const around = focused.closest(".dice-pad, .panel");
  return () => {
    if (focused === document.activeElement && identity(focused) === was) return;
    const controls = [...widget.querySelectorAll("[data-do], [data-field]")];
    const shown = widget.offsetHeight ? widget : widget.closest("article");
    const target =
      controls.find((control) => identity(control) === was) ??
      (around?.isConnected ? around : shown);
    if (target.tabIndex < 0) target.tabIndex = -1;
    target.focus({ preventScroll: true });
  };
}
