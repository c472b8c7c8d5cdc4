// Format 1's local storage. It is only ever read, as a tab of that release may still be writing it.
import { fingerprint, keyedEntries } from "./keys.js";
import { device, parse } from "./storage.js";

let last = {};

/** What Python needs to bring it in, if it has changed since the `mark` that it was given then. */
export function oldStorage(mark, staged) {
  const [save, log] = [device.text("save") ?? null, device.text("log") ?? ""];
  if (save === null && !log) return undefined;
  if (save !== last.save || log !== last.log) {
    last = { save, log, mark: fingerprint(String(save)) + fingerprint(log) };
  }
  if (last.mark === mark) return undefined;
  staged.set("staged/old/save", save);
  for (const [key, text] of keyedEntries(log.split("\n").map((line) => parse(line).value))) {
    staged.set(`staged/old/log/${key}`, text);
  }
  return {
    mark: last.mark,
    screens: device.record("screens"),
    backup: device.record("backup"),
  };
}
