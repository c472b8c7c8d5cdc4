// The service worker, which keeps one whole build for offline use.
// A new build waits until the reader takes the update.
const { id, files, onDemand } = JTEAM_BUILD;
const root = new URL(registration.scope);
const prefix = `jteam:${root.pathname}:`;
const BUILD_CACHE = `${prefix}build-${id}`;
/** The cache of large files. The workbench fills it, when the reader asks for them. */
const ON_DEMAND_CACHE = `${prefix}on-demand`;

const address = (path) => new URL(path.split("/").map(encodeURIComponent).join("/"), root).href;

/** Return the path of the file that an address names, as the build lists it. */
function pathOf(url) {
  const encoded = url.pathname.slice(root.pathname.length).replace(/(^|\/)index\.html$/, "$1");
  try {
    return decodeURIComponent(encoded);
  } catch {
    return encoded; // The address has a stray "%".
  }
}

/**
 * Fetch a file, and throw unless it is from this build. The browser checks most files by their
 * hash. A host may alter a page, so a page is checked for the stamp that the bundler wrote in it.
 */
async function fetchChecked(path, cache) {
  const { integrity, stamp } = files[path];
  const response = await fetch(address(path), { integrity, cache });
  if (!stamp) return response;
  const page = await response.blob();
  if (!(await page.text()).includes(stamp)) throw new Error(`${path} is not of this build.`);
  // Make a new response, as a browser will not open a page from a response that was redirected.
  return new Response(page, { headers: response.headers });
}

/** Fetch a file of this build. A file of another deployment is refused. */
const fetchFromThisBuild = (path) =>
  fetchChecked(path, "default").catch(() => fetchChecked(path, "reload"));

async function missingFiles() {
  const cache = await caches.open(BUILD_CACHE);
  const cached = new Set((await cache.keys()).map((request) => request.url));
  return Object.keys(files).filter((path) => !cached.has(address(path)));
}

async function fillCache() {
  const cache = await caches.open(BUILD_CACHE);
  const queue = await missingFiles();
  // Fetch a few at a time, to leave room on a slow connection for the reader's next page.
  const work = async () => {
    while (queue.length) {
      const path = queue.pop();
      await cache.put(address(path), await fetchFromThisBuild(path));
    }
  };
  await Promise.all([work(), work(), work()]);
}

addEventListener("install", (event) => event.waitUntil(fillCache()));

async function deleteOldCaches() {
  const unused = (await caches.keys()).filter(
    (name) => name.startsWith(`${prefix}build-`) && name !== BUILD_CACHE,
  );
  // A newer build may be filling its cache right now.
  if (!registration.installing) await Promise.all(unused.map((name) => caches.delete(name)));
  if (await caches.has(ON_DEMAND_CACHE)) {
    const cache = await caches.open(ON_DEMAND_CACHE);
    for (const request of await cache.keys()) {
      if (!onDemand.includes(request.url.slice(root.href.length))) await cache.delete(request);
    }
  }
  await clients.claim();
}

addEventListener("activate", (event) => event.waitUntil(deleteOldCaches()));

/**
 * Post to `port` whether the cache has every file. If some are missing, first post "filling" and
 * try to fetch them.
 */
async function reportIfComplete(port) {
  if ((await missingFiles()).length) {
    port.postMessage("filling");
    await fillCache().catch(() => {});
  }
  port.postMessage(!(await missingFiles()).length);
}

addEventListener("message", (event) => {
  if (event.data === "take over") skipWaiting();
  if (event.data === "whole?") event.waitUntil(reportIfComplete(event.ports[0]));
});

const cached = (path, cacheName) => caches.match(address(path), { cacheName, ignoreVary: true });

async function fromBuild(path, request) {
  // If the file has been evicted and the host now has another build, take whatever the host has.
  return (await cached(path, BUILD_CACHE)) ?? fetchFromThisBuild(path).catch(() => fetch(request));
}

async function notFound() {
  const page = await cached("404.html", BUILD_CACHE);
  return page ? new Response(page.body, { status: 404, headers: page.headers }) : Response.error();
}

addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (request.method !== "GET" || !url.href.startsWith(root.href)) return;
  const path = pathOf(url);
  if (Object.hasOwn(files, path)) event.respondWith(fromBuild(path, request));
  else if (onDemand.includes(path))
    event.respondWith(cached(path, ON_DEMAND_CACHE).then((found) => found ?? fetch(request)));
  else if (`${path}/` in files)
    event.respondWith(Response.redirect(address(`${path}/`) + url.search));
  else if (request.mode === "navigate") event.respondWith(fetch(request).catch(notFound));
});
