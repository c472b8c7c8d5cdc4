// The page's side of the Pyodide worker. The only output that it accepts is text and chart data.
import { address, build } from "../start/site-url-and-build-info.js";

const MAX_OUTPUT_LENGTH = 50_000;
const MAX_CHARTS = 10;

/** Start the worker from a blob, because only then does it inherit the page's security policy. */
function startWorker() {
  const source = `import ${JSON.stringify(address(build.worker))};`;
  const blob = new Blob([source], { type: "text/javascript" });
  return new Worker(URL.createObjectURL(blob), { type: "module" });
}

export class Runner {
  #show;
  #worker;
  #finish;

  constructor(show) {
    this.#show = show;
  }

  get started() {
    return Boolean(this.#worker);
  }

  /** Run a script, and resolve with a message that tells the reader how the run ended. */
  run(code) {
    this.#worker ??= startWorker();
    let letters = 0;
    let charts = 0;
    return new Promise((resolve, reject) => {
      this.#finish = resolve;
      this.#worker.onerror = reject;
      this.#worker.onmessage = ({ data }) => {
        if (data.unloadable) return reject(new Error(data.unloadable));
        if (data.running) return this.#show({ running: true });
        if (data.ended)
          return resolve(data.ended === "error" ? "The script ended with an error." : "Finished.");
        if (data.chart && ++charts > MAX_CHARTS)
          return this.stop(`Stopped: a run can show ${MAX_CHARTS} charts.`);
        if (data.chart) return this.#show({ chart: JSON.stringify(JSON.parse(data.chart)) });
        const text = String(data.text).slice(0, MAX_OUTPUT_LENGTH - letters);
        letters += text.length;
        this.#show({ text });
        if (letters >= MAX_OUTPUT_LENGTH)
          this.stop(
            `Stopped: output was cut off at ${MAX_OUTPUT_LENGTH.toLocaleString("en")} letters.`,
          );
      };
      this.#worker.postMessage({
        code,
        pyodide: address(build.pyodide),
        package: address(build.package),
        maxTouchPoints: navigator.maxTouchPoints,
      });
    }).finally(() => {
      this.#finish = undefined;
    });
  }

  stop(reason = "Stopped.") {
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#finish?.(reason);
  }
}
