// Whether this tab's Python has the open campaign. Once it has, play answers on every later page.

import { build } from "../start/site-url-and-build-info.js";
import { storageChanges } from "../storage/storage-changes.js";

export const play = {
  isAttached: false,

  /** Return the modules that play imports for a page, each after those that it needs. */
  modulesFor(widgetImports) {
    return [...new Set([...(this.isAttached ? [] : build.playImports), ...widgetImports])];
  },

  /** Call `sendOpening` with whatever Python has yet to see of storage, as part of an event. */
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
