// What every event tells Python about the device: the time, a random seed and the state of storage.

import { isWindowNarrow } from "../page/narrow-window.js";
import { otherPaths } from "./campaigns-at-other-urls.js";
import { declinedCampaignId, pinnedCampaignId } from "./choose-campaign.js";
import { database } from "./database.js";
import { isStoragePersistent } from "./database-reads-and-writes.js";
import { localStore, sessionStore } from "./web-storage.js";

const randomText = () => crypto.getRandomValues(new Uint32Array(4)).join();

const tabId = sessionStore.text("id") || randomText();
sessionStore.write("id", tabId);

/** Every browser on iOS is WebKit, and erases storage as Safari does. */
const isSafari = /^(?!.*(Chrom|Android)).*AppleWebKit.*(Mobile|Safari)/.test(navigator.userAgent);
const isInstalled = navigator.standalone || matchMedia("(display-mode: standalone)").matches;
const safariMode = isInstalled ? "installed" : "tab";
/** Format 1 moved any save that it could not read to the key "aside" in local storage. */
const hasUnreadableSave = Boolean(localStore.text("aside"));

/** Return a date's local time, as "2027-01-15 20:00". */
function localTime(date) {
  const shifted = new Date(date - date.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 16).replace("T", " ");
}

/** `PlayEvent` in jteam/screens/browser_message_types.py describes each of these. */
export function deviceFacts() {
  const now = new Date();
  return {
    tab: tabId,
    pinned: pinnedCampaignId(),
    declined_campaign: declinedCampaignId(),
    unsaved: database.unsaved,
    log_unsaved: database.logUnsaved,
    has_unreadable_save: hasUnreadableSave,
    other_paths: otherPaths.found,
    persistent: isStoragePersistent(),
    can_share: Boolean(navigator.share),
    real_dice: document.documentElement.dataset.dice === "real",
    narrow_window: isWindowNarrow(),
    safari: isSafari ? safariMode : undefined,
    now: now.getTime(),
    when: localTime(now),
    seed: randomText(),
  };
}
