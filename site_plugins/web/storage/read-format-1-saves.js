// Reads what the first release (format 1) kept in local storage. Nothing here ever writes to it.
import { fingerprint, keyedLogEntries } from "../transfer/content-hash-keys.js";
import { localStore, parseJson } from "./web-storage.js";

/** Return the entries in format 1's log, which has one on each line. */
export const parseFormat1Log = (log) => log.split("\n").map((line) => parseJson(line).value);

/** Return the name and text of each workbench script that format 1 kept in this local storage. */
export const format1Scripts = (store) =>
  store.keys("script:").map((name) => ({ name, text: store.text(`script:${name}`) }));

/**
 * Put format 1's save and log into the map `staged`, where Python can read them for an import.
 * Return the event's `format_1_save`, or undefined if there is no data or it has been imported.
 */
export function stageFormat1Data(importedFingerprint, staged) {
  const save = localStore.text("save") ?? null;
  const log = localStore.text("log") ?? "";
  if (save === null && !log) return undefined;
  const mark = fingerprint(String(save)) + fingerprint(log);
  if (mark === importedFingerprint) return undefined;
  staged.set("staged/old/save", save);
  for (const [key, text] of keyedLogEntries(parseFormat1Log(log)))
    staged.set(`staged/old/log/${key}`, text);
  return { mark, screens: localStore.record("screens"), backup: localStore.record("backup") };
}
