// Reads from the database what Python asks for, and stores what Python's replies write.

import { HAS_CAMPAIGN, hideEmptyScreenIf } from "../page/hide-empty-screen.js";
import { build } from "../start/site-url-and-build-info.js";
import { chooseCampaign, noteCampaign, openCampaignId } from "./choose-campaign.js";
import { database } from "./database.js";
import { stageFormat1Data } from "./read-format-1-saves.js";
import { localStore, parseJson } from "./web-storage.js";

const TRIM_LOG_AFTER_MS = 2_000;

/**
 * Whether the browser has promised to keep our storage. It is undefined until we ask, unless the
 * browser has already promised.
 */
let persistent;
let isBackedUp = false;
const trimTimers = new Map();

export const isStoragePersistent = () => persistent;

/** Whether this tab has changes to a campaign or a script that are neither stored nor backed up. */
export const hasUnsavedChanges = () =>
  !isBackedUp && database.hasFailedToStore(/\/save\/|^script\//);

/** Turn [key, text] pairs into an object that has {value} or {problem} for each key. */
export const parseEntries = (entries) =>
  Object.fromEntries(entries.map(([key, text]) => [key, parseJson(text)]));

/** Return the answer to each query. `UnreadError`, in Python, describes the queries. */
export async function answerQueries(queries) {
  const answers = queries.map(async (query) => {
    const [prefix, count, before] = query.split("|");
    const options = { keysOnly: count === "keys", last: Number(count) || 0, before };
    return [query, parseEntries(await database.read(prefix, options))];
  });
  return Object.fromEntries(await Promise.all(answers));
}

function noteWhetherCampaignIsStored(isStored) {
  hideEmptyScreenIf(isStored);
  if (isStored) localStore.write(HAS_CAMPAIGN, "yes");
  else localStore.remove(HAS_CAMPAIGN);
}

/**
 * Read the index of campaigns and the open campaign, and return {event, whole}. `event` has the
 * fields to add to an event for Python. `whole` is false if the index could not be read.
 */
export async function readOpenCampaign({ tabIsStarting }) {
  const entries = await database.read("index/");
  const index = parseEntries(entries);
  const importedFingerprint = index.old_waits ? undefined : index.old?.value;
  const format1Save = tabIsStarting
    ? stageFormat1Data(importedFingerprint, database.staged)
    : undefined;
  if (entries.whole) noteWhetherCampaignIsStored(Boolean(format1Save || entries.length));
  const chosen = chooseCampaign(index);
  const id = openCampaignId() || chosen;
  const read = { "index/": index, ...(await answerQueries(id ? [`live/${id}/`] : [])) };
  const event = { read, format_1_save: format1Save, chosen };
  return { event, whole: entries.whole };
}

/**
 * Store a reply's writes. If the reply also copies or erases whole prefixes, storage must be read
 * first, so this returns a promise. Otherwise it returns undefined.
 */
export function storeWrites(reply) {
  noteCampaign(reply);
  const asText = ([key, value]) => [key, value === null ? null : JSON.stringify(value)];
  const writes = Object.entries(reply.writes ?? {}).map(asText);
  if (writes.some(([key]) => key.includes("/save/"))) {
    isBackedUp = false;
    noteWhetherCampaignIsStored(true);
  }
  if (reply.backed_up) isBackedUp = true;
  if (reply.writes?.[`people/${openCampaignId()}`]?.length) askToPersist();
  if (reply.prefix_operations)
    return writesForPrefixes(reply.prefix_operations).then((more) => write([...more, ...writes]));
  if (writes.length) write(writes);
  return undefined;
}

/**
 * Return the writes that carry out these operations. Each is a [source, target] pair of prefixes,
 * and copies every key under the source to the target, or erases those keys if there is no target.
 */
async function writesForPrefixes(prefixOperations) {
  const writes = prefixOperations.map(async ([source, target]) => {
    const entries = await database.read(source, { keysOnly: !target });
    return entries.map(([rest, text]) => (target ? [target + rest, text] : [source + rest, null]));
  });
  return (await Promise.all(writes)).flat();
}

function write(writes) {
  const logs = writes.map(([key]) => key.match(/^log\/\w+\//)?.[0]).filter(Boolean);
  for (const log of new Set(logs)) {
    clearTimeout(trimTimers.get(log));
    trimTimers.set(log, setTimeout(trimLog, TRIM_LOG_AFTER_MS, log));
  }
  return database.write(writes);
}

/** Delete the oldest entries under this prefix, if the log has grown past its limit. */
async function trimLog(prefix) {
  const entries = await database.read(prefix, { keysOnly: true });
  const oldest = entries.slice(0, -build.limits.logEntries);
  if (oldest.length) database.write(oldest.map(([rest]) => [prefix + rest, null]));
}

/**
 * Ask the browser to keep our storage. Firefox passes the question on to the reader, so this is not
 * called until there is a character sheet to lose.
 */
function askToPersist() {
  if (persistent !== undefined) return;
  persistent = false;
  navigator.storage?.persist().then(
    (granted) => {
      persistent = granted;
    },
    () => {}, // Storage is blocked.
  );
}

navigator.storage?.persisted().then(
  (granted) => {
    if (granted) persistent = true;
  },
  () => {}, // Storage is blocked.
);
