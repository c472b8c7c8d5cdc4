// What outlasts a page: the save, the log and backups, as an event tells Python of them.
import { addToLog, allEntries } from "./log.js";
import { device, save } from "./storage.js";

let logUnsaved = false;
let persistent;

export const pendingImport = { parsed: undefined };

const BULKY = {
  log: allEntries,
  file: () => pendingImport.parsed,
};

const localTime = (date) =>
  new Date(date - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace("T", " ");

function backupRecord() {
  const { when, ...numbers } = device.record("backup");
  const sound = Object.entries(numbers).filter(([, value]) => Number.isInteger(value));
  return { ...Object.fromEntries(sound), when: String(when ?? "") };
}

function noteBackup(change) {
  device.write("backup", JSON.stringify(change(backupRecord(), Date.now())));
}

export function whatIsKept(bulky) {
  const now = new Date();
  return {
    stored: save.news(),
    unsaved: save.unsaved,
    log_unsaved: logUnsaved,
    backup: backupRecord(),
    has_aside: Boolean(device.text("aside")),
    persistent,
    now: now.getTime(),
    when: localTime(now),
    seed: crypto.getRandomValues(new Uint32Array(4)).join(),
    ...Object.fromEntries(bulky.map((name) => [name, BULKY[name]()])),
  };
}

/** Store what a reply changed. Returns whether its views are already out of date. */
export function record(reply) {
  const trouble = () => `${save.unsaved} ${logUnsaved}`;
  const before = trouble();
  if (reply.set_aside) {
    reply.writable = save.setAside(reply.set_aside);
    if (!reply.writable) reply.tell = reply.say = "There is no room to set the old save aside.";
  }
  if (reply.save) save.write(reply.save, reply.writable);
  if (reply.log)
    logUnsaved = !addToLog(reply.log, reply.writable && !(reply.log.change && save.unsaved));
  if (reply.counted) {
    noteBackup((last, now) => ({ since: now, ...last, changes: (last.changes ?? 0) + 1 }));
    askToPersist(reply.save);
  }
  if (reply.backup === "made") {
    noteBackup((_, now) => ({ at: now, when: localTime(new Date()) }));
    save.atRisk = false;
  }
  if (reply.backup === "later")
    noteBackup((last, now) => ({ ...last, snoozed: last.changes, since: now }));
  return Boolean(before !== trouble() || reply.backup || reply.set_aside);
}

/** Firefox puts this to the reader as a question, so it waits until there is a sheet to lose. */
function askToPersist({ characters, crew }) {
  if (persistent !== undefined || !Object.keys({ ...characters, ...crew }).length) return;
  persistent = false;
  navigator.storage?.persist?.().then((granted) => {
    persistent = granted;
  });
}

navigator.storage?.persisted?.().then(
  (granted) => {
    if (granted) persistent = true;
  },
  () => {},
);
