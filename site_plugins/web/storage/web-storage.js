// Wraps local and session storage, which may be full or blocked, and parses all outside JSON.
import { storageName } from "../start/site-url-and-build-info.js";

/** Far past any field's limit, and short enough for Python to refuse at once. */
export const LONGEST_TEXT = 100_000;
const DEEPEST = 32;
const WIDEST = 5_000;
const MOST_VALUES = 400_000;

function area(name) {
  return {
    /** Return the stored text, null if there is none, and undefined if storage is blocked. */
    text(key) {
      try {
        return window[name].getItem(storageName(key));
      } catch {
        return undefined;
      }
    },
    /** Store text, and return whether that worked. */
    write(key, text) {
      try {
        window[name].setItem(storageName(key), text);
        return true;
      } catch {
        return false;
      }
    },
    remove(key) {
      try {
        window[name].removeItem(storageName(key));
      } catch {
        // Storage is blocked, so there is nothing to remove.
      }
    },
    /** Return the rest of each key that has this start. */
    keys(start) {
      try {
        const keys = Object.keys(window[name]).filter((key) => key.startsWith(storageName(start)));
        return keys.map((key) => key.slice(storageName(start).length));
      } catch {
        return [];
      }
    },
    /** Return a stored object, or an empty one if it is missing or damaged. */
    record(key) {
      const { value } = parse(this.text(key) ?? "");
      return value?.constructor === Object ? value : {};
    },
  };
}

export const localStore = area("localStorage");
export const sessionStore = area("sessionStorage");

/** Say how a value is too large, if it is. Python could take minutes over it, only to refuse it. */
export function sizeProblem(value, depth = 0, seen = { values: 0 }) {
  if (++seen.values > MOST_VALUES) return "crowded";
  if (typeof value === "string" && value.length > LONGEST_TEXT) return "long";
  if (typeof value !== "object" || value === null) return undefined;
  if (depth === DEEPEST) return "deep";
  const parts = Object.values(value);
  if (parts.length > WIDEST) return "crowded";
  for (const part of parts) {
    const problem = sizeProblem(part, depth + 1, seen);
    if (problem) return problem;
  }
}

/** Return {value} or {problem}. Outside text is parsed here, as MicroPython accepts broken JSON. */
export function parse(text) {
  // trim() also drops a byte-order mark.
  const trimmed = text.trim();
  if (!trimmed) return { problem: "empty" };
  try {
    const value = JSON.parse(trimmed);
    const problem = sizeProblem(value);
    return problem ? { problem } : { value };
  } catch {
    return { problem: "broken" };
  }
}
