// The workbench's scripts. Each is keyed by its name and its text, and an edit deletes only the
// key that it started from. So two tabs, or a backup, can add a version but never overwrite one.

import { format1Scripts } from "../storage/read-format-1-saves.js";
import { localStore } from "../storage/web-storage.js";
import { fingerprint } from "../transfer/content-hash-keys.js";

export const scriptKey = ({ name, text }) => `script/${name}/${fingerprint(text)}`;

/**
 * Return the [key, text] under which a script is stored. `since` is the time of this version's
 * first edit, and is used to sort the versions.
 */
export const scriptEntry = ({ name, text, since = Date.now() }) => [
  scriptKey({ name, text }),
  JSON.stringify({ name, text, since }),
];

export const isScript = (script) =>
  typeof script?.text === "string" &&
  typeof script.name === "string" &&
  /^[^/|]{1,100}$/.test(script.name);

/**
 * Import the scripts that format 1 keeps in local storage. A script whose text has not been
 * imported before is added as a new version.
 */
async function importFormat1Scripts(database) {
  const seen = new Map(await database.read("old/script/"));
  const writes = format1Scripts(localStore).flatMap((script) => {
    const { name } = script;
    const [key, text] = scriptEntry(script);
    return seen.get(name) === key
      ? []
      : [
          [key, text],
          [`old/script/${name}`, key],
        ];
  });
  if (writes.length) await database.write(writes);
}

function parseScript([, text]) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Return every script, oldest first. */
export async function allScripts(database) {
  await importFormat1Scripts(database);
  const found = (await database.read("script/")).map(parseScript).filter(isScript);
  return found.sort((a, b) => a.since - b.since);
}
