// Python works out a slow chart one slice at a time, so that taps are heard between the slices.

const WORK = "work";

/** Whether an action asks for the next slice, and so does not come from the reader. */
export const isChartWork = ({ action }) => action === WORK;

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

  /** Show each widget's percentage done, and ask for the next slice of one that is unfinished. */
  continue(percentages) {
    for (const [widget, percent] of Object.entries(percentages)) {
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
    this.#timer = setTimeout(() => {
      this.#unfinished.delete(widget);
      this.#act({ widget, action: WORK });
    });
  }

  /** Resolves once every chart is finished. */
  async whenIdle() {
    if (!this.#unfinished.size) return;
    await new Promise((resolve) => {
      this.#onIdle = resolve;
    });
  }

  stop() {
    clearTimeout(this.#timer);
  }
}
