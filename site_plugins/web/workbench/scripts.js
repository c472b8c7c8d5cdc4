// The workbench's scripts. Each is keyed by its name and its text, and an edit deletes only the
// key that it started from. So two tabs, or a backup, can add a version but never overwrite one.

import { device } from "../storage/web-storage.js";
import { fingerprint } from "../transfer/keys.js";

export const keyOf = ({ name, text }) => `script/${name}/${fingerprint(text)}`;

/** `since` is when this line of edits began. It orders the versions of one name. */
export const stored = ({ name, text, since = Date.now() }) => [
  keyOf({ name, text }),
  JSON.stringify({ name, text, since }),
];

export const isScript = (script) =>
  typeof script?.text === "string" &&
  typeof script.name === "string" &&
  /^[^/|]{1,100}$/.test(script.name);

/** Format 1 keeps them in local storage. A text that has not been seen is added as a version. */
async function bringInOld(shelf) {
  const seen = new Map(await shelf.read("old/script/"));
  const writes = device.keys("script:").flatMap((name) => {
    const [key, text] = stored({ name, text: device.text(`script:${name}`) });
    return seen.get(name) === key
      ? []
      : [
          [key, text],
          [`old/script/${name}`, key],
        ];
  });
  if (writes.length) await shelf.write(writes);
}

function read([, text]) {
  try {
    return JSON.parse(text);
  } catch {}
}

/** Every script, oldest first. */
export async function allScripts(shelf) {
  await bringInOld(shelf);
  const found = (await shelf.read("script/")).map(read).filter(isScript);
  return found.sort((a, b) => a.since - b.since);
}
