// Tracks whether storage may hold something that play has not seen.

import { hasPlayAddOn } from "../start/site-url-and-build-info.js";
import { readOpenCampaign } from "./database-reads-and-writes.js";

// This starts at once, so that storage is read while Python is still on its way.
const firstReading = hasPlayAddOn ? readOpenCampaign({ tabIsStarting: true }) : undefined;
/** A reading that is still up to date, and has not been given to Python. */
let unusedReading = firstReading;
let isOnlyTab = false;
let hasPythonReadStorage = false;

export const storageChanges = {
  isPending: true,

  /** Whether a play screen is likely to show something other than what it was built with. */
  async isAnythingStored() {
    return hasPythonReadStorage || (await firstReading).isAnythingStored;
  },

  /** Storage may have changed. `alone` means that another tab has closed, or this one was away. */
  note(detail) {
    this.isPending = true;
    isOnlyTab ||= Boolean(detail?.alone);
    unusedReading = undefined;
  },

  /** Return what has changed as part of an event, or undefined if there is nothing to tell. */
  async take() {
    if (!this.isPending) return undefined;
    const isFirst = !hasPythonReadStorage;
    const reading = unusedReading ?? readOpenCampaign({ tabIsStarting: isFirst });
    const alone = isOnlyTab;
    this.isPending = false;
    isOnlyTab = false;
    unusedReading = undefined;
    hasPythonReadStorage = true;
    const { event, whole } = await reading;
    // Once Python has a campaign, a failed read must not make it think that the campaign has gone.
    return whole || isFirst ? { ...event, alone } : undefined;
  },
};
