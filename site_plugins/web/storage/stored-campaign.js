// Reads, without Python, what a page must know about the reader's campaign before play attaches.

import { build, hasPlayAddOn } from "../start/site-url-and-build-info.js";
import { chooseCampaign } from "./choose-campaign.js";
import { database } from "./database.js";
import { parseEntries } from "./database-reads-and-writes.js";
import { storedSwitches } from "./local-rule-switches.js";
import { localStore, parseJson } from "./web-storage.js";

const NO_CAMPAIGN = { id: "", rulings: {}, hasHouseRules: false, needsPlay: false };

function describe(id, save, needsPlay) {
  const hasHouseRules = Object.keys(save?.house ?? {}).length > 0;
  return { id, rulings: save?.rulings ?? {}, hasHouseRules, needsPlay: needsPlay || hasHouseRules };
}

/** Return the fields of `storedCampaign`, or undefined to keep the old ones if reading fails. */
async function readFromStorage() {
  if (!hasPlayAddOn) return { ...NO_CAMPAIGN, rulings: storedSwitches() };
  const entries = await database.read("index/");
  if (!entries.whole && storedCampaign.isKnown) return undefined;
  const index = parseEntries(entries);
  const id = chooseCampaign(index);
  if (id) {
    const saves = await database.read(`live/${id}/save/`);
    const save = parseJson(saves.at(-1)?.[1] ?? "").value;
    // Two tabs that wrote at once leave two saves, which only play can merge.
    return describe(
      id,
      save,
      saves.length > 1 || save?.version !== build.storageFormat.header.version,
    );
  }
  if (!index.old && localStore.text("save")) return describe("", localStore.record("save"), true);
  // If there are campaigns but none is chosen, only play can say which one is to open.
  return { ...NO_CAMPAIGN, needsPlay: entries.some(([key]) => key.startsWith("about/")) };
}

let latestReading;

/**
 * `needsPlay` is true if the page may look different once play has attached: the campaign has house
 * rules, or it is stored in a way that the shell cannot read for itself.
 */
export const storedCampaign = {
  ...NO_CAMPAIGN,
  isKnown: false,

  /** Read storage again, and resolve once this object is up to date. */
  read() {
    const reading = readFromStorage().then((found) => {
      if (reading === latestReading) Object.assign(this, found, { isKnown: true });
    });
    latestReading = reading;
    return this.whenRead();
  },

  /** Resolves once no reading is under way. */
  async whenRead() {
    let awaited;
    while (awaited !== latestReading) {
      awaited = latestReading;
      await awaited;
    }
  },
};
