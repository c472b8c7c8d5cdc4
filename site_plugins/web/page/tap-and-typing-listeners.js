// Turns taps and typing, anywhere in the document, into actions for the page's widgets.

import { address, build } from "../start/site-url-and-build-info.js";
import { reloadKeepingChanges } from "../storage/unsaved-changes-guard.js";
import { LONGEST_TEXT } from "../storage/web-storage.js";
import { jumpWithinPage } from "../theme/material-theme-adapter.js";
import { loadTransfer, shareOrCopy } from "../transfer/share-link-or-backup.js";
import { showAndSpeak } from "./announce-copy-and-scroll.js";
import { updateSwitchedText } from "./apply-rule-switches.js";
import { preferDice } from "./dice-mode-and-animation.js";
import { isTextField } from "./update-html.js";

async function importFromOtherPath(path, page) {
  const { backupFrom } = await loadTransfer();
  page.openImport(await backupFrom(path));
}

const isOurFilePicker = (element) => element.matches("[data-widget] [type=file]");

function textOf(field) {
  if (field.type !== "checkbox") return field.value;
  return field.checked ? "yes" : "no";
}

/** Listen for the rest of the tab's life. `currentPage` returns the page that is showing. */
export function listenForTapsAndTyping(currentPage) {
  function act(element, words) {
    const holder = element.closest("[data-widget], [data-dormant]")?.dataset;
    const widget = holder?.widget ?? holder?.dormant;
    const [action, ...parts] = words.map((word) => word.slice(0, LONGEST_TEXT));
    if (widget) currentPage().act({ widget, action, arguments: parts });
  }

  /** A field's `data-route` is the route to the component that owns it. */
  const actOnField = (field, verb, text) =>
    act(field, [field.dataset.route + verb, field.dataset.field, text]);

  function readImport(field) {
    if (field.files?.length !== 0) currentPage().openImport(field.files?.[0] ?? field.value);
  }

  /** Load an example straight into a calculator on this page, so the others keep their inputs. */
  function tryExample(event) {
    const link = event.target.closest?.("[data-try]");
    const widget = link?.dataset.try;
    if (!link || !currentPage().has(widget) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (build.hasBookTheme) jumpWithinPage(link.hash, "nearest");
    const query = [...new URLSearchParams(link.search)].flat();
    currentPage().act({ widget, action: "try", arguments: query });
  }

  /** On a play screen, open a link to a rule over the screen, in place of leaving it. */
  async function openRuleOverScreen(event) {
    const link = event.target.closest?.("a[data-opens-overlay]");
    if (!link || !document.querySelector("[data-screen]") || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    try {
      const url = new URL(link.href);
      const page = currentPage();
      // The page is fetched before the script, as a browser remembers a script that failed to load.
      const response = await fetch(url.pathname);
      if (!response.ok) throw new Error(`${url} answered ${response.status}`);
      const { showOverlay } = await import(address(build.overlay));
      const text = await response.text();
      if (page !== currentPage()) return;
      showOverlay(url, text, () => {
        updateSwitchedText();
        page.followOverlay();
      });
    } catch {
      showAndSpeak("That rule could not load. Check the connection, and try again.");
    }
  }

  const handlers = {
    click({ target }) {
      // It is hard to place a caret in a short number by touch, so select it all for overtyping.
      if (target.matches(".stepper input")) target.select();
      const diceButton = target.closest("[data-prefer]");
      if (diceButton) preferDice(diceButton);
      const button = target.closest("[data-do]");
      if (button) act(button, button.dataset.do.split("|"));
      const shareButton = target.closest("[data-share]");
      if (shareButton) shareOrCopy(...shareButton.dataset.share.split(" "));
      const otherPath = target.closest("[data-import-from]")?.dataset.importFrom;
      if (otherPath) importFromOtherPath(otherPath, currentPage());
      if (target.closest("[data-retry]")) currentPage().retry();
      if (target.closest("[data-reload]")) reloadKeepingChanges(currentPage());
      if (target.closest("[data-print]")) print();
      // Clear the picker, or choosing the same file again after correcting it would fire no event.
      if (isOurFilePicker(target)) target.value = "";
    },
    input({ target }) {
      if (!isTextField(target)) return;
      if (target.dataset.field) actOnField(target, "type", target.value);
      if ("import" in target.dataset) readImport(target);
    },
    change({ target }) {
      const { field } = target.dataset;
      if (field) actOnField(target, isTextField(target) ? "commit" : "set", textOf(target));
      if (isOurFilePicker(target)) readImport(target);
      const switchName = target.closest(".widget[data-switch]")?.dataset.switch;
      if (switchName) currentPage().setSwitch(switchName, target.value);
    },
    keydown(event) {
      const { target, key } = event;
      if (!target.closest("[data-widget], .workbench")) return;
      const { enter } = target.dataset;
      if (key !== "Enter" || event.shiftKey || event.isComposing || !enter) return;
      event.preventDefault();
      if (enter === "commit") actOnField(target, enter, target.value);
      else act(target, enter.split("|"));
    },
  };

  // Replay what the reader did before this script arrived, which inline-head-script.js recorded.
  for (const event of window.jteamEarly.splice(0)) handlers[event.type](event);
  window.jteamEarly = null;
  document.addEventListener("click", tryExample, true);
  document.addEventListener("click", openRuleOverScreen, true);
  for (const [type, handler] of Object.entries(handlers)) {
    document.addEventListener(type, (event) => event.target instanceof Element && handler(event));
  }
}
