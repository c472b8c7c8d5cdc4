// Runs the reader's scripts on Pyodide. A worker has no localStorage, where the saves are.

/** What else a worker shares with the site's pages, or could get a fresh copy of it from. */
const SHARED = ["caches", "indexedDB", "navigator", "BroadcastChannel", "Worker"];

async function start({ pyodide: folder, package: archive, maxTouchPoints }) {
  // Pyodide avoids a feature that crashes iOS 18. An iPad calls itself a Mac, so Pyodide knows it
  // by its touch points, which only a page can count. It looks as soon as it is imported.
  navigator.maxTouchPoints ??= maxTouchPoints;
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(`${folder}pyodide.js`),
    import(`${folder}pyodide.asm.js`),
  ]);
  const [pyodide, response] = await Promise.all([
    loadPyodide({ indexURL: folder, createPyodideModule }),
    fetch(archive),
  ]);
  pyodide.unpackArchive(await response.arrayBuffer(), "zip", { extractDir: "/home/pyodide" });
  for (let scope = self; scope; scope = Object.getPrototypeOf(scope)) {
    for (const name of SHARED) delete scope[name];
  }
  return pyodide.pyimport("run_workbench_script").run;
}

let starting;

addEventListener("message", async ({ data }) => {
  let run;
  try {
    starting ??= start(data);
    run = await starting;
  } catch (error) {
    return postMessage({ unloadable: String(error) });
  }
  postMessage({ running: true });
  try {
    postMessage({ ended: run(data.code, (kind, value) => postMessage({ [kind]: value })) });
  } catch (error) {
    // Pyodide itself has failed, as it does when memory runs out, and must start afresh.
    postMessage({ text: `${error}\n` });
    postMessage({ unloadable: String(error) });
  }
});
