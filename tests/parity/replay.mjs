// Replays events on an interpreter that the site ships. Reads a job as JSON, and prints the replies.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { unpacked } from "../../site_plugins/shell/parts.js";

const { loader, files, parts, sessions } = JSON.parse(readFileSync(0, "utf8"));
const { loadMicroPython, loadPyodide } = await import(pathToFileURL(loader));
const python = await (loadMicroPython ?? loadPyodide)();

for (const part of parts) Object.assign(files, unpacked(readFileSync(part)));
for (const [path, source] of Object.entries(files)) {
  python.FS.mkdirTree(`/package/${path.slice(0, path.lastIndexOf("/"))}`);
  python.FS.writeFile(`/package/${path}`, source);
}
python.pyimport("sys").path.append("/package");
const app = python.pyimport("jteam.app");

const replies = sessions.map((events) => {
  const { handle } = app.App();
  return events.map((event) => handle(event));
});
process.stdout.write(JSON.stringify(replies));
