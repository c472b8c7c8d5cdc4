// Starts PyScript's MicroPython once, and loads each bundle of the package when a page needs it.
import "../storage/broadcast-channel-fallback.js";
import { loadPlayStylesheet } from "../page/play-stylesheet.js";
import { address, build } from "../start/site-url-and-build-info.js";
import { GarbageCollector } from "./garbage-collector.js";
import { ImportableFiles } from "./importable-files.js";
import { exchange } from "./message-encoding.js";
import { unpack } from "./unpack-bundle.js";

const UNUSED_PLUGINS = [
  "codemirror",
  "deprecations-manager",
  "donkey",
  "py-editor",
  "py-game",
  "py-terminal",
];

const START_TIMEOUT_MS = 30_000;

/** Resolve in a later task. This uses a message, as a browser slows timers in a hidden tab. */
function nextTask() {
  return new Promise((resolve) => {
    const channel = new MessageChannel();
    channel.port1.onmessage = resolve;
    channel.port2.postMessage("");
  });
}

function append(tag, properties) {
  return document.body.appendChild(Object.assign(document.createElement(tag), properties));
}

/** Run pyscript_entry_point.py in PyScript, after `prepare(interpreter)`. Resolves to the app. */
async function runPyScript(prepare) {
  if (document.documentElement.dataset.lacks) throw new Error("There is no WebAssembly.");
  const downloads = window.jteamDownloads();
  const plugins = UNUSED_PLUGINS.map((name) => `!${name}`);
  // Each script type has its own list of plugins. We run only "mpy" scripts, but without a
  // py-config PyScript would still fetch the unused plugins.
  for (const [type, config] of [
    ["mpy", { interpreter: address(build.micropython), plugins }],
    ["py", { plugins }],
  ]) {
    append(`${type}-config`, { hidden: true, textContent: JSON.stringify(config) });
  }
  const { hooks } = await import(address(build.pyscript));
  return new Promise((resolve, reject) => {
    window.jteamCalculators = JSON.stringify(build.calculators);
    window.jteamRulings = build.rulings;
    window.jteamStarted = (handle, more) => resolve({ handle, more });
    hooks.main.onReady.add(({ interpreter }) => prepare(interpreter).catch(reject));
    const script = append("script", { type: "mpy", textContent: build.pageScript });
    // PyScript only logs a script's error, and says nothing if its interpreter cannot start.
    const giveUp = () => reject(new Error("Python did not start."));
    script.addEventListener("mpy:done", giveUp);
    // The download does not fail if the wasm file is missing or damaged. The interpreter throws
    // this error instead, when it tries to start.
    addEventListener("unhandledrejection", ({ reason }) => {
      if (reason instanceof WebAssembly.RuntimeError) reject(reason);
    });
    downloads.then(() => setTimeout(giveUp, START_TIMEOUT_MS), reject);
  });
}

/** What play draws must be styled from the moment that it appears. */
async function loadStylesFor(bundle) {
  if (bundle !== build.playBundle || !build.playStylesheet) return;
  await loadPlayStylesheet(address(build.playStylesheet));
}

export class Python {
  #starting;
  #interpreter;
  #files = new ImportableFiles();
  #app;
  #garbageCollector;
  /** Every bundle that has been asked for, whether or not it came. */
  #requested = new Set();
  #downloaded = new Set();
  /** A promise for each bundle that is loaded or on its way. */
  #loading = new Map();
  #loaded = new Set();

  has(bundles) {
    return bundles.every((bundle) => this.#loaded.has(bundle));
  }

  /**
   * Start Python if need be, and load these bundles. A bundle that failed before is tried again,
   * but if Python itself failed to start, only a reload will help.
   */
  load(bundles) {
    this.#starting ??= this.#start();
    for (const bundle of bundles) {
      if (!this.#loading.has(bundle)) this.#loading.set(bundle, this.#install(bundle));
    }
    return Promise.all([this.#starting, ...bundles.map((bundle) => this.#loading.get(bundle))]);
  }

  async #start() {
    const downloads = Promise.all(build.firstBundles.map((bundle) => this.#download(bundle)));
    for (const bundle of build.firstBundles) this.#loading.set(bundle, downloads);
    this.#app = await runPyScript(async (interpreter) => {
      this.#interpreter = interpreter;
      this.#garbageCollector = new GarbageCollector(interpreter);
      await downloads;
      this.#files.mountIn(interpreter);
    });
    for (const bundle of build.firstBundles) this.#loaded.add(bundle);
  }

  async #install(bundle) {
    try {
      await Promise.all([this.#download(bundle), loadStylesFor(bundle), this.#starting]);
      this.#loaded.add(bundle);
    } catch (error) {
      this.#loading.delete(bundle);
      throw error;
    }
  }

  async #download(bundle) {
    if (this.#downloaded.has(bundle)) return;
    // A second attempt must get past any bad copy that the browser has cached.
    const cache = this.#requested.has(bundle) ? "reload" : "default";
    this.#requested.add(bundle);
    const response = await fetch(address(build.bundles[bundle]), { cache });
    if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
    this.#files.add(unpack(new Uint8Array(await response.arrayBuffer())));
    this.#downloaded.add(bundle);
  }

  /**
   * Import one module in each task, so that taps are handled in between. Stop at `shouldStop()`.
   */
  async importGradually(modules, shouldStop) {
    for (const module of modules) {
      if (shouldStop()) return;
      await nextTask();
      this.#files.mountIn(this.#interpreter);
      this.#interpreter.pyimport(module);
    }
  }

  /** Send an event to the app, and return its reply as JSON. */
  exchange(event) {
    this.#files.mountIn(this.#interpreter);
    this.#garbageCollector.collectSoon();
    return exchange(this.#app, JSON.stringify(event));
  }

  /**
   * Whether the runtime and these bundles can now be downloaded, so that a reload is worth trying.
   * It takes a reload because a browser remembers a module that failed to load. Asking also
   * replaces any "not found" that the browser has cached for these files.
   */
  async isReachable(bundles) {
    const paths = new Set([...build.runtime, ...bundles.map((bundle) => build.bundles[bundle])]);
    const isThere = async (path) => {
      const response = await fetch(address(path), { cache: "no-cache" });
      await response.arrayBuffer();
      return response.ok;
    };
    const found = await Promise.all([...paths].map((path) => isThere(path).catch(() => false)));
    return found.every(Boolean);
  }
}
