// This tab's steps for Undo and Redo. Python makes and applies them; here they are only kept.
import { tab } from "./storage.js";

const STEPS = 100;
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

// A duplicated tab inherits session storage, but those steps are the first tab's to take back.
const arrival = performance.getEntriesByType("navigation")[0]?.type;
const stored = tab.record("history");
const { undo = [], redo = [] } = stored.left || arrival === "reload" ? stored : {};
let changedHere = false;

function keep(left) {
  if (!(undo.length || redo.length || stored.undo)) return;
  // A step too large to keep must not leave older ones in its place.
  if (!tab.write("history", JSON.stringify({ undo, redo, left }))) tab.write("history", "{}");
}
addEventListener("pagehide", () => keep(true));
addEventListener("pageshow", () => keep(false));

export const history = {
  labels: () => ({
    undo: undo.slice(-2).map((step) => step.label),
    redo: redo.slice(-2).map((step) => step.label),
    burst: redo.length ? "" : undo.at(-1)?.burst,
    here: changedHere,
  }),
  next: (way) => ({ undo, redo })[way].at(-1),

  turnPage() {
    changedHere = false;
  },

  /** Returns whether this was a new step, and not more of the last one. */
  add(step) {
    const last = redo.length ? undefined : undo.at(-1);
    const continues =
      step.burst && step.burst === last?.burst && same(last.changes[0][2], step.changes[0][1]);
    if (continues) last.changes[0][2] = step.changes[0][2];
    else undo.push(step);
    undo.splice(0, undo.length - STEPS);
    redo.length = 0;
    changedHere = true;
    return !continues;
  },

  travel(way) {
    const step = (way.endsWith("undo") ? undo : redo).pop();
    step.burst = "";
    if (!way.startsWith("drop")) (way === "undo" ? redo : undo).push(step);
  },
};
