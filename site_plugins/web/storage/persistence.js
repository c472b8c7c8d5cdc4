// Between Python and storage: what an event tells of it, and what a reply reads and writes.

import { build } from "../start/site.js";
import { database } from "./database.js";
import { oldStorage } from "./old-release.js";
import { otherPaths } from "./other-paths.js";
import { localStore, parse, sessionStore } from "./web-storage.js";

const TRIM_AFTER_MS = 2_000;

const random = () => crypto.getRandomValues(new Uint32Array(4)).join();
const tabId = sessionStore.text("id") || random();
sessionStore.write("id", tabId);

let pinned = sessionStore.text("campaign") || "";
let campaign = pinned;
let persistent;
let backedUp = false;
const trimTimers = new Map();

const localTime = (date) =>
  new Date(date - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace("T", " ");

/** Every browser on iOS is WebKit, and erases storage as Safari does. */
const isSafari = /^(?!.*(Chrom|Android)).*AppleWebKit.*(Mobile|Safari)/.test(navigator.userAgent);
const isInstalled = navigator.standalone || matchMedia("(display-mode: standalone)").matches;
const hasAside = Boolean(localStore.text("aside"));

export function deviceFacts() {
  const now = new Date();
  return {
    pinned,
    tab: tabId,
    unsaved: database.unsaved,
    log_unsaved: database.logUnsaved,
    has_aside: hasAside,
    other_paths: otherPaths.found,
    persistent,
    can_share: Boolean(navigator.share),
    real_dice: document.documentElement.dataset.dice === "real",
    safari: isSafari ? ["tab", "installed"][Number(isInstalled)] : undefined,
    now: now.getTime(),
    when: localTime(now),
    seed: random(),
  };
}

/** Whether this tab holds play that is nowhere else. */
export const hasUnsavedPlay = () => !backedUp && database.lacks(/\/save\/|^script\//);

const parsed = (entries) => Object.fromEntries(entries.map(([key, text]) => [key, parse(text)]));

/** The answer to each of Python's queries. */
export async function answers(queries) {
  const found = queries.map(async (query) => {
    const [prefix, count, before] = query.split("|");
    const options = { keysOnly: count === "keys", last: Number(count) || 0, before };
    return [query, parsed(await database.read(prefix, options))];
  });
  return Object.fromEntries(await Promise.all(found));
}

/** The index and the open campaign, as part of an event. `whole` is false if they are unreadable. */
export async function readOpenCampaign({ tabIsStarting = false } = {}) {
  const entries = await database.read("index/");
  const index = parsed(entries);
  const likely = campaign || index.current?.value;
  const read = { "index/": index, ...(await answers(likely ? [`live/${likely}/`] : [])) };
  const seenMark = index.old_waits ? undefined : index.old?.value;
  const old = tabIsStarting ? oldStorage(seenMark, database.staged) : undefined;
  return { event: { read, old }, whole: entries.whole, any: Boolean(old || entries.length) };
}

/** The campaign that this tab would open, read without Python. */
export async function storedCampaign() {
  const index = parsed(await database.read("index/"));
  const open = [pinned, index.current?.value].find(
    (id) => index[`about/${id}`] && !index[`bin/${id}`],
  );
  if (!open) return index.old ? {} : localStore.record("save");
  const [[, latest] = []] = await database.read(`live/${open}/save/`, { last: 1 });
  return parse(latest ?? "").value;
}

/** Store what a reply wrote. Copying or erasing must read first, and then this gives a promise. */
export function record(reply) {
  campaign = reply.campaign ?? campaign;
  if (reply.pinned && reply.pinned !== pinned) {
    pinned = reply.pinned;
    sessionStore.write("campaign", pinned);
  }
  const asText = ([key, value]) => [key, value === null ? null : JSON.stringify(value)];
  const writes = Object.entries(reply.writes ?? {}).map(asText);
  backedUp = reply.backed_up || (backedUp && !writes.some(([key]) => key.includes("/save/")));
  if (reply.writes?.[`people/${campaign}`]?.length) askToPersist();
  if (reply.sweeps) return swept(reply.sweeps).then((more) => write([...more, ...writes]));
  if (writes.length) write(writes);
}

async function swept(sweeps) {
  const changes = sweeps.map(async ([source, target]) => {
    const entries = await database.read(source, { keysOnly: !target });
    return entries.map(([rest, text]) => (target ? [target + rest, text] : [source + rest, null]));
  });
  return (await Promise.all(changes)).flat();
}

function write(writes) {
  for (const log of new Set(writes.map(([key]) => key.match(/^log\/\w+\//)?.[0]))) {
    clearTimeout(trimTimers.get(log));
    if (log) trimTimers.set(log, setTimeout(trim, TRIM_AFTER_MS, log));
  }
  return database.write(writes);
}

async function trim(log) {
  const oldest = (await database.read(log, { keysOnly: true })).slice(0, -build.limits.logEntries);
  if (oldest.length) database.write(oldest.map(([rest]) => [log + rest, null]));
}

/** Firefox puts this to the reader as a question, so it waits until there is a sheet to lose. */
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
  () => {},
);
