// Runs `jteam.app` on an interpreter that the site ships, through the shell's own protocol.
// The first line of input says what to load. Each later line is a tab's number, a space and an
// event, and is answered with one line: the reply's text as a JSON string.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { exchange } from "../../site_plugins/web/python/message-encoding.js";
import { unpack } from "../../site_plugins/web/python/unpack-bundle.js";

/** The same as the shell's own threshold. */
const THRESHOLD_BYTES = 2_000_000;

const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
const { loader, files, bundles, calculators } = JSON.parse((await lines.next()).value);
const { loadMicroPython, loadPyodide } = await import(pathToFileURL(loader));
const python = await (loadMicroPython ?? loadPyodide)();

for (const bundle of bundles) Object.assign(files, unpack(readFileSync(bundle)));
for (const [path, source] of Object.entries(files)) {
  python.FS.mkdirTree(`/package/${path.slice(0, path.lastIndexOf("/"))}`);
  python.FS.writeFile(`/package/${path}`, source);
}
python.pyimport("sys").path.append("/package");
const app = python.pyimport("jteam.app");
// Left to itself, MicroPython collects garbage after almost every event, which is slow.
if (loadMicroPython) python.pyimport("gc").threshold(THRESHOLD_BYTES);

const tabs = new Map();
for await (const line of lines) {
  const tab = line.slice(0, line.indexOf(" "));
  if (!tabs.has(tab)) tabs.set(tab, app.App(calculators));
  const event = JSON.stringify(JSON.parse(line.slice(tab.length)));
  process.stdout.write(`${JSON.stringify(exchange(tabs.get(tab), event))}\n`);
}
