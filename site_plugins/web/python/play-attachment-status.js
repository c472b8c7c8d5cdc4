// Tracks whether play is attached, which means that this tab's Python has opened the campaign. From
// then on, play answers the events of every page in the tab.

import { build } from "../start/site-url-and-build-info.js";
import { storageChanges } from "../storage/storage-changes.js";

export const play = {
  isAttached: false,

  /** Return the modules that play imports for a page, each after those that it needs. */
  modulesFor(widgetImports) {
    return [...new Set([...(this.isAttached ? [] : build.playImports), ...widgetImports])];
  },

  /**
   * Attach play. `sendOpening` must send a page's opening event. It is given fields to add to that
   * event, which hold whatever is in storage that Python has not yet seen.
   */
  async attach(sendOpening) {
    const wasAttached = this.isAttached;
    const storage = await storageChanges.take();
    this.isAttached = true;
    try {
      await sendOpening(storage);
    } catch (error) {
      this.isAttached = wasAttached;
      storageChanges.note();
      throw error;
    }
  },
};
