// Starts the shell, which owns the DOM, storage and the network, and knows no game rule.

import { keepOffline } from "../offline/offline.js";
import { download, say } from "../page/announce-copy-and-scroll.js";
import { followStoredDicePreference } from "../page/dice-mode-and-animation.js";
import { guardTaps } from "../page/double-tap-guard.js";
import { listen } from "../page/events.js";
import { offerHeadingLinks } from "../page/heading-links.js";
import { Page } from "../page/page-lifecycle.js";
import { keepAwake } from "../page/wake-lock.js";
import { Python } from "../python/interpreter.js";
import { offerSearch } from "../search/search.js";
import { otherPaths } from "../storage/campaigns-at-other-urls.js";
import { database } from "../storage/database.js";
import { hasUnsavedPlay } from "../storage/database-reads-and-writes.js";
import { warnBeforeLeaving } from "../storage/unsaved-changes-guard.js";
import { startTheme } from "../theme/material-theme-adapter.js";
import { address, build, storageName } from "./site-url-and-build-info.js";

const buildOfPage = () => document.querySelector("meta[name=jteam-build]")?.content;
const firstBuild = buildOfPage();
const python = new Python();
let page;

function showPage({ content, returning, restoreScroll }) {
  // Instant navigation has fetched a page from a newer deployment than this script.
  if (buildOfPage() !== firstBuild && !hasUnsavedPlay()) return location.reload();
  page?.leave();
  page = new Page(content, python, { returning });
  page.addEventListener("live", restoreScroll);
  keepAwake();
  start(page);
}

async function start(opened) {
  await opened.start();
  if (opened.content.querySelector("[data-screen]")) offerCampaignsFromOtherPaths();
  await startWorkbench(opened);
  // Filling the offline cache would slow the download of play.
  await opened.whenPlayHasSettled();
  keepOffline(() => page.reload());
}

async function offerCampaignsFromOtherPaths() {
  if (await otherPaths.look()) page.redraw();
}

async function startWorkbench(opened) {
  const workbench = opened.content.querySelector(".workbench");
  const status = document.documentElement.dataset;
  // Where the browser lacks WebAssembly, the workbench starts only to say so.
  if (!workbench || !(status.python === "ready" || status.lacks)) return;
  const { openWorkbench } = await import(address(build.workbench));
  openWorkbench(workbench, { page: opened, database, say, download });
}

addEventListener("beforeprint", () => page.beforePrint());
addEventListener("hashchange", () => page.followSharedLink());
// A tab that was hidden, frozen or in the browser's cache may have missed what others wrote.
database.addEventListener("change", ({ detail }) => page.catchUp(detail));
database.addEventListener("savestatus", () => page.redraw());
document.addEventListener("visibilitychange", () => page.catchUp());
addEventListener("pageshow", (event) => event.persisted && page.catchUp({ alone: true }));
addEventListener(
  "storage",
  ({ key }) => key === storageName("dice") && followStoredDicePreference(),
);
addEventListener("online", () => page.attachPlay());
addEventListener("beforeunload", warnBeforeLeaving);

startTheme(showPage);
guardTaps();
offerSearch(() => page);
offerHeadingLinks();
listen(() => page);
