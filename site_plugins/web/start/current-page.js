// Keeps one Python running, and one `Page` for whichever page the theme is showing.

import { followStoredDicePreference } from "../page/dice-mode-and-animation.js";
import { Page } from "../page/page-lifecycle.js";
import { listenForTapsAndTyping } from "../page/tap-and-typing-listeners.js";
import { Python } from "../python/interpreter.js";
import { hasUnsavedChanges } from "../storage/database-reads-and-writes.js";
import { SWITCHES } from "../storage/local-rule-switches.js";
import { storageName } from "./site-url-and-build-info.js";

const buildOfPage = () => document.querySelector("meta[name=jteam-build]")?.content;
const firstBuild = buildOfPage();
const python = new Python();
let page;

export const currentPage = () => page;

/** Make a new page the current one, and return it. If the tab must reload, return nothing. */
export function openPage(content, returning) {
  // A link followed without a reload may fetch a page from a newer deployment than this script.
  if (buildOfPage() !== firstBuild && !hasUnsavedChanges()) {
    location.reload();
    return undefined;
  }
  page?.leave();
  page = new Page(content, python, { returning });
  return page;
}

/** Pass the reader's taps, and changes from other tabs, to the current page from now on. */
export function listenToReader() {
  addEventListener("beforeprint", () => page.beforePrint());
  // A tab that was hidden, frozen or in the browser's cache may have missed what others wrote.
  document.addEventListener("visibilitychange", () => page.syncWithStorage());
  addEventListener(
    "pageshow",
    (event) => event.persisted && page.syncWithStorage({ mayBeOnlyTab: true }),
  );
  addEventListener("storage", ({ key }) => {
    if (key === storageName("dice")) followStoredDicePreference();
    if (key === storageName(SWITCHES)) page.syncWithStorage();
  });
  listenForTapsAndTyping(currentPage);
}
