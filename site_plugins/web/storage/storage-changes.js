// Tracks whether storage may hold something that play has not seen.

import { hasPlayAddOn } from "../start/site-url-and-build-info.js";
import { readOpenCampaign } from "./database-reads-and-writes.js";

/**
 * A promise of what storage holds, kept while it is up to date and Python has not been given it.
 * The first read starts at once, while Python is still loading.
 */
let unusedReading = hasPlayAddOn ? readOpenCampaign({ tabIsStarting: true }) : undefined;
let mayBeOnlyTab = false;
let hasPythonReadStorage = false;

export const storageChanges = {
  isPending: true,

  /**
   * Note that storage may have changed. `detail.mayBeOnlyTab` means that another tab has closed,
   * or that the reader has come back to this page with Back or Forward.
   */
  note(detail) {
    this.isPending = true;
    mayBeOnlyTab ||= Boolean(detail?.mayBeOnlyTab);
    unusedReading = undefined;
  },

  /**
   * Return the fields that tell Python what storage now holds, to add to an event. Return undefined
   * if there is nothing new to tell.
   */
  async take() {
    if (!this.isPending) return undefined;
    const isFirst = !hasPythonReadStorage;
    const reading = unusedReading ?? readOpenCampaign({ tabIsStarting: isFirst });
    const mayHaveBeenOnlyTab = mayBeOnlyTab;
    this.isPending = false;
    mayBeOnlyTab = false;
    unusedReading = undefined;
    hasPythonReadStorage = true;
    const { event, whole } = await reading;
    // Once Python has a campaign, a failed read must not make it think that the campaign has gone.
    return whole || isFirst ? { ...event, may_be_only_tab: mayHaveBeenOnlyTab } : undefined;
  },
};
