// Makes and unpacks backups, without passing their large contents through Python.

import { build } from "../start/site-url-and-build-info.js";
import { localStore, parseJson, sizeProblem } from "../storage/web-storage.js";
import { allScripts, isScript, scriptEntry, scriptKey } from "../workbench/saved-scripts.js";
import { isLogEntry, keyedLogEntries } from "./content-hash-keys.js";
import { holdsLink, linkIn } from "./share-link-encoding.js";

const STAGED_PREFIX = "staged/in/";
const LOG_ENTRIES_PER_TRIM = 200;

/** Return JSON in plain ASCII, which survives any editor. */
const asciiJson = (value) =>
  JSON.stringify(value).replace(
    /[\x7f-\uffff]/g,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/** If all storage is blocked, nothing was ever stored, so a failed read misses nothing. */
const isStorageBlocked = () => localStore.text("save") === undefined;

/** Return a campaign as a backup holds it, or nothing if its save cannot be read. */
async function readCampaign(id, read) {
  const [[[, save] = []], entries] = await Promise.all([
    read(`live/${id}/save/`, { last: 1 }),
    read(`log/${id}/`, { last: build.limits.logEntries }),
  ]);
  if (save === undefined) return undefined;
  const log = entries.map(([, text]) => parseJson(text).value).filter(isLogEntry);
  return { save: parseJson(save).value ?? save, log };
}

/**
 * Make a backup, and return {outcome, text, leftOut}. A backup of a single campaign leaves out its
 * oldest log entries if it would be too large, and `leftOut` counts those. The outcome is:
 *
 * - "made" if all went well;
 * - "incomplete" if storage could not be read, so the file may have only the changes that this tab
 *   has not yet stored;
 * - "large" if the file would be too large to import, so none was made;
 * - "unread" if a campaign that the file needs could not be read, so none was made.
 */
export async function makeBackup({ campaigns: ids, scripts: withScripts }, database) {
  let isWhole = true;
  const read = async (prefix, options) => {
    const entries = await database.read(prefix, options);
    isWhole &&= entries.whole || isStorageBlocked();
    return entries;
  };
  // The reads run together, because each must wait for a timeout if storage never answers.
  const [storedScripts, ...found] = await Promise.all([
    withScripts ? allScripts({ read, write: (changes) => database.write(changes) }) : [],
    ...ids.map((id) => readCampaign(id, read)),
  ]);
  const campaigns = found.filter(Boolean);
  // The open campaign is the last in the list, and a file without it would be of no use.
  const isUsable = isWhole ? campaigns.length === ids.length : Boolean(found.at(-1));
  if (!isUsable) return { outcome: "unread", leftOut: 0 };
  const outcome = isWhole ? "made" : "incomplete";
  const scripts = storedScripts.map(({ name, text }) => ({ name, text }));
  for (let leftOut = 0; ; leftOut += campaigns[0].log.splice(0, LOG_ENTRIES_PER_TRIM).length) {
    const text = asciiJson({ ...build.storageFormat.header, campaigns, scripts });
    if (text.length <= build.limits.importBytes) return { outcome, text, leftOut };
    if (campaigns.length !== 1 || !campaigns[0].log.length) return { outcome: "large", leftOut };
  }
}

/** Return {value} or {problem} for the JSON in a text, ignoring any chat message around it. */
function dataIn(text) {
  if (!text.trim()) return { problem: "empty" };
  const start = text.indexOf("{");
  if (start < 0) return { problem: "foreign" };
  try {
    return { value: JSON.parse(text.slice(start, text.lastIndexOf("}") + 1)) };
  } catch {
    if (/^{\s*[“”]/.test(text.slice(start))) return { problem: "quotes" };
    return { problem: /^{\s*("|$)/.test(text.slice(start)) ? "broken" : "foreign" };
  }
}

async function contentOf(blob) {
  if (blob.size > build.limits.importBytes) return { problem: "large" };
  let text;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(await blob.arrayBuffer());
  } catch {
    return { problem: "encoding" };
  }
  const isLink = holdsLink(text) && !text.includes('"format"');
  return { ...(isLink ? await linkIn(text) : dataIn(text)), isLink };
}

function problemWith(campaigns, scripts) {
  if (!Array.isArray(campaigns) || !campaigns.every((each) => each?.save)) return "foreign";
  if (campaigns.length > 2 * build.limits.campaigns) return "crowded";
  if (!Array.isArray(scripts) || !scripts.every(isScript)) return "scripts";
  for (const { save, log = [] } of campaigns) {
    if (!Array.isArray(log) || !log.every(isLogEntry)) return "log";
    const problem = (typeof save !== "string" && sizeProblem(save)) || sizeProblem(log);
    if (problem) return problem;
    if (JSON.stringify(save).length > 2 * build.limits.saveBytes) return "crowded";
  }
}

/**
 * The scripts in the staged import that this device lacks. The `fresh` ones have new names, and the
 * `others` are different versions of scripts that are already here.
 */
let stagedScripts = { fresh: [], others: [] };

/** Forget the import that was staged. */
export function discardStagedImport(database) {
  for (const key of database.staged.keys())
    if (key.startsWith(STAGED_PREFIX)) database.staged.delete(key);
}

/**
 * Unpack a file, pasted text or a link into `database.staged`, where Python can read it. Return the
 * event's `staged` field, which `UnpackedImport` describes in Python.
 */
export async function stageImport(blob, database) {
  discardStagedImport(database);
  const { value, problem, isLink = false } = await contentOf(blob);
  const refused = (why) => ({ header: { problem: why }, is_link: isLink });
  if (problem || value?.constructor !== Object) return refused(problem ?? "foreign");
  // A format 1 backup, like a link, is a single save that has its log as one of its fields.
  const { log, ...save } = value;
  const { format, version, campaigns = [{ save, log }], scripts = [] } = value;
  const header = { value: { format: String(format).slice(0, 20), version: Number(version) || 0 } };
  if (version > build.storageFormat.header.version) return { header, is_link: isLink };
  const contentProblem = problemWith(campaigns, scripts);
  if (contentProblem) return refused(contentProblem);

  for (const [number, each] of campaigns.entries()) {
    const text = typeof each.save === "string" ? each.save : JSON.stringify(each.save);
    database.staged.set(`${STAGED_PREFIX}${number}/save`, text);
    for (const [key, entry] of keyedLogEntries(each.log ?? [])) {
      database.staged.set(`${STAGED_PREFIX}${number}/log/${key}`, entry);
    }
  }
  const ownScripts = await allScripts(database);
  const lacking = scripts.filter(
    (script) => !ownScripts.some((own) => scriptKey(own) === scriptKey(script)),
  );
  const isTaken = ({ name }) => ownScripts.some((own) => own.name === name);
  stagedScripts = {
    fresh: lacking.filter((script) => !isTaken(script)),
    others: lacking.filter(isTaken),
  };
  const others = [...new Set(stagedScripts.others.map(({ name }) => name))];
  return {
    header,
    is_link: isLink,
    count: campaigns.length,
    under: STAGED_PREFIX,
    new_scripts: stagedScripts.fresh.length,
    other_scripts: others,
  };
}

/** Store every staged script that has a new name, and the other versions listed in `names`. */
export function storeStagedScripts(names, database) {
  const taken = [
    ...stagedScripts.fresh,
    ...stagedScripts.others.filter(({ name }) => names.includes(name)),
  ];
  const now = Date.now();
  return database.write(
    taken.map((script, index) => scriptEntry({ ...script, since: now + index })),
  );
}
