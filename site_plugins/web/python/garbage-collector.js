// Collects MicroPython's garbage between taps, before MicroPython has to do it during one.

/** We collect between taps, once there is this much garbage. */
const COLLECT_AFTER_BYTES = 500_000;
const COLLECT_AFTER_MS = 120;
/** MicroPython collects by itself, in the middle of a tap, once there is this much. */
export const THRESHOLD_BYTES = 2_000_000;
/** This is high enough that nothing is collected until the page is live. */
const THRESHOLD_BYTES_WHILE_STARTING = 16_000_000;

export class GarbageCollector {
  #gc;
  #timer;
  #bytesAtNextCollection = 0;

  constructor(interpreter) {
    this.#gc = interpreter.pyimport("gc");
    this.#gc.threshold(THRESHOLD_BYTES_WHILE_STARTING);
  }

  collectSoon() {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.#collectIfWorthwhile();
    }, COLLECT_AFTER_MS);
  }

  /** A little garbage is left alone, as collecting it leaves gaps in the heap that slow taps. */
  #collectIfWorthwhile() {
    if (this.#gc.mem_alloc() < this.#bytesAtNextCollection) return;
    this.#gc.threshold(THRESHOLD_BYTES);
    this.#gc.collect();
    this.#bytesAtNextCollection = this.#gc.mem_alloc() + COLLECT_AFTER_BYTES;
  }
}
