// The few parts of a browser that the shell's messaging and storage use. The test holds the data.

const ignore = () => {};

/** Return the globals for one tab. The stand-ins for whole modules use `window.callTest`. */
export function browserGlobals(callTest) {
  const webStorage = (area) => ({
    getItem: (key) => callTest("get_item", area, key),
    setItem: (key, text) => callTest("set_item", area, key, text),
  });
  const timers = new Set();
  return {
    window: {
      callTest,
      timers,
      localStorage: webStorage("local"),
      sessionStorage: webStorage("session"),
    },
    document: { documentElement: { dataset: {}, toggleAttribute() {} } },
    navigator: { userAgent: "" },
    matchMedia: () => ({ matches: false }),
    IDBKeyRange: { bound: (from, to, _, excludesEnd = false) => [from, to, excludesEnd] },
    // The test decides when a tab hears from the others, and when its timers run.
    BroadcastChannel: class {
      postMessage() {}
      close() {}
    },
    addEventListener: ignore,
    removeEventListener: ignore,
    setTimeout(callback, _, ...given) {
      const timer = () => callback(...given);
      timers.add(timer);
      return timer;
    },
    clearTimeout: (timer) => timers.delete(timer),
  };
}
