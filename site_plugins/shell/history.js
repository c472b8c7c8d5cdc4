// Keeps Python's undo history from one load of this tab to the next, without reading it.
import { tab } from "./storage.js";

// A duplicated tab inherits session storage, but those steps are the first tab's to take back.
const arrival = performance.getEntriesByType("navigation")[0]?.type;
const isOurs = arrival === "reload" || tab.text("left") === "yes";
let waiting = isOurs ? tab.record("history") : {};

/** The stored history, until Python has taken it. */
export const history = {
  forPython: () => waiting,
  taken() {
    waiting = undefined;
  },
  discard() {
    waiting &&= {};
  },
};

export function keepHistory(python) {
  const stay = () => tab.text("left") && tab.write("left", "");
  stay();
  addEventListener("pageshow", stay);
  addEventListener("pagehide", () => {
    const text = waiting ? JSON.stringify(waiting) : python.exchange({ leaving: true });
    // A history too large to keep must not leave an older one in its place.
    if (!tab.write("history", text)) tab.write("history", "{}");
    tab.write("left", "yes");
  });
}
