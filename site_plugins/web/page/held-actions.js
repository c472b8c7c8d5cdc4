// The reader's actions that Python cannot answer yet, in the order in which they were made.

import { SWITCH_PREFIX, validSwitches } from "./apply-rule-switches.js";

/** Switches that the reader set on the last page, and that play has not stored yet. */
let carried = [];

export const setsSwitch = ({ widget, action }) =>
  widget.startsWith(SWITCH_PREFIX) && action === "set";

export class HeldActions {
  actions = [];
  #widgets;

  constructor(widgets, heldBeforeReload) {
    this.#widgets = widgets;
    for (const action of [...carried, ...heldBeforeReload]) this.add(action);
    carried = [];
  }

  get isEmpty() {
    return this.actions.length === 0;
  }

  add(action) {
    this.actions.push(action);
    this.#widgets.markHeld(action.widget);
  }

  hasAnyFor(widget) {
    return this.actions.some((action) => action.widget === widget);
  }

  takeAll() {
    return this.actions.splice(0);
  }

  /** Return the settings that the reader has chosen, which apply before play has stored them. */
  switches() {
    const chosen = this.actions
      .filter(setsSwitch)
      .map((action) => [action.widget.slice(SWITCH_PREFIX.length), action.arguments.at(-1)]);
    return validSwitches(chosen);
  }

  /** The reader has seen these switches take effect, so they must outlast the page. */
  carrySwitchesToNextPage() {
    carried = this.actions.filter(setsSwitch);
  }
}
