// Keeps the rolls that were made before play attached. Each roll waits in local storage, keyed by
// its random seed, until play has logged it. That may happen on a later page, in another tab, or on
// another day.

import { openCampaignId } from "./choose-campaign.js";
import { database } from "./database.js";
import { storedCampaign } from "./stored-campaign.js";
import { localStore, parseJson } from "./web-storage.js";

const PREFIX = "unlogged-roll:";

/** The rolls that local storage would not take, by seed. They last as long as this tab does. */
const inMemory = new Map();
/** The entry of each roll that this tab has logged, by seed, until the database has stored it. */
const beingStored = new Map();

const isText = (value) => typeof value === "string";

function isRoll({ entry, campaign, now, when }) {
  if (![entry, campaign, when].every(isText) || !Number.isSafeInteger(now) || now < 0) return false;
  const { title, lines, rule = "" } = parseJson(entry).value ?? {};
  return isText(title) && isText(rule) && Array.isArray(lines) && lines.every(isText);
}

const read = (seed) => inMemory.get(seed) ?? localStore.record(PREFIX + seed);

function remove(seed) {
  inMemory.delete(seed);
  localStore.remove(PREFIX + seed);
}

/**
 * Store a reply's `unlogged` roll. If the reader has corrected a stored roll, its log entry is
 * replaced, but it keeps the time at which it was first made.
 */
export function storeRoll({ seed, entry }, { now, when }) {
  const earlier = read(seed);
  const roll = isRoll(earlier)
    ? { ...earlier, entry }
    : { entry, campaign: storedCampaign.id, now, when };
  if (localStore.write(PREFIX + seed, JSON.stringify(roll))) inMemory.delete(seed);
  else inMemory.set(seed, roll);
}

/** Return the rolls that belong in the open campaign's log, oldest first. Erase damaged rolls. */
function rollsToLog() {
  const rolls = [];
  for (const seed of new Set([...localStore.keys(PREFIX), ...inMemory.keys()])) {
    const roll = read(seed);
    // A roll that was made before there was any campaign goes into whichever one is open.
    const belongsHere = roll.campaign === "" || roll.campaign === openCampaignId();
    if (!isRoll(roll)) remove(seed);
    else if (belongsHere && !beingStored.has(seed)) rolls.push({ ...roll, seed });
  }
  return rolls.sort((first, second) => first.now - second.now);
}

/** Have play log each waiting roll. `send` sends one event to Python. */
export async function logStoredRolls(send) {
  for (const { entry, seed, now, when } of rollsToLog()) {
    try {
      await send({ widget: "bar", action: "log_roll", arguments: [entry], seed, now, when });
      beingStored.set(seed, entry);
    } catch (error) {
      // The roll stays for another page to try, and must not keep this one from working.
      console.warn(error);
    }
  }
  removeOnceStored();
}

async function removeOnceStored() {
  if (!beingStored.size) return;
  await database.whenWritten();
  if (database.unsaved || database.logUnsaved) return;
  for (const [seed, entry] of beingStored) {
    // Another tab may have corrected the roll meanwhile, and then it is still to be logged.
    if (read(seed).entry === entry) remove(seed);
  }
  beingStored.clear();
}

database.addEventListener("savestatus", removeOnceStored);
