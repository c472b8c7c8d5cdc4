// Browser storage, which may be full, blocked, or changed by another tab at any moment.
import { build, own } from "./site.js";

const DEEPEST = 32;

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

const tooDeep = (value, depth) =>
  typeof value === "object" &&
  value !== null &&
  (depth === DEEPEST || Object.values(value).some((part) => tooDeep(part, depth + 1)));

/** {value} or {problem}. MicroPython's own parser accepts broken JSON, so outside text comes here. */
export function parse(text) {
  // trim() also drops a byte-order mark.
  const trimmed = text.trim();
  if (!trimmed) return { problem: "empty" };
  try {
    const value = JSON.parse(trimmed);
    return tooDeep(value, 0) ? { problem: "deep" } : { value };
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
    if (!device.write("aside", kept.join("\n")) || !device.write("save", JSON.stringify(fresh)))
      return false;
    this.unsaved = this.atRisk = false;
    return true;
  },
};
