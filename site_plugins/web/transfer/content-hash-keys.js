// Makes each storage key from its value, so that storing the same value twice leaves one copy.

import { build } from "../start/site-url-and-build-info.js";

/** Return two 32-bit FNV-style hashes of a text. */
export function fingerprint(text) {
  let [low, high] = [0x811c9dc5, text.length];
  for (let index = 0; index < text.length; index++) {
    low = Math.imul(low ^ text.charCodeAt(index), 0x01000193);
    high = Math.imul(high ^ (low >>> 15), 0x5bd1e995);
  }
  return [low, high].map((half) => (half >>> 0).toString(36)).join("_");
}

/** Whether a value has the time and the id that a log entry needs. */
export const isLogEntry = (entry) =>
  Number.isSafeInteger(entry?.at) &&
  entry.at >= 0 &&
  typeof entry.id === "string" &&
  entry.id.length <= 32;

/** Fill in the key format that `jteam.storage.log.entries` declares. "{at:014}" pads with zeros. */
function keyOfEntry({ at, id }) {
  const values = { at, id, id_length: id.length };
  return build.storageFormat.logKey.replace(/\{(\w+)(?::0(\d+))?\}/g, (_, name, width = 0) =>
    String(values[name]).padStart(Number(width), "0"),
  );
}

/** Return [key, text] for each valid log entry. */
export const keyedLogEntries = (entries) =>
  entries.filter(isLogEntry).map((entry) => [keyOfEntry(entry), JSON.stringify(entry)]);
