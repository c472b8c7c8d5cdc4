// Finds campaigns that this browser stores for another path on the same origin.
// They are left behind when a site moves, as it does when its repository is renamed.
import { openDB } from "idb";
import { build, root } from "../start/site-url-and-build-info.js";
import { isLogEntry } from "../transfer/content-hash-keys.js";
import { format1Scripts, parseFormat1Log } from "./read-format-1-saves.js";
import { localStoreAt, parseJson } from "./web-storage.js";

const DATABASE_NAME = /^jteam:(\/.*):campaigns$/;
const FORMAT_1_SAVE = /^jteam:(\/.*):save$/;

const pathsIn = (names, pattern) =>
  names.map((name) => name.match(pattern)?.[1]).filter((path) => path && path !== root.pathname);

/**
 * Open another path's database, and call `use` with a function that reads from it. That function
 * takes a prefix, and returns [rest of key, text] for each key under the prefix.
 */
async function withDatabaseAt(path, use) {
  const connection = await openDB(`jteam:${path}:campaigns`);
  try {
    return await use(async (prefix) => {
      const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
      const { store } = connection.transaction("texts");
      const [keys, texts] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
      return keys.map((key, index) => [key.slice(prefix.length), texts[index]]);
    });
  } finally {
    connection.close();
  }
}

/** Return the name of each campaign that has not been deleted, by id. */
async function namesIn(read) {
  const deleted = new Map(await read("index/bin/"));
  const kept = (await read("index/about/")).filter(([id]) => !deleted.has(id));
  return Object.fromEntries(
    kept.map(([id, text]) => [id, String(parseJson(text).value?.name ?? id)]),
  );
}

const databasePaths = async () =>
  pathsIn(
    (await indexedDB.databases()).map(({ name }) => name),
    DATABASE_NAME,
  );

async function find() {
  const paths = await databasePaths();
  const found = [];
  for (const path of paths) found.push({ path, campaigns: await withDatabaseAt(path, namesIn) });
  // If a path has a database, its format 1 save has already been imported into that database.
  for (const path of pathsIn(Object.keys(localStorage), FORMAT_1_SAVE)) {
    if (!paths.includes(path)) found.push({ path, campaigns: { old: "An earlier save" } });
  }
  return found;
}

let search;

export const otherPaths = {
  /** A list of {path, campaigns}, once `look` has found any. */
  found: undefined,

  /**
   * Search storage, and resolve to whether any other path was found. Only the first call searches,
   * and later calls resolve to false. If storage is blocked, nothing is found.
   */
  async look() {
    if (search) return false;
    search = find().catch(() => []);
    const found = await search;
    if (found.length) this.found = found;
    return found.length > 0;
  },
};

async function backupIn(read) {
  const values = async (prefix) =>
    (await read(prefix)).map(([, text]) => parseJson(text).value ?? text);
  const campaigns = [];
  for (const id of Object.keys(await namesIn(read))) {
    const log = (await values(`log/${id}/`)).filter(isLogEntry);
    // Two tabs that wrote at once have left two documents, and an import merges them.
    for (const save of await values(`live/${id}/save/`)) campaigns.push({ save, log });
  }
  const scripts = (await values("script/")).map(({ name, text }) => ({ name, text }));
  return { campaigns, scripts };
}

function backupOfFormat1(path) {
  const store = localStoreAt(path);
  const save = store.text("save");
  const log = parseFormat1Log(store.text("log") ?? "").filter(isLogEntry);
  return {
    campaigns: [{ save: parseJson(save).value ?? save, log }],
    scripts: format1Scripts(store),
  };
}

/** Return the text of a backup of all that is stored for another path. */
export async function backupFrom(path) {
  const hasDatabase = (await databasePaths()).includes(path);
  const parts = hasDatabase ? await withDatabaseAt(path, backupIn) : backupOfFormat1(path);
  return JSON.stringify({ ...build.storageFormat.header, ...parts });
}
