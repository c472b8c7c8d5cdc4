// Python works out a slow chart, or the odds of a big fight, one slice at a time, so that the page
// can respond to taps between the slices.

const WORK = "work";

/** After something new is drawn, the next slice waits this long so that the browser can paint. */
export const PAINT_MS = 40;

/** Whether an action asks for the next slice, and so does not come from the reader. */
export const isChartWork = ({ action }) => action === WORK;

/** Fill in the elements that a slice has changed, and leave the rest of the screen alone. */
export function fillParts(parts) {
  for (const [id, { html, busy }] of Object.entries(parts)) {
    const element = document.getElementById(id);
    if (!element) continue;
    element.innerHTML = html;
    element.ariaBusy = busy;
  }
}

export class SlowCharts {
  #widgets;
  #act;
  #unfinished = new Set();
  #timer;
  #onIdle;

  /** `act` sends an action to Python. */
  constructor(widgets, act) {
    this.#widgets = widgets;
    this.#act = act;
  }

  /** Show each widget's percentage done, and ask an unfinished widget for its next slice. */
  continue({ percent_done: percentDone = {}, views }) {
    for (const [widget, percent] of Object.entries(percentDone)) {
      this.#unfinished.add(widget);
      const progress = this.#widgets.element(widget).querySelector("progress");
      if (progress) progress.value = percent;
    }
    clearTimeout(this.#timer);
    const [widget] = this.#unfinished;
    if (!widget) {
      this.#onIdle?.();
      return;
    }
    const askForSlice = () => {
      this.#unfinished.delete(widget);
      this.#act({ widget, action: WORK });
    };
    this.#timer = setTimeout(askForSlice, views[widget] ? PAINT_MS : 0);
  }

  /** Resolves once every chart is finished, or the work is stopped. */
  async whenIdle() {
    if (!this.#unfinished.size) return;
    await new Promise((resolve) => {
      this.#onIdle = resolve;
    });
  }

  stop() {
    clearTimeout(this.#timer);
    this.#onIdle?.();
  }
}
