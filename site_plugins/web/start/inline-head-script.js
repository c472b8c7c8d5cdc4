// Inlined in each page's head, to run before anything else has been downloaded.

import { HAS_CAMPAIGN, hideEmptyScreenIf } from "../page/hide-empty-screen.js";
import {
  answersUsingSwitch,
  CHANGED_SWITCHES,
  hideOnly,
  REMEMBERED_CHARACTERS,
} from "../page/hide-stale-answers.js";
import { provideThemeStorage } from "../theme/stored-settings.js";

const html = document.documentElement;
const root = new URL(document.currentScript.dataset.root, location.href);

if (JTEAM_BUILD.hasBookTheme) provideThemeStorage(root);

/** Note what the reader does until the shell arrives to take over. */
function recordEarlyEvents() {
  window.jteamEarly = [];
  for (const type of ["click", "input", "change"]) {
    addEventListener(type, (event) => {
      if (!window.jteamEarly) return;
      window.jteamEarly.push(event);
      const control = event.target.closest("[data-do], [data-field]");
      control?.closest(".widget")?.setAttribute("data-stale", "");
    });
  }
}

function storedText(key) {
  try {
    return localStorage.getItem(`jteam:${root.pathname}:${key}`);
  } catch {
    return null; // Storage is blocked.
  }
}

/** This runs before the first paint, so that the dice pads never change shape as the page loads. */
function applyDicePreference() {
  const preference = storedText("dice");
  if (preference) html.dataset.dice = preference;
}

function gamesWithRememberedCharacter() {
  try {
    return Object.keys(JSON.parse(storedText(REMEMBERED_CHARACTERS)));
  } catch {
    return []; // Nothing is stored, or it is damaged.
  }
}

const answersUsingCharacter = (game) => `[data-remembers="${CSS.escape(game)}"] .answer`;

/** If the shell cannot be loaded, the default text is better than a gap. */
const textUsingSwitch = (name) => `:root:not([data-python="failed"]) [data-follows~="${name}"]`;

/**
 * Hide each example answer and piece of text that the reader's character, switches or link may have
 * made wrong. The shell shows the text again once it has applied the switches.
 */
function hideWhatMayDiffer() {
  const stored = (storedText(CHANGED_SWITCHES) || "").match(/\w+/g) || [];
  const linked = location.href.toLowerCase().match(/ruling\.\w+/g) || [];
  const switches = stored.concat(linked.map((name) => name.split(".")[1]));
  hideOnly([
    ...switches.map(answersUsingSwitch),
    ...switches.map(textUsingSwitch),
    ...gamesWithRememberedCharacter().map(answersUsingCharacter),
  ]);
}

/**
 * Add an element that loads a file. It goes outside the head, as a change of page replaces that.
 */
function load(tag, properties) {
  return new Promise((onload, onerror) => {
    html.append(Object.assign(document.createElement(tag), properties, { onload, onerror }));
  });
}

const preloads = {};

function preload(path) {
  const kind = path.endsWith("js")
    ? { rel: "modulepreload" }
    : { rel: "preload", as: "fetch", crossOrigin: "anonymous" };
  preloads[path] ??= load("link", Object.assign(kind, { href: new URL(path, root) }));
  preloads[path].catch(() => {});
  return preloads[path];
}

function startShell() {
  load("script", { type: "module", src: new URL(JTEAM_BUILD.shell, root) }).catch(() => {
    html.dataset.python = "failed";
    addEventListener("click", ({ target }) => target.closest("[data-retry]") && location.reload());
  });
}

// PyScript finds its files one after another and is silent if one fails, so we ask for them all.
window.jteamDownloads = () => Promise.all(JTEAM_BUILD.runtime.map(preload));

/**
 * Start the downloads. Only the largest, the wasm file, may compete with the stylesheet for the
 * network. The rest start once a stylesheet has loaded.
 */
function download(withPython) {
  if (withPython) preload(JTEAM_BUILD.wasm);
  const rest = () => [JTEAM_BUILD.shell].concat(withPython ? JTEAM_BUILD.runtime : []).map(preload);
  document.addEventListener("load", ({ target }) => target.rel === "stylesheet" && rest(), true);
}

// These are the newest features that the site cannot do without. They decide the versions in
// supported_browsers.py.
const isRecent =
  "popover" in HTMLElement.prototype &&
  CSS.supports("selector(:has(a))") &&
  CSS.supports("content", '"shown" / "spoken"');
if (!isRecent || !window.WebAssembly) html.dataset.lacks = isRecent ? "wasm" : "features";
const needsPython = document.currentScript.dataset.status === "loading";
if (!needsPython) html.dataset.python = "ready";
else html.dataset.python = html.dataset.lacks ? "failed" : "loading";

// An older browser gets the page as it is without JavaScript.
if (isRecent) {
  download(html.dataset.python === "loading");
  html.classList.replace("no-js", "js");
  recordEarlyEvents();
  applyDicePreference();
  hideWhatMayDiffer();
  hideEmptyScreenIf(Boolean(storedText(HAS_CAMPAIGN)));
  addEventListener("DOMContentLoaded", startShell, { once: true });
}
