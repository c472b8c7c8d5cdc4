// Browser storage, which may be full, blocked, or changed by another tab at any moment.
import { build, own } from "./site.js";

/** Far past any field's limit, and short enough for Python to refuse at once. */
export const LONGEST_TEXT = 100_000;
const DEEPEST = 32;
const WIDEST = 5_000;
const MOST_VALUES = 200_000;

function shelf(name) {
  return {
    /** The stored text, null if there is none, and undefined if storage is blocked. */
    text(key) {
      try {
        return window[name].getItem(own(key));
      } catch {
        return undefined;
      }
    },
    write(key, text) {
      try {
        window[name].setItem(own(key), text);
        return true;
      } catch {
        return false;
      }
    },
    /** A stored object, or an empty one: none of these holds anything that must not be lost. */
    record(key) {
      const { value } = parse(this.text(key) ?? "");
      return value?.constructor === Object ? value : {};
    },
  };
}

export const device = shelf("localStorage");
export const tab = shelf("sessionStorage");

/** Python would take minutes over some of these, only to refuse them. */
function excess(value, depth = 0, seen = { values: 0 }) {
  if (++seen.values > MOST_VALUES) return "crowded";
  if (typeof value === "string" && value.length > LONGEST_TEXT) return "long";
  if (typeof value !== "object" || value === null) return undefined;
  if (depth === DEEPEST) return "deep";
  const parts = Object.values(value);
  if (parts.length > WIDEST) return "crowded";
  for (const part of parts) {
    const problem = excess(part, depth + 1, seen);
    if (problem) return problem;
  }
}

/** {value} or {problem}. MicroPython's own parser accepts broken JSON, so outside text comes here. */
export function parse(text) {
  // trim() also drops a byte-order mark.
  const trimmed = text.trim();
  if (!trimmed) return { problem: "empty" };
  try {
    const value = JSON.parse(trimmed);
    const problem = excess(value);
    return problem ? { problem } : { value };
  } catch {
    return { problem: "broken" };
  }
}

export async function parseImport(blob) {
  return blob.size > build.importBytes ? { problem: "large" } : parse(await blob.text());
}

/** The save. Python keeps a copy, so the text is sent only when it is not what this tab last saw. */
export const save = {
  seen: null,
  unsaved: false,
  /** Whether this tab holds changes that are nowhere else. */
  atRisk: false,

  news() {
    const text = device.text("save");
    if (text === undefined) this.unsaved = true;
    if (text === undefined || text === this.seen) return undefined;
    this.seen = text;
    return text === null ? {} : parse(text);
  },

  write(value, writable) {
    const text = JSON.stringify(value);
    this.unsaved = !(writable && device.write("save", text));
    this.atRisk = this.unsaved;
    if (!this.unsaved) this.seen = text;
  },

  /** Move an unreadable save out of the way, after any that was moved before. */
  setAside(fresh) {
    const kept = [device.text("aside"), device.text("save")].filter((text) => text !== null);
    if (!device.write("aside", kept.join("\n")) || !device.write("save", fresh)) return false;
    this.unsaved = this.atRisk = false;
    return true;
  },
};
