// Format 1's local storage, which is only ever read.
import { fingerprint, keyedEntries } from "../transfer/keys.js";
import { localStore, parse } from "./web-storage.js";

/** The entries in format 1's log, which has one on each line. */
export const entriesIn = (log) => log.split("\n").map((line) => parse(line).value);

/** Stage it for Python to bring in, unless it still has the `mark` with which it was last seen. */
export function stageOldStorage(seenMark, staged) {
  const [save, log] = [localStore.text("save") ?? null, localStore.text("log") ?? ""];
  if (save === null && !log) return undefined;
  const mark = fingerprint(String(save)) + fingerprint(log);
  if (mark === seenMark) return undefined;
  staged.set("staged/old/save", save);
  for (const [key, text] of keyedEntries(entriesIn(log))) staged.set(`staged/old/log/${key}`, text);
  return { mark, screens: localStore.record("screens"), backup: localStore.record("backup") };
}
