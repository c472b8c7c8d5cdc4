// Wraps local and session storage, which may be full or blocked. It also parses JSON that comes
// from outside the code, such as stored text.
import { storageName } from "../start/site-url-and-build-info.js";

/** This is far longer than any field allows, but short enough for Python to refuse at once. */
export const LONGEST_TEXT = 100_000;
const MAX_DEPTH = 32;
const MAX_CHILDREN = 5_000;
const MAX_VALUES = 400_000;

function wrapStorage(name, path) {
  const fullKey = (key) => storageName(key, path);
  return {
    /** Return the stored text, null if there is none, and undefined if storage is blocked. */
    text(key) {
      try {
        return window[name].getItem(fullKey(key));
      } catch {
        return undefined;
      }
    },
    /** Store text, and return whether that worked. */
    write(key, text) {
      try {
        window[name].setItem(fullKey(key), text);
        return true;
      } catch {
        return false;
      }
    },
    remove(key) {
      try {
        window[name].removeItem(fullKey(key));
      } catch {
        // Storage is blocked, so there is nothing to remove.
      }
    },
    /** Return the rest of each key that has this prefix. */
    keys(prefix) {
      try {
        const keys = Object.keys(window[name]).filter((key) => key.startsWith(fullKey(prefix)));
        return keys.map((key) => key.slice(fullKey(prefix).length));
      } catch {
        return [];
      }
    },
    /** Return a stored object, or an empty one if it is missing or damaged. */
    record(key) {
      const { value } = parseJson(this.text(key) ?? "");
      return value?.constructor === Object ? value : {};
    },
  };
}

export const localStore = wrapStorage("localStorage");
export const sessionStore = wrapStorage("sessionStorage");
/** Return the local storage of a copy of the site at another URL path. */
export const localStoreAt = (path) => wrapStorage("localStorage", path);

/**
 * Return "long", "deep" or "crowded" if a value is too large, and otherwise undefined. Python could
 * spend minutes on such a value, only to refuse it.
 */
export function sizeProblem(value, depth = 0, seen = { values: 0 }) {
  if (++seen.values > MAX_VALUES) return "crowded";
  if (typeof value === "string" && value.length > LONGEST_TEXT) return "long";
  if (typeof value !== "object" || value === null) return undefined;
  if (depth === MAX_DEPTH) return "deep";
  const parts = Object.values(value);
  if (parts.length > MAX_CHILDREN) return "crowded";
  for (const part of parts) {
    const problem = sizeProblem(part, depth + 1, seen);
    if (problem) return problem;
  }
}

/**
 * Parse JSON, and return {value} or {problem}. Text from outside is parsed here and not in Python,
 * because MicroPython accepts broken JSON.
 */
export function parseJson(text) {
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
