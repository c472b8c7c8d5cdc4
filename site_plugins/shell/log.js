// The log: one line of JSON for each entry, oldest first, stored apart from the save.
import { device, parse } from "./storage.js";

const PAGE = 30;

/** Lines that storage has not taken, kept so that the log page and Export still have them. */
let unstored = [];
/** The whole log, if an import has rewritten it and storage has not taken that. */
let rewritten = null;

function lines() {
  const stored = rewritten ?? (device.text("log") || "").split("\n").filter(Boolean);
  return stored.concat(unstored);
}

const entriesOf = (texts) => texts.map((text) => parse(text).value).filter(Boolean);

export const allEntries = () => entriesOf(lines());

export function pageOfEntries(wanted) {
  const all = lines();
  const skip = wanted < all.length ? wanted : 0;
  const end = all.length - skip;
  return {
    entries: entriesOf(all.slice(Math.max(0, end - PAGE), end)),
    length: all.length,
    skip,
    size: PAGE,
  };
}

/** Returns whether the log is now stored whole. */
export function addToLog({ entries, change, keep }, writable) {
  if (change) {
    const replaced = new Set([...change.remove, ...change.add].map((entry) => entry.id));
    const kept = allEntries().filter((entry) => !replaced.has(entry.id));
    rewritten = [...kept, ...change.add]
      .sort((a, b) => a.at - b.at)
      .map((entry) => JSON.stringify(entry));
    unstored = [];
  }
  unstored = [...unstored, ...entries.map((entry) => JSON.stringify(entry))].slice(-keep);
  const newest = lines().slice(-keep);
  if (writable && device.write("log", newest.join("\n"))) {
    [unstored, rewritten] = [[], null];
    return true;
  }
  if (lines().length > keep) [unstored, rewritten] = [[], newest];
  return false;
}
