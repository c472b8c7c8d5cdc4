// What a test can ask of one tab's shell. Each command resolves once its writes have been tried.
import { RoundTrip } from "../../site_plugins/web/python/event-round-trip.js";
import { database } from "../../site_plugins/web/storage/database.js";
import { storageChanges } from "../../site_plugins/web/storage/storage-changes.js";
import { shareOrCopy } from "../../site_plugins/web/transfer/share-link-or-backup.js";

const python = {
  has: () => true,
  load() {},
  exchange: (event) => window.callTest("ask_python", event),
};
const page = { describePage: () => ({}), showReply: () => window.callTest("show_reply") };
const roundTrip = new RoundTrip(python, page);

/** Wait for the shell's first read. The fake database answers within one turn of the event loop. */
export const load = () => new Promise(setImmediate);

export const noteStorageChange = (detail) => storageChanges.note(detail);

export async function send(event) {
  await roundTrip.send(event);
  await database.whenWritten();
}

/** Send a page's opening event, with whatever Python has yet to see of storage. */
export async function open(event) {
  await send({ ...event, ...(await storageChanges.take()) });
}

/** Tell Python about any change to storage, in an event of its own. */
export async function catchUp() {
  const event = await storageChanges.take();
  if (event) await send(event);
}

/** Run every timer that is waiting. One of them tries again to store what was refused. */
export async function runTimers() {
  const waiting = [...window.timers];
  window.timers.clear();
  for (const timer of waiting) await timer();
}

export const copyBackup = () => shareOrCopy("copy", "backup");

export async function openImport(widget, text) {
  await roundTrip.openImport(widget, text);
  await database.whenWritten();
}
