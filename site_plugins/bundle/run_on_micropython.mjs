// Runs one Python script on MicroPython, calls one of its functions with each input, and prints the
// results. micropython_check.py sends the job as JSON on standard input.
import { readFileSync } from "node:fs";
import { dirname } from "node:path/posix";

const { loader, files, source, functionName, inputs } = JSON.parse(readFileSync(0, "utf8"));
const { loadMicroPython } = await import(loader);
// What the script prints must not be mixed into the results.
const python = await loadMicroPython({ stdout: () => {} });

for (const [path, text] of Object.entries(files)) {
  python.FS.mkdirTree(dirname(`/package/${path}`));
  python.FS.writeFile(`/package/${path}`, text);
}
python.pyimport("sys").path.append("/package");
python.runPython(source);
const call = python.globals.get(functionName);
process.stdout.write(JSON.stringify(inputs.map((text) => call(text))));
