// The workbench page: PyScript's editor, the reader's scripts, and a run's output.

import { address, build, storageName } from "../start/site-url-and-build-info.js";
import { Runner } from "./pyodide-worker-client.js";
import { ScriptPicker } from "./script-picker.js";

const EDITOR_STYLE = `
  .cm-editor { background: #fffdf7; color: #1b1714; font-size: 16px; max-height: max(14em, 48vh); }
  .cm-editor .cm-scroller { overflow: hidden auto; }
  .cm-editor .cm-content { flex-shrink: 1; min-height: 12em; white-space: pre-wrap; overflow-wrap: anywhere; }
  .cm-editor .cm-gutters { color: #555; }
  .cm-editor .cm-foldGutter { display: none !important; }
  .cm-editor.cm-focused { outline: 3px solid #27508a; }`;

/**
 * Download files into the cache that the service worker uses offline. `progress` is called with the
 * size in bytes of each chunk.
 */
async function downloadToCache(paths, progress = () => {}, signal = undefined) {
  const cache = await window.caches?.open(storageName("on-demand")).catch(() => undefined);
  await Promise.all(
    paths.map(async (path) => {
      if (await cache?.match(address(path), { ignoreVary: true })) return;
      const response = await fetch(address(path), { signal });
      if (!response.ok) throw new Error(`${path} answered ${response.status}`);
      const caching = cache?.put(address(path), response.clone()).catch(() => {});
      await response.body.pipeTo(new WritableStream({ write: (chunk) => progress(chunk.length) }));
      await caching;
    }),
  );
}

async function isCached(paths) {
  const found = await Promise.all(
    paths.map((path) => window.caches?.match(address(path), { ignoreVary: true }).catch(() => {})),
  );
  return found.every(Boolean);
}

/** Start a new editor for each script, so that Ctrl+Z cannot reach what was there before. */
async function startEditor(holder, text, { edited, run }) {
  const script = Object.assign(document.createElement("script"), {
    type: "py-editor",
    textContent: text,
  });
  // The editor's own buttons are hidden. Giving them text replaces their default icons, whose
  // styles our security policy forbids.
  Object.assign(script.dataset, { run: "Run", stop: "Stop" });
  const placeholder = Object.assign(document.createElement("pre"), { textContent: text });
  const place = document.createElement("div");
  const ready = new Promise((resolve) => script.addEventListener("py-editor", resolve));
  place.append(placeholder, script);
  holder.replaceChildren(place);
  const focused = document.activeElement;
  const top = scrollY;
  await import(address(build.editor[0]));
  await ready;
  // The editor strips any common indent from its first text, so put the exact text back.
  if (script.code !== text.trim()) script.code = text;
  // Returning false keeps the editor from starting its own worker, which could reach into the page.
  script.handleEvent = () => {
    run();
    return false;
  };

  const shadow = place.querySelector(".py-editor-input > div").shadowRoot;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(EDITOR_STYLE);
  shadow.adoptedStyleSheets = [...shadow.adoptedStyleSheets, sheet];
  const content = shadow.querySelector(".cm-content");
  content.tabIndex = 0;
  content.setAttribute("aria-label", "Python script");
  place.querySelector(".py-editor-input").removeAttribute("aria-label");
  placeholder.remove();
  // The editor takes the focus as it starts, which would raise a phone's keyboard.
  content.blur();
  focused?.focus({ preventScroll: true });
  scrollTo(0, top);

  let known = script.code;
  new MutationObserver(() => {
    if (script.code === known || !place.isConnected) return;
    known = script.code;
    edited(known);
  }).observe(content, { subtree: true, childList: true, characterData: true });
  return script;
}

export async function openWorkbench(root, { page, database, speak, download }) {
  const part = (name) => root.querySelector(`[data-workbench=${name}]`);
  const [status, progress, output] = ["status", "progress", "output"].map(part);
  const showStatus = (text) => {
    status.textContent = text;
    speak(text);
  };

  if (!window.WebAssembly)
    return showStatus("The workbench needs WebAssembly, which is turned off.");

  let editor;
  const scripts = new ScriptPicker(part("picker"), database, (text) => {
    editor = startEditor(part("editor"), text, { edited: (code) => scripts.edit(code), run });
  });
  try {
    await downloadToCache(build.editor);
    await scripts.open(page);
    await editor;
  } catch {
    return showStatus(
      "The editor could not load. It needs a connection the first time: reload to try again.",
    );
  }

  const runner = new Runner((message) => {
    if (message.running) showStatus("Running…");
    if (message.text)
      (output.firstChild ?? output.appendChild(new Text())).appendData(message.text);
    if (message.chart) page.act({ widget: "script", action: "show", arguments: [message.chart] });
  });
  const megabytes = (build.download / 1e6).toFixed(1);
  if (!(await isCached(build.files)))
    part("run").textContent = `Download Python (${megabytes} MB) and run`;
  else part("run").textContent = "Run";

  /** The run that is under way, if there is one. */
  let running;

  function clear() {
    output.textContent = status.textContent = "";
    page.act({ widget: "script", action: "clear" });
  }

  async function run() {
    if (running) return;
    running = new AbortController();
    const { signal } = running;
    clear();
    try {
      if (!runner.started) await fetchPython(signal);
      signal.throwIfAborted();
      if (!runner.started) showStatus("Starting Python…");
      const ending = await runner.run(scripts.text);
      if (!signal.aborted) showStatus(ending);
    } catch {
      if (signal.aborted) return;
      runner.stop();
      showStatus("Python could not load. Check the connection and run again.");
    }
    if (!signal.aborted) endRun();
  }

  function endRun() {
    running = undefined;
    progress.hidden = true;
  }

  function stop() {
    if (!running) return;
    running.abort();
    runner.stop();
    endRun();
    showStatus("Stopped.");
  }

  async function fetchPython(signal) {
    if ((await isCached(build.files)) || signal.aborted) return;
    showStatus(`Downloading Python (${megabytes} MB)…`);
    Object.assign(progress, { hidden: false, max: build.bytes, value: 0 });
    const advance = (bytes) => {
      progress.value += bytes;
    };
    await downloadToCache(build.files, advance, signal);
    progress.hidden = true;
    part("run").textContent = "Run";
  }

  page.addEventListener("leave", () => {
    running?.abort();
    runner.stop();
  });
  part("run").addEventListener("click", run);
  part("stop").addEventListener("click", stop);
  part("picker").addEventListener("change", () => {
    stop();
    clear();
  });
  part("restore").addEventListener("click", async () => {
    if (scripts.isEdited && confirm("Throw away your changes to this script?"))
      (await editor).code = scripts.original;
  });
  part("download").addEventListener("click", () =>
    download({ name: `${scripts.name}.py`, type: "text/x-python", text: scripts.text }),
  );
  root.dataset.ready = "";
  status.textContent = "";
}
