// Runs the shell's messaging and storage under Node, with a fresh copy of them for each tab.
//
// Each line of input is a command, [tab, name, ...arguments]. While it runs, the shell may call the
// test with a line [name, ...arguments], and waits for a line in reply. "done" or "failed" ends it.
import { readSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { browserGlobals } from "./fake-browser.js";

const fileBeside = (name) => fileURLToPath(new URL(name, import.meta.url));
const inputBuffer = Buffer.alloc(2 ** 16);

/** The test waits for an answer to each line, so a read never holds part of the next line. */
function readLine() {
  const pieces = [];
  while (!pieces.at(-1)?.endsWith("\n")) {
    const length = readSync(0, inputBuffer);
    if (!length) process.exit();
    pieces.push(inputBuffer.toString("ascii", 0, length));
  }
  return JSON.parse(pieces.join(""));
}

const writeLine = (...message) => writeFileSync(1, `${JSON.stringify(message)}\n`);

function callTest(name, ...given) {
  writeLine(name, ...given);
  const { result, error } = readLine();
  if (error) throw Object.assign(new Error(error), { name: error });
  return result;
}

/** Return a function that takes a tab's globals, runs the shell's modules, and returns `commands`. */
async function compileShell() {
  const withoutPage = {
    name: "without-page",
    setup: (bundler) =>
      bundler.onResolve({ filter: /announce-copy-and-scroll/ }, () => ({
        path: fileBeside("fake-page.js"),
      })),
  };
  const { outputFiles } = await build({
    entryPoints: [fileBeside("commands.js")],
    bundle: true,
    write: false,
    globalName: "commands",
    alias: { idb: fileBeside("fake-idb.js") },
    define: { "import.meta.url": '"https://example.org/jteam/assets/jteam/main.js"' },
    plugins: [withoutPage],
  });
  // The function's parameters shadow the globals, so that each tab has its own.
  const names = Object.keys(browserGlobals(callTest)).join();
  return new Function(`{${names}}`, `${outputFiles[0].text}; return commands;`);
}

globalThis.JTEAM_BUILD = JSON.parse(process.argv[2]);
const startShell = await compileShell();
const tabs = new Map();

while (true) {
  const [tab, name, ...given] = readLine();
  try {
    if (name === "load") tabs.set(tab, startShell(browserGlobals(callTest)));
    await tabs.get(tab)[name](...given);
    writeLine("done");
  } catch (error) {
    writeLine("failed", error.stack);
  }
}
