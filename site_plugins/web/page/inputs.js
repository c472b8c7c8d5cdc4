// What the reader has entered on each page in this tab. A page's `key` is its path and its query.
import { sessionStore } from "../storage/web-storage.js";

const visited = new Map();

const placeOf = (key) => `inputs:${key.split("?")[0]}`;

export const noteInputs = (key, states) => visited.set(key, states);

export const storeInputs = (key, states) =>
  sessionStore.write(placeOf(key), JSON.stringify({ key, states }));

/** Before a reload of ours. `waiting` are the actions that Python has not had yet. */
export const passOn = (key, states, waiting) =>
  sessionStore.write("page", JSON.stringify({ key, states, waiting }));

/** What was stored is only for a reader who is `returning`, by a reload or through the history. */
export function recallInputs(key, returning) {
  const [passed, stored] = ["page", placeOf(key)]
    .map((place) => sessionStore.record(place))
    .map((record) => (returning && record.key === key ? record : {}));
  if (passed.key) sessionStore.write("page", "");
  const earlier = visited.get(key) ?? passed.states ?? stored.states;
  return { earlier, waiting: passed.waiting ?? [] };
}
