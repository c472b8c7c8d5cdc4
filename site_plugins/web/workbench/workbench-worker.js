// Runs the reader's scripts on Pyodide. It is a worker, so a script cannot reach localStorage.

/**
 * The globals that are deleted before a script runs. They reach the saves and other things that a
 * worker shares with the site's pages, or could start a new worker that still has those globals.
 */
const FORBIDDEN_GLOBALS = ["caches", "indexedDB", "navigator", "BroadcastChannel", "Worker"];

async function start({ pyodide: folder, package: archive, maxTouchPoints }) {
  // Pyodide avoids a feature that crashes iOS 18. An iPad calls itself a Mac, so Pyodide recognises
  // an iPad by its touch points, which only a page can count. Pyodide checks as soon as it is
  // imported, so the number must be set first.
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
    for (const name of FORBIDDEN_GLOBALS) delete scope[name];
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
