// The place above the search hits where an answer card appears. It changes its height only just
// after the reader types, so that a hit never moves from under a finger.

import { element } from "./create-element.js";

/** For this long after a keystroke, the reader's finger is still at the keyboard. */
const JUST_TYPED_MS = 250;

export class AnswerSlot {
  #slot;
  #markup;
  #mayResizeUntil = 0;
  #isPressed = false;
  #afterRelease;

  constructor(slot) {
    this.#slot = slot;
    slot.parentElement.addEventListener("pointerdown", () => {
      this.#isPressed = true;
      this.#mayResizeUntil = 0;
    });
    // The timer lets the click that follows a release be handled first.
    const release = () => setTimeout(() => this.#release());
    addEventListener("pointerup", release);
    addEventListener("pointercancel", release);
  }

  #release() {
    const held = this.#afterRelease;
    this.#isPressed = false;
    this.#afterRelease = undefined;
    held?.();
  }

  /** The link that opens the card's calculator, if there is one. */
  get calculatorLink() {
    return this.#slot.querySelector("a[data-open]");
  }

  /** The reader has just typed or tapped, and Python is about to answer. */
  allowResize() {
    this.#mayResizeUntil = Number.POSITIVE_INFINITY;
  }

  /** Keep room for a card that will come late, if it comes at all. */
  reserve() {
    this.#mayResizeUntil = performance.now() + JUST_TYPED_MS;
    this.#replace(this.#message("Getting ready to answer…"));
    this.#slot.style.height = "var(--card-height)";
  }

  showSuggestions(questions) {
    const buttons = questions.map((question) => {
      const button = element("button", { type: "button", className: "btn" }, question);
      button.dataset.ask = question;
      return button;
    });
    const group = { className: "suggested-questions", role: "group", ariaLabel: "Try asking" };
    this.#replace(...(buttons.length ? [element("div", group, ...buttons)] : []));
    this.#slot.style.height = "";
  }

  /** Show Python's cards. If there are none but the slot must keep its height, show a message. */
  showCards(markup, emptyMessage = "No calculator understood this as a question.") {
    const height = this.#slot.getBoundingClientRect().height;
    // A card with no room kept for it must push the hits down, so it waits for the finger to lift.
    const mustWait = height === 0 && this.#isPressed;
    this.#afterRelease = mustWait ? () => this.showCards(markup, emptyMessage) : undefined;
    if (mustWait) return;
    const keepsHeight = height > 0 && performance.now() > this.#mayResizeUntil;
    this.#mayResizeUntil = 0;
    if (keepsHeight && markup === this.#markup) return;
    this.#slot.style.height = keepsHeight ? `${height}px` : "";
    if (!markup) {
      this.#replace(...(keepsHeight ? [this.#message(emptyMessage)] : []));
    } else if (markup !== this.#markup) {
      this.#draw(markup);
    }
  }

  #draw(markup) {
    const focusedAction = this.#slot.querySelector(":focus")?.dataset.do;
    this.#slot.innerHTML = markup;
    this.#markup = markup;
    const buttons = [...this.#slot.querySelectorAll("[data-do]")];
    buttons.find((button) => button.dataset.do === focusedAction)?.focus();
  }

  #message(text) {
    return element("p", { className: "no-card" }, text);
  }

  #replace(...children) {
    this.#slot.replaceChildren(...children);
    this.#markup = undefined;
  }
}
