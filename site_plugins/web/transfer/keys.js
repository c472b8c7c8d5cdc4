// Keys that follow from what is stored under them, so that storing a thing twice leaves one.

/** Two 32-bit FNV-style hashes of a text. */
export function fingerprint(text) {
  let [low, high] = [0x811c9dc5, text.length];
  for (let index = 0; index < text.length; index++) {
    low = Math.imul(low ^ text.charCodeAt(index), 0x01000193);
    high = Math.imul(high ^ (low >>> 15), 0x5bd1e995);
  }
  return [low, high].map((half) => (half >>> 0).toString(36)).join("_");
}

export const isEntry = (entry) =>
  Number.isSafeInteger(entry?.at) &&
  entry.at >= 0 &&
  typeof entry.id === "string" &&
  entry.id.length <= 32;

const digits = (number, length) => String(number).padStart(length, "0");

/** [key, text] for each log entry, keyed as `jteam.storage.log.entries` keys them. */
export const keyedEntries = (entries) =>
  entries
    .filter(isEntry)
    .map((entry) => [
      `${digits(entry.at, 14)}.${digits(entry.id.length, 2)}${entry.id}`,
      JSON.stringify(entry),
    ]);
