// Starts PyScript's MicroPython once, and loads each part of the package when a page needs it.
import { unpacked } from "./parts.js";
import { address, build } from "./site.js";

const UNUSED_PLUGINS = [
  "codemirror",
  "deprecations-manager",
  "donkey",
  "py-editor",
  "py-game",
  "py-terminal",
];

const COLLECT_AFTER_BYTES = 1_000_000;
const COLLECT_AFTER_MS = 120;

function append(tag, properties) {
  return document.body.appendChild(Object.assign(document.createElement(tag), properties));
}

async function startPyScript() {
  const downloads = window.jteamDownloads();
  const plugins = UNUSED_PLUGINS.map((name) => `!${name}`);
  // The list applies per script type: without a py-config PyScript would fetch them after all.
  for (const [type, config] of [
    ["mpy", { interpreter: address(build.micropython), plugins }],
    ["py", { plugins }],
  ]) {
    append(`${type}-config`, { hidden: true, textContent: JSON.stringify(config) });
  }
  const started = import(address(build.pyscript)).then(
    ({ hooks }) =>
      new Promise((resolve, reject) => {
        hooks.main.onReady.add(({ interpreter }) => {
          resolve(interpreter);
          // Left waiting, PyScript never unpacks its DOM library, which our package has no use for.
          return new Promise(() => {});
        });
        addEventListener("unhandledrejection", (event) => {
          // PyScript opens a database that we never use, which fails where storage is blocked.
          if (event.reason instanceof DOMException || event.reason instanceof Event)
            event.preventDefault();
          else reject(event.reason);
        });
        append("script", { type: "mpy" });
      }),
  );
  // A failed download ends the wait. Success proves nothing: older browsers do not report it.
  return Promise.race([started, downloads.then(() => started)]);
}

async function download(part) {
  const response = await fetch(address(build.parts[part]));
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  return unpacked(new Uint8Array(await response.arrayBuffer()));
}

export class Python {
  #interpreter;
  #handle;
  #more;
  #gc;
  #collecting;
  #loading = new Map();
  #loaded = new Set();

  has(parts) {
    return parts.every((part) => this.#loaded.has(part));
  }

  load(parts) {
    this.#interpreter ??= startPyScript();
    for (const part of parts) {
      if (!this.#loading.has(part)) this.#loading.set(part, this.#install(part));
    }
    return Promise.all(parts.map((part) => this.#loading.get(part)));
  }

  async #install(part) {
    try {
      const [{ FS }, files] = await Promise.all([this.#interpreter, download(part)]);
      const paths = Object.keys(files);
      for (const folder of new Set(paths.map((path) => path.slice(0, path.lastIndexOf("/"))))) {
        FS.mkdirTree(`/lib/${folder}`);
      }
      for (const path of paths) FS.writeFile(`/lib/${path}`, files[path]);
      const interpreter = await this.#interpreter;
      if (part === "core") {
        this.#gc = interpreter.pyimport("gc");
        // Nothing is collected until the page is live.
        this.#gc.threshold(COLLECT_AFTER_BYTES * 16);
        const app = interpreter.pyimport("jteam.app");
        [this.#handle, this.#more] = [app.handle, app.more];
      }
      this.#loaded.add(part);
    } catch (error) {
      this.#loading.delete(part);
      throw error;
    }
  }

  /** Left alone, MicroPython collects garbage at the start of each call, as the reader waits. */
  #collectSoon() {
    this.#collecting ??= setTimeout(() => {
      this.#collecting = undefined;
      this.#gc.threshold(COLLECT_AFTER_BYTES);
      this.#gc.collect();
      this.#gc.isenabled(); // collect() only asks; the work is done as the next call begins
    }, COLLECT_AFTER_MS);
  }

  /** An event in, and the text of the reply out. */
  exchange(event) {
    this.#collectSoon();
    // Half of a surrogate pair has no UTF-8 form, and MicroPython would keep it as broken bytes.
    const text = JSON.stringify(event).replace(/\\\\|\\ud[89a-f]../g, (found) =>
      found.length > 2 ? "\ufffd" : found,
    );
    // MicroPython cannot take one string larger than its whole heap, which starts at 1 MB.
    let reply = this.#handle(...text.match(/.{1,100000}/gsu));
    while (reply.endsWith("\n")) reply += this.#more();
    return reply;
  }

  /** Whether a reload would now get further. A browser remembers a module that failed to load. */
  reachable() {
    return fetch(address(build.micropython), { cache: "no-cache" }).then(
      (response) => response.ok,
      () => false,
    );
  }
}
