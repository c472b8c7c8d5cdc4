// Stores text by key in IndexedDB, which may be full, blocked, or changed by another tab.
// A write reads nothing and commits at once, so it outlives a tab that closes just after the tap.
import "./broadcast-channel-fallback.js";
import { openDB, unwrap } from "idb";
import { storageName } from "../start/site-url-and-build-info.js";
import { sessionStore } from "./web-storage.js";

const STORE = "texts";
const OPEN_TIMEOUT_MS = 5_000;
const RETRY_DELAYS_MS = [500, 1_000, 2_000, 5_000, 10_000];
const TYPICAL_LOG_ENTRY_LENGTH = 200;
/** The key in session storage for the writes that this tab's previous page could not store. */
const CARRIED_WRITES_KEY = "unsaved";

/**
 * The writes that are not stored yet, as {text, failed} by key. A null text deletes the key. Reads
 * return these values as if they had been stored.
 */
const pending = new Map();
// The channel must be called "shelf", because tabs that run an earlier release use that name.
const otherTabs = new BroadcastChannel(storageName("shelf"));
let opening;
let reachable = true;
let retries = 0;
let retryTimer;
let evictedLogEntries = 0;
/** Once the reader has left this page, a promise that resolves if they come back to it. */
let readerReturns;

const isLog = (key) => key.startsWith("log/");
const failedKeys = () => [...pending].filter(([, write]) => write.failed).map(([key]) => key);
const isFull = (error) => error?.name === "QuotaExceededError";

function connect() {
  const forget = () => {
    opening?.then((db) => db.close()).catch(() => {});
    opening = undefined;
  };
  opening ??= new Promise((resolve, reject) => {
    const upgrade = (db) => db.createObjectStore(STORE);
    const options = { upgrade, blocking: forget, terminated: forget };
    openDB(storageName("campaigns"), undefined, options).then(resolve, reject);
    // Safari sometimes never answers a request to open a database.
    setTimeout(reject, OPEN_TIMEOUT_MS, new Error("Storage did not open."));
  });
  return opening;
}

function abort(transaction) {
  try {
    transaction?.abort();
  } catch {
    // The transaction has ended already.
  }
}

/**
 * Run `requests` in one transaction, and return its result. Either every request takes effect, or
 * this throws the error that is the likeliest cause of the failure.
 */
async function transact(mode, requests) {
  let transaction;
  try {
    transaction = (await connect()).transaction(STORE, mode);
  } catch (error) {
    opening = undefined;
    throw error;
  }
  const failure = transaction.done.then(
    () => undefined,
    (error) => transaction.error ?? error,
  );
  try {
    const result = await requests(transaction.store, transaction);
    if (!(await failure)) return result;
  } catch (error) {
    abort(transaction);
    if (!isFull(await failure)) throw error;
  }
  throw await failure;
}

function store(writes) {
  return transact("readwrite", (texts, transaction) => {
    // Only the transaction's end matters, and a promise for each request would slow the tap.
    const plain = unwrap(texts);
    for (const [key, { text }] of writes) {
      if (text === null) plain.delete(key);
      else plain.put(text, key);
    }
    transaction.commit();
  });
}

async function readEntries(texts, range, { keysOnly, last }) {
  const keys = (await texts.getAllKeys(range)).slice(-last);
  const wanted = keys.length && !keysOnly;
  const found = wanted ? await texts.getAll(IDBKeyRange.bound(keys[0], keys.at(-1))) : [];
  return keys.map((key, index) => [key, String(found[index] ?? "")]);
}

/**
 * Read the entries whose keys are at least `from` and less than `to`.
 *
 * Safari freezes a page that the reader leaves, and an unfinished read there would block the next
 * page's writes. So once the reader has left, a read is put off until they come back.
 */
async function readRange(from, to, options) {
  await readerReturns;
  let transaction;
  let wasGivenUp = false;
  const giveUp = () => {
    wasGivenUp = true;
    abort(transaction);
  };
  addEventListener("pagehide", giveUp);
  try {
    return await transact("readonly", (texts, started) => {
      if (wasGivenUp) throw new Error("The reader has left the page.");
      transaction = started;
      return readEntries(texts, IDBKeyRange.bound(from, to, false, true), options);
    });
  } catch (error) {
    if (wasGivenUp) return readRange(from, to, options);
    throw error;
  } finally {
    removeEventListener("pagehide", giveUp);
  }
}

/** Store these pending writes, and return the error if that fails. */
async function tryToStore(writes) {
  try {
    await store(writes);
  } catch (error) {
    for (const [, write] of writes) write.failed = true;
    return error;
  }
  for (const [key, write] of writes) if (pending.get(key) === write) pending.delete(key);
  otherTabs.postMessage("changed");
}

/**
 * Make room for these writes by moving the oldest log entries from storage into `pending`, where
 * they wait until there is room again. Return the writes that would put those entries back.
 */
async function makeRoom(writes) {
  const totalLength = writes.reduce((sum, [, { text }]) => sum + (text?.length ?? 0), 0);
  const wanted = Math.ceil((4 * totalLength) / TYPICAL_LOG_ENTRY_LENGTH) - evictedLogEntries;
  if (wanted <= 0) return [];
  const time = ([key]) => key.slice(key.lastIndexOf("/"));
  const entries = await readRange("log/", "log0", { last: 0 });
  const oldest = entries.sort((a, b) => (time(a) < time(b) ? -1 : 1)).slice(0, wanted);
  await store(oldest.map(([key]) => [key, { text: null }]));
  evictedLogEntries += oldest.length;
  const taken = oldest.filter(([key]) => !pending.has(key));
  for (const [key, text] of taken) pending.set(key, { text, failed: true });
  return taken.map(([key]) => [key, pending.get(key)]);
}

/** Store these writes. If storage is full, log entries are held back to make room for the rest. */
async function flush(writes) {
  // These are all the pending writes, except those that add log entries.
  const essential = () => [...pending].filter(([key, { text }]) => !isLog(key) || text === null);
  // After a failure, all the pending writes are stored together. A delete must never be stored
  // without the write that replaces it.
  const error = await tryToStore(failedKeys().length ? [...pending] : writes);
  if (error && essential().length && isFull(await tryToStore(essential()))) {
    const taken = await makeRoom(essential()).catch(() => []);
    // If the essential writes still fail, put the log entries back, as removing them did not help.
    if (taken.length && (await tryToStore(essential()))) await tryToStore(taken);
  }
  database.updateSaveStatus();
}

async function retry() {
  retryTimer = undefined;
  if (!reachable) await database.read("index/", { keysOnly: true });
  if (failedKeys().length) await flush([]);
  else database.updateSaveStatus();
}

/**
 * The site's storage. It dispatches "change" when another tab may have written, and "savestatus"
 * when `unsaved` or `logUnsaved` changes.
 */
class Database extends EventTarget {
  /**
   * The text that an import or a migration has unpacked, by key. `read` finds it under the prefix
   * "staged/", but it is kept only in memory.
   */
  staged = new Map();
  /** Whether storage cannot be read, or has refused a write to anything other than a log. */
  unsaved = false;
  /** Whether storage has refused a write to a log. */
  logUnsaved = false;
  #writing = Promise.resolve();

  /**
   * Return [rest of key, text] for each key under a prefix, in key order. The list also has a
   * property `whole`, which is false if storage could not be read.
   *
   * `before` keeps only the keys whose rest sorts before it, and `last` keeps only that many from
   * the end. With `keysOnly`, the stored texts are not read.
   */
  async read(prefix, { keysOnly = false, last = 0, before = "" } = {}) {
    const end = prefix + (before || "\uffff");
    const isStaged = prefix.startsWith("staged/");
    const waiting = isStaged ? this.staged : [...pending].map(([key, { text }]) => [key, text]);
    let found = new Map();
    if (!isStaged) {
      const wasReachable = reachable;
      try {
        found = new Map(
          await readRange(prefix, end, { keysOnly, last: last && last + pending.size }),
        );
        reachable = true;
      } catch {
        reachable = false;
      }
      if (wasReachable !== reachable) this.updateSaveStatus();
      if (!wasReachable && reachable) this.dispatchEvent(new CustomEvent("change"));
    }
    for (const [key, text] of waiting) if (key >= prefix && key < end) found.set(key, text);
    const keys = [...found.keys()].filter((key) => found.get(key) !== null).sort();
    const entries = keys.slice(-last).map((key) => [key.slice(prefix.length), found.get(key)]);
    return Object.assign(entries, { whole: isStaged || reachable });
  }

  /** Store [key, text] pairs in one transaction. A failed write is tried again until it works. */
  write(changes) {
    const writes = changes.map(([key, text]) => [key, { text }]);
    for (const [key, write] of writes) pending.set(key, write);
    const writing = flush(writes);
    this.#writing = this.#writing.then(() => writing);
    return writing;
  }

  /** Resolves once each write so far has been stored, or has failed its first attempt. */
  whenWritten() {
    return this.#writing;
  }

  /** Whether any key that matches has failed to be stored. */
  hasFailedToStore(pattern) {
    return failedKeys().some((key) => pattern.test(key));
  }

  /**
   * If any write has failed, put the pending writes in session storage for this tab's next page.
   * Return false if session storage refuses them too.
   */
  carryUnsaved() {
    if (!failedKeys().length) return true;
    const writes = [...pending].map(([key, { text }]) => [key, text]);
    return sessionStore.write(CARRIED_WRITES_KEY, JSON.stringify(writes));
  }

  /** Set `unsaved` and `logUnsaved`, and arrange another attempt if either is true. */
  updateSaveStatus() {
    const keys = failedKeys();
    const unsaved = !reachable || !keys.every(isLog);
    const logUnsaved = keys.some(isLog);
    if (unsaved || logUnsaved) {
      if (!retryTimer)
        retryTimer = setTimeout(retry, RETRY_DELAYS_MS[retries++] ?? RETRY_DELAYS_MS.at(-1));
    } else {
      retries = 0;
      evictedLogEntries = 0;
    }
    if (unsaved === this.unsaved && logUnsaved === this.logUnsaved) return;
    this.unsaved = unsaved;
    this.logUnsaved = logUnsaved;
    this.dispatchEvent(new Event("savestatus"));
  }
}

export const database = new Database();

/**
 * Take over the writes that this tab's previous page could not store, and try them again.
 * Until they are stored, reads return the carried values, as they do for any failed write.
 */
function takeCarriedWrites() {
  const carried = sessionStore.text(CARRIED_WRITES_KEY);
  if (!carried) return;
  sessionStore.write(CARRIED_WRITES_KEY, "");
  try {
    for (const [key, text] of JSON.parse(carried)) pending.set(key, { text, failed: true });
  } catch {
    return; // Damaged session storage must not stop the page.
  }
  flush([]);
}

takeCarriedWrites();
otherTabs.onmessage = ({ data }) =>
  database.dispatchEvent(new CustomEvent("change", { detail: { mayBeOnlyTab: data === "left" } }));
addEventListener("pageshow", ({ persisted }) => persisted && takeCarriedWrites());
addEventListener("pagehide", () => {
  readerReturns = new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
  database.carryUnsaved();
  if (failedKeys().length) flush([]);
  otherTabs.postMessage("left");
});
