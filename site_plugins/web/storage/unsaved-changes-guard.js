// Protects changes that could not be stored. They are carried through a reload, and the reader is
// warned before leaving the site.
import { showAndSpeak } from "../page/announce-copy-and-scroll.js";
import { database } from "./database.js";
import { hasUnsavedChanges } from "./database-reads-and-writes.js";

let isReloadSafe = false;

/**
 * Reload, unless that would lose changes. The new page gets a new connection to storage, and then
 * stores what this page could not.
 */
export function reloadKeepingChanges(page) {
  isReloadSafe = database.carryUnsaved();
  if (isReloadSafe) return page.reload();
  showAndSpeak(
    "This browser cannot keep your latest play through a reload. Check that you have the exported" +
      " file, reload the page yourself, and then import the file.",
  );
}

export function warnBeforeLeaving(event) {
  if (isReloadSafe || !hasUnsavedChanges()) return;
  event.preventDefault();
  event.returnValue = true; // Before version 119, Chrome asks only if this is set.
}
