// Starts the shell, which owns the DOM, storage and the network, and knows no game rule.

import { keepOffline } from "../offline/offline.js";
import { download, speak } from "../page/announce-copy-and-scroll.js";
import { guardTaps } from "../page/double-tap-guard.js";
import { offerHeadingLinks } from "../page/heading-links.js";
import { watchWindowWidth } from "../page/narrow-window.js";
import { revealOutcomesAfterFirstDraw } from "../page/scroll-to-outcomes.js";
import { keepAwake } from "../page/wake-lock.js";
import { startSearch } from "../search/search.js";
import { otherPaths } from "../storage/campaigns-at-other-urls.js";
import { database } from "../storage/database.js";
import { warnBeforeLeaving } from "../storage/unsaved-changes-guard.js";
import { startTheme } from "../theme/material-theme-adapter.js";
import { currentPage, listenToReader, openPage } from "./current-page.js";
import { address, build } from "./site-url-and-build-info.js";

function showPage({ content, returning, restoreScroll }) {
  const page = openPage(content, returning);
  if (!page) return;
  page.addEventListener("live", restoreScroll);
  if (!returning) page.addEventListener("live", revealOutcomesAfterFirstDraw);
  keepAwake();
  start(page);
}

async function start(openedPage) {
  await openedPage.start();
  if (openedPage.content.querySelector("[data-screen]")) offerCampaignsFromOtherPaths();
  await startWorkbench(openedPage);
  // Filling the offline cache would slow the download of play.
  await openedPage.whenPlayHasSettled();
  keepOffline(() => currentPage().reload());
}

async function offerCampaignsFromOtherPaths() {
  if (await otherPaths.look()) currentPage().redraw();
}

async function startWorkbench(openedPage) {
  const workbench = openedPage.content.querySelector(".workbench");
  const status = document.documentElement.dataset;
  // Where the browser lacks WebAssembly, the workbench starts only to say so.
  if (!workbench || !(status.python === "ready" || status.lacks)) return;
  const { openWorkbench } = await import(address(build.workbench));
  openWorkbench(workbench, { page: openedPage, database, speak, download });
}

addEventListener("hashchange", () => currentPage().followSharedLink());
database.addEventListener("change", ({ detail }) => currentPage().syncWithStorage(detail));
database.addEventListener("savestatus", () => currentPage().redraw());
watchWindowWidth(() => currentPage().redraw());
addEventListener("online", () => currentPage().attachPlay());
addEventListener("beforeunload", warnBeforeLeaving);

startTheme(showPage);
guardTaps();
startSearch(currentPage);
offerHeadingLinks();
listenToReader();
