// Registers the service worker, and tells the reader whether the site will work offline and whether
// an update is waiting.
import { showAndSpeak } from "../page/announce-copy-and-scroll.js";
import { showToast } from "../page/toast.js";
import { address, build, root } from "../start/site-url-and-build-info.js";
import { hasUnsavedChanges } from "../storage/database-reads-and-writes.js";
import { sessionStore } from "../storage/web-storage.js";

const UNSUPPORTED =
  "This browser cannot keep the site for offline use. That needs HTTPS, and storage that is not blocked.";
const NOT_DOWNLOADED =
  "The site could not be downloaded for offline use, so it needs a connection.";
const NOT_UPDATED = "A new version of the site could not be downloaded, so this is an older one.";

const workers = navigator.serviceWorker;
const element = (name) => document.getElementById(`jteam-${name}`);

let registration;
/** What is wrong with the offline copy, and with updating it. Each is a message, or empty. */
const troubles = { copy: "", update: "" };

/**
 * Show a message about offline use at the foot of the page, until the trouble is over.
 * A failed download is also announced, once in each tab.
 */
function setTrouble(kind, message) {
  troubles[kind] = message;
  const shown = troubles.update || troubles.copy;
  const notice = element("offline-trouble");
  notice.hidden = !shown;
  notice.querySelector("span").textContent = shown;
  notice.querySelector("button").hidden = shown === UNSUPPORTED;
  if (!message || message === UNSUPPORTED || sessionStore.text("offline-trouble") === message)
    return;
  sessionStore.write("offline-trouble", message);
  showAndSpeak(message);
}

function unlessPlayIsUnsaved(update) {
  if (hasUnsavedChanges())
    showToast("Export first: your latest play is not saved, and updating would lose it.");
  else update();
}

/** Ask the worker to check that it has every file, as the browser may have evicted some. */
function askIfCacheIsComplete() {
  const channel = new MessageChannel();
  channel.port1.onmessage = ({ data: answer }) => {
    element("offline").hidden = answer !== true;
    setTrouble("copy", answer === false ? NOT_DOWNLOADED : "");
  };
  registration?.active?.postMessage("whole?", [channel.port2]);
}

function showState() {
  element("update").hidden = !(registration.waiting && registration.active);
  askIfCacheIsComplete();
}

function watchInstalling() {
  const worker = registration.installing;
  if (!worker) return;
  let isInstalled = false;
  worker.onstatechange = () => {
    if (worker.state === "installed") {
      isInstalled = true;
      setTrouble("update", "");
    } else if (worker.state === "redundant" && !isInstalled) {
      if (registration.active) setTrouble("update", NOT_UPDATED);
      else setTrouble("copy", NOT_DOWNLOADED);
    }
    showState();
  };
}

const doesHostAnswer = () =>
  fetch(address("sw.js"), { cache: "no-store" }).then(
    () => true,
    () => false,
  );

async function lookForUpdate() {
  try {
    await registration.update();
    if (!registration.installing) setTrouble("update", "");
  } catch {
    // Having no connection is not a failure, so report trouble only if the host can be reached.
    if (await doesHostAnswer()) setTrouble("update", NOT_UPDATED);
  }
}

/**
 * Register the worker, and check for missing files and for an update. Registering a second time
 * does nothing, unless the earlier attempt failed.
 */
async function registerAndCheck() {
  if (!workers) return setTrouble("copy", UNSUPPORTED);
  const isFirst = !registration;
  try {
    registration = await workers.register(address("sw.js"), { updateViaCache: "none" });
  } catch {
    const isAllowed = await workers.getRegistration(root).then(
      () => true,
      () => false,
    );
    return setTrouble("copy", isAllowed ? NOT_DOWNLOADED : UNSUPPORTED);
  }
  if (!registration) return;
  registration.onupdatefound = watchInstalling;
  watchInstalling();
  // A waiting update is offered only on the first check, so that it stays hidden after the reader
  // has tapped Later.
  if (isFirst) showState();
  else askIfCacheIsComplete();
  // The browser looks for an update as a page opens, but that may have failed before we listened.
  if (registration.active && !registration.installing) await lookForUpdate();
}

function listen(reload) {
  let controlled = Boolean(workers?.controller);
  workers?.addEventListener("controllerchange", () => {
    // Another tab may have taken the update, and this one must not mix its files with the new.
    if (controlled) unlessPlayIsUnsaved(reload);
    controlled = true;
  });
  const [update, later] = element("update").querySelectorAll("button");
  later.addEventListener("click", () => {
    element("update").hidden = true;
  });
  update.addEventListener("click", () =>
    unlessPlayIsUnsaved(() =>
      registration.waiting ? registration.waiting.postMessage("take over") : reload(),
    ),
  );
  element("offline-trouble").querySelector("button").addEventListener("click", tryAgain);
  document.addEventListener("visibilitychange", () => document.hidden || registerAndCheck());
  addEventListener("online", registerAndCheck);
}

function tryAgain() {
  sessionStore.write("offline-trouble", "");
  showAndSpeak("Trying again…");
  registerAndCheck();
}

/** Remove any worker that a real build left at this address, as a preview must never be stale. */
async function removeWorker() {
  const found = await workers?.getRegistration(root).catch(() => undefined);
  if (found?.scope === root.href && (await found.unregister())) location.reload();
}

let isListening = false;

/** Keep the site for offline use. Call this once a page is live, so as not to slow its loading. */
export function keepOffline(reload) {
  if (build.preview) return removeWorker();
  if (isListening) return registration?.active ? askIfCacheIsComplete() : registerAndCheck();
  isListening = true;
  listen(reload);
  registerAndCheck();
}
