// Registers the service worker, and shows what it has to say: "Available offline" and "Update".
import { tell } from "./effects.js";
import { atRisk } from "./keeping.js";
import { address, build, root } from "./site.js";

let registration;

function show(id, shown) {
  document.getElementById(id).hidden = !shown;
}

function unlessAtRisk(update) {
  if (atRisk()) tell("Export first: your latest play is not saved, and updating would lose it.");
  else update();
}

/** The worker counts its cache when asked, as the browser may have evicted some of it. */
function askIfWhole() {
  const channel = new MessageChannel();
  channel.port1.onmessage = ({ data }) => show("jteam-offline", data);
  registration.active?.postMessage("whole?", [channel.port2]);
}

function watch(worker) {
  const update = () => {
    show("jteam-update", Boolean(registration.waiting && registration.active));
    askIfWhole();
  };
  worker?.addEventListener("statechange", update);
  update();
}

async function register(reload) {
  const workers = navigator.serviceWorker;
  if (build.preview) {
    const found = await workers.getRegistration(root);
    if (found?.scope === root.href && (await found.unregister())) location.reload();
    return;
  }
  let controlled = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    // Another tab may have taken the update, and this one must not mix its files with the new.
    if (controlled) unlessAtRisk(reload);
    controlled = true;
  });
  registration = await workers.register(address("sw.js"), { updateViaCache: "none" });
  if (!registration) return;
  registration.addEventListener("updatefound", () => watch(registration.installing));
  watch(registration.installing);
  const [update, later] = document.querySelectorAll("#jteam-update button");
  later.addEventListener("click", () => show("jteam-update", false));
  update.addEventListener("click", () =>
    unlessAtRisk(() =>
      registration.waiting ? registration.waiting.postMessage("take over") : reload(),
    ),
  );
  document.addEventListener("visibilitychange", () => document.hidden || check());
  addEventListener("online", check);
}

function check() {
  registration.update().catch(() => {});
  askIfWhole();
}

let registering = false;

/** Called once a page is live, so that filling the cache does not slow its first result. */
export function keepOffline(reload) {
  if (registration) askIfWhole();
  if (registering) return;
  registering = true;
  // It fails on a bad connection, over plain HTTP and where storage is blocked; the site goes on.
  register(reload).catch(() => {
    registering = false;
  });
}
