// The workbench page: PyScript's editor, the reader's scripts, and a run's output.

import { address, build, own } from "./site.js";
import { Runner } from "./workbench-runner.js";

const EDITOR_STYLE = `
  .cm-editor { background: #fffdf7; color: #1b1714; font-size: 16px; max-height: max(14em, 48vh); }
  .cm-editor .cm-scroller { overflow: hidden auto; }
  .cm-editor .cm-content { flex-shrink: 1; min-height: 12em; white-space: pre-wrap; overflow-wrap: anywhere; }
  .cm-editor .cm-gutters { color: #555; }
  .cm-editor .cm-foldGutter { display: none !important; }
  .cm-editor.cm-focused { outline: 3px solid #27508a; }`;

/** Download files where the service worker will find them offline, telling `progress` the bytes. */
async function fetchToKeep(paths, progress = () => {}) {
  const cache = await window.caches?.open(own("on-demand")).catch(() => undefined);
  await Promise.all(
    paths.map(async (path) => {
      if (await cache?.match(address(path), { ignoreVary: true })) return;
      const response = await fetch(address(path));
      if (!response.ok) throw new Error(`${path} answered ${response.status}`);
      const keeping = cache?.put(address(path), response.clone()).catch(() => {});
      await response.body.pipeTo(new WritableStream({ write: (chunk) => progress(chunk.length) }));
      await keeping;
    }),
  );
}

async function isKept(paths) {
  const found = await Promise.all(
    paths.map((path) => window.caches?.match(address(path), { ignoreVary: true }).catch(() => {})),
  );
  return found.every(Boolean);
}

async function startEditor(holder, code) {
  await fetchToKeep(build.editor);
  const script = Object.assign(document.createElement("script"), {
    type: "py-editor",
    textContent: "",
  });
  // Its own buttons are hidden, and their stock icons have styles that our policy forbids.
  Object.assign(script.dataset, { run: "Run", stop: "Stop" });
  const [focused, top] = [document.activeElement, scrollY];
  const ready = new Promise((resolve) => script.addEventListener("py-editor", resolve));
  holder.append(script);
  await import(address(build.editor[0]));
  await ready;
  script.code = code();

  const shadow = holder.querySelector(".py-editor-input > div").shadowRoot;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(EDITOR_STYLE);
  shadow.adoptedStyleSheets = [...shadow.adoptedStyleSheets, sheet];
  const content = shadow.querySelector(".cm-content");
  content.tabIndex = 0;
  content.setAttribute("aria-label", "Python script");
  holder.querySelector(".py-editor-input").removeAttribute("aria-label");
  holder.querySelector("pre").remove();
  // It takes the focus as it starts, which would raise a phone's keyboard.
  content.blur();
  focused?.focus({ preventScroll: true });
  scrollTo(0, top);
  return { script, content };
}

export async function openWorkbench(root, { page, device, say, download }) {
  const part = (name) => root.querySelector(`[data-bench=${name}]`);
  const [picker, status, progress, output] = ["picker", "status", "progress", "output"].map(part);
  const tell = (text) => {
    status.textContent = text;
    say(text);
  };

  // Each recipe keeps its own edits, so that picking another never costs the reader a script.
  const edits = new Map();
  const original = () => picker.selectedOptions[0].dataset.code;
  const current = () =>
    edits.get(picker.value) ?? device.text(`script:${picker.value}`) ?? original();
  picker.value = device.text("script") ?? picker.value;
  if (!picker.value) picker.selectedIndex = 0;

  let editor;
  try {
    editor = await startEditor(part("editor"), current);
  } catch {
    return tell(
      "The editor could not load. It needs a connection the first time: reload to try again.",
    );
  }
  const { script, content } = editor;
  let slot = picker.value;
  let kept = script.code;
  function keep() {
    if (script.code === kept) return;
    kept = script.code;
    edits.set(slot, kept);
    if (!device.write(`script:${slot}`, kept))
      tell("This script is not saved: storage is full or blocked.");
  }
  new MutationObserver(keep).observe(content, {
    subtree: true,
    childList: true,
    characterData: true,
  });

  const runner = new Runner((message) => {
    if (message.text) output.append(message.text);
    if (message.chart) page.act({ widget: "script", action: "show", arguments: [message.chart] });
  });
  page.addEventListener("leave", () => runner.stop());
  const megabytes = (build.download / 1e6).toFixed(1);
  if (!(await isKept(build.files)))
    part("run").textContent = `Download Python (${megabytes} MB) and run`;
  else part("run").textContent = "Run";

  let busy = false;
  let stopped = false;
  async function run() {
    if (busy) return;
    [busy, stopped] = [true, false];
    output.textContent = "";
    page.act({ widget: "script", action: "clear" });
    try {
      if (!runner.started) await fetchPython();
      if (stopped) return;
      tell(runner.started ? "Running…" : "Starting Python…");
      tell(await runner.run(script.code));
    } catch {
      runner.stop();
      tell("Python could not load. Check the connection and run again.");
    } finally {
      [busy, progress.hidden] = [false, true];
    }
  }

  async function fetchPython() {
    if (await isKept(build.files)) return;
    tell(`Downloading Python (${megabytes} MB)…`);
    Object.assign(progress, { hidden: false, max: build.bytes, value: 0 });
    await fetchToKeep(build.files, (bytes) => {
      progress.value += bytes;
    });
    progress.hidden = true;
    part("run").textContent = "Run";
  }

  // Returning false keeps the editor from starting its own worker, which could reach into the page.
  script.handleEvent = () => {
    run();
    return false;
  };
  part("run").addEventListener("click", run);
  part("stop").addEventListener("click", () => {
    stopped = true;
    if (busy && !runner.stop()) tell("Stopped.");
  });
  part("restore").addEventListener("click", () => {
    if (script.code === original() || confirm("Throw away your changes to this script?"))
      script.code = original();
  });
  part("download").addEventListener("click", () =>
    download({ name: `${slot}.py`, type: "text/x-python", text: script.code }),
  );
  picker.addEventListener("change", () => {
    keep();
    slot = picker.value;
    script.code = current();
    kept = script.code;
    device.write("script", slot);
  });
  root.dataset.ready = "";
  status.textContent = "";
}
