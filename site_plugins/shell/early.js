// Inlined in each page's head, to run before anything else has been downloaded.

// The theme does this only once its script has arrived, and until then we would ask for JavaScript.
document.documentElement.classList.replace("no-js", "js");

// Note what the reader does until the shell arrives to take over.
window.jteamEarly = [];
for (const type of ["click", "input", "change"]) {
  addEventListener(type, (event) => {
    if (!window.jteamEarly) return;
    window.jteamEarly.push(event);
    const control = event.target.closest("[data-do], [data-field]");
    control?.closest("[data-widget]").setAttribute("data-stale", "answer");
  });
}

// The theme's storage helpers throw where storage is blocked, which would end instant navigation.
for (const name of ["__md_get", "__md_set"]) {
  const helper = window[name];
  window[name] = (...parts) => {
    try {
      return helper(...parts);
    } catch {
      return null;
    }
  };
}

const root = new URL(document.currentScript.dataset.root, location.href);

// Before the first paint, so that a table with real dice never sees its pads unfold.
try {
  const way = localStorage.getItem(`jteam:${root.pathname}:dice`);
  if (way) document.documentElement.dataset.dice = way;
} catch {
  // Storage is blocked, so the table is asked on each visit.
}

// PyScript finds its files one after another and is silent if one fails, so we ask for them all.
// This runs once the stylesheet is here, so it takes nothing from the first paint.
function preload(path) {
  const kind = path.endsWith("js")
    ? { rel: "modulepreload" }
    : { rel: "preload", as: "fetch", crossOrigin: "anonymous" };
  return new Promise((onload, onerror) => {
    const link = Object.assign(document.createElement("link"), kind, { onload, onerror });
    link.href = new URL(path, root);
    // Not in the head, where instant navigation would remove it.
    document.documentElement.append(link);
  });
}

let downloads;
window.jteamDownloads = () => {
  downloads ??= Promise.all(JTEAM_BUILD.runtime.map(preload));
  return downloads;
};

preload(JTEAM_BUILD.shell).catch(() => {
  if (!window.jteamEarly) return;
  document.documentElement.dataset.python = "failed";
  addEventListener("click", ({ target }) => target.closest("[data-retry]") && location.reload());
});
if (document.documentElement.dataset.python === "loading") window.jteamDownloads().catch(() => {});
