// Runs `jteam.app` on an interpreter that the site ships, through the shell's own protocol.
// The first line of input says what to load. Each later line is a tab's number, a space and an
// event, and is answered with one line: the reply's text as a JSON string.
import { readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { THRESHOLD_BYTES } from "../../site_plugins/web/python/garbage-collector.js";
import { ImportableFiles } from "../../site_plugins/web/python/importable-files.js";
import { exchange } from "../../site_plugins/web/python/message-encoding.js";
import { unpack } from "../../site_plugins/web/python/unpack-bundle.js";

const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
const { loader, files, bundles, calculators } = JSON.parse((await lines.next()).value);
const { loadMicroPython, loadPyodide } = await import(pathToFileURL(loader));
const python = await (loadMicroPython ?? loadPyodide)();

/** As on a page, the app is imported from one image, which is then replaced by a larger one. */
function importFromBundles() {
  const importable = new ImportableFiles();
  const mount = (paths) => {
    for (const path of paths) importable.add(unpack(readFileSync(path)));
    importable.mountIn(python);
  };
  // Left to itself, MicroPython collects garbage after almost every event, which is slow.
  python.pyimport("gc").threshold(THRESHOLD_BYTES);
  mount(bundles.filter((path) => basename(path).startsWith("book.")));
  const app = python.pyimport("jteam.app");
  mount(bundles);
  return app;
}

function importFromSources() {
  for (const [path, source] of Object.entries(files)) {
    python.FS.mkdirTree(dirname(`/package/${path}`));
    python.FS.writeFile(`/package/${path}`, source);
  }
  python.pyimport("sys").path.append("/package");
  return python.pyimport("jteam.app");
}

const app = loadMicroPython ? importFromBundles() : importFromSources();

const tabs = new Map();
for await (const line of lines) {
  const tab = line.slice(0, line.indexOf(" "));
  if (!tabs.has(tab)) tabs.set(tab, app.App(calculators));
  const event = JSON.stringify(JSON.parse(line.slice(tab.length)));
  process.stdout.write(`${JSON.stringify(exchange(tabs.get(tab), event))}\n`);
}
