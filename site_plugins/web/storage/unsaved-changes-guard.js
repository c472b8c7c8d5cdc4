// Protects changes that could not be stored. They are carried through a reload, and the reader is
// warned before leaving the site.
import { report } from "../page/announce-copy-and-scroll.js";
import { database } from "./database.js";
import { hasUnsavedPlay } from "./database-reads-and-writes.js";

let isReloadSafe = false;

/**
 * Reload, unless that would lose changes. The new page gets a new connection to storage, and then
 * stores what this page could not.
 */
export function reloadKeepingPlay(page) {
  isReloadSafe = database.carryUnsaved();
  if (isReloadSafe) return page.reload();
  report(
    "This browser cannot keep your latest play through a reload. Check that you have the exported" +
      " file, reload the page yourself, and then import the file.",
  );
}

export function warnBeforeLeaving(event) {
  if (isReloadSafe || !hasUnsavedPlay()) return;
  event.preventDefault();
  event.returnValue = true; // Before version 119, Chrome asks only if this is set.
}
