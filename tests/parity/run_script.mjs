// Runs one Python script on MicroPython, beside the package's sources. Reads both as JSON.
import { readFileSync } from "node:fs";
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript/micropython.mjs";

const { files, script } = JSON.parse(readFileSync(0, "utf8"));
const python = await loadMicroPython();

for (const [path, source] of Object.entries(files)) {
  python.FS.mkdirTree(`/package/${path.slice(0, path.lastIndexOf("/"))}`);
  python.FS.writeFile(`/package/${path}`, source);
}
python.pyimport("sys").path.append("/package");
python.runPython(script.source);
const call = python.globals.get(script.function);
process.stdout.write(JSON.stringify(script.inputs.map((text) => call(text))));
