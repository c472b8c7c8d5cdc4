// Runs in every benchmarked page before its own scripts, and notes what a reader would notice.
const probe = { layoutShift: 0 };
window.probe = probe;

/** Each task that kept the page busy for 50 ms or more. */
const longTasks = [];

const observe = (type, note) =>
  new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({
    type,
    buffered: true,
  });

observe("paint", (entry) => {
  if (entry.name === "first-contentful-paint") probe.paint = entry.startTime;
});
observe("layout-shift", (entry) => {
  if (!entry.hadRecentInput) probe.layoutShift += entry.value;
});
observe("longtask", (entry) => longTasks.push(entry));

new MutationObserver(() => {
  if (document.documentElement?.dataset.python === "ready") probe.live ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-python"] });

/** Return the times of the first paint and of going live, the layout shift, and the bytes until live. */
probe.readings = () => {
  const downloads = ["navigation", "resource"].flatMap((type) =>
    performance.getEntriesByType(type),
  );
  const needed = downloads.filter((entry) => entry.startTime < probe.live);
  const bytes = needed.reduce((sum, entry) => sum + entry.encodedBodySize, 0);
  return { paint: probe.paint, live: probe.live, layoutShift: probe.layoutShift, bytes };
};

/** Make the site's storage hold only the keys and texts in `json`. */
probe.replaceStorage = (prefix, json) =>
  new Promise((resolve, reject) => {
    sessionStorage.clear();
    const opening = indexedDB.open(`${prefix}campaigns`);
    opening.onupgradeneeded = () => opening.result.createObjectStore("texts");
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("texts", "readwrite");
      const texts = transaction.objectStore("texts");
      texts.clear();
      for (const [key, text] of Object.entries(JSON.parse(json))) texts.put(text, key);
      Object.assign(transaction, { oncomplete: () => resolve(), onabort: reject });
    };
  });

/** A message posted from an animation frame arrives once that frame has been painted. */
const painted = () =>
  new Promise((resolve) =>
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(0);
    }),
  );

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Return the longest that the page has been busy since a time. Work before that time is left out. */
function longestTaskSince(time) {
  const lengths = longTasks.map(
    ({ startTime, duration }) => startTime + duration - Math.max(startTime, time),
  );
  return Math.max(0, ...lengths);
}

/** Watch the page until `ms` after it went live, and return the longest that a tap could have waited. */
probe.longestWaitAfterLive = async (ms) => {
  await pause(probe.live + ms - performance.now());
  await painted(); // The browser reports a task only after it has ended.
  return longestTaskSince(probe.live);
};

/** Return the milliseconds from a tap to the paint that shows its result. */
probe.timeTap = async (selector) => {
  const target = document.querySelector(selector);
  // Before the timed tap, choose real or on-screen dice, and open any fold that hides the control.
  const diceMode = target.closest(".totals") ? "real" : target.dataset.prefer;
  if (diceMode) document.documentElement.dataset.dice = diceMode;
  if (!target.checkVisibility()) target.closest(".widget-foot").querySelector(".fold").click();
  target.scrollIntoView({ block: "center" });
  await painted();
  // Let the scroll settle, and land at any point in a frame, as a finger would.
  await pause(200 + Math.random() * 17);
  const start = performance.now();
  target.click();
  await painted();
  return performance.now() - start;
};

/** Time taps that come `gap` ms apart, which leaves no quiet moment for collecting garbage. */
probe.timeQuickRun = async (selectors, gap) => {
  const times = [];
  let due = performance.now();
  for (const selector of selectors) {
    await pause(due - performance.now());
    // A tap that had to wait for the page is timed from when it was due.
    document.querySelector(selector).click();
    await painted();
    times.push(performance.now() - due);
    due = Math.max(due + gap, performance.now());
  }
  return times;
};

let tapTime;

probe.longestTaskSinceTap = () => longestTaskSince(tapTime);

/** Return the milliseconds from a tap until the selector `done` matches and has been painted. */
probe.timeUntil = async (selector, done) => {
  await pause(300);
  tapTime = performance.now();
  document.querySelector(selector).click();
  await new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(done)) return;
      observer.disconnect();
      resolve();
    });
    observer.observe(document, { subtree: true, childList: true, attributes: true });
  });
  await painted();
  const took = performance.now() - tapTime;
  await pause(100);
  return took;
};

/** Tap the check calculator many times, and count the results that differ from the dice and modifier shown. */
probe.countWrongResults = async (taps) => {
  const root = document.querySelector("[data-calculator=check]");
  const read = (selector) => root.querySelector(selector);
  const actions = ["dice/roll", "step|modifier|1", "dice/roll", "step|modifier|-1"];
  let wrong = 0;
  for (let tap = 0; tap < taps; tap++) {
    read(`[data-do="${actions[tap % actions.length]}"]`).click();
    const numbers = `${read("[data-field=dice]").value},${read("[data-field=modifier]").value}`;
    const total = numbers
      .replace("−", "-")
      .split(",")
      .reduce((sum, text) => sum + Number(text), 0);
    const shown = ["total", "outcome"]
      .map((name) => read(`[data-result=${name}]`).dataset.value)
      .join();
    if (shown !== `${total},${total >= 8 ? "success" : "failure"}`) wrong++;
    if (tap % 20 === 0) await pause(0);
  }
  return wrong;
};

/** Return the milliseconds from the keystroke that makes this query until its card has been painted. */
probe.timeKeystroke = async (query) => {
  const field = document.querySelector(".search input");
  const type = (text) => {
    field.value = text;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  };
  // The box is emptied first, so that any card which appears is this query's.
  type("");
  await pause(200 + Math.random() * 17);
  const start = performance.now();
  await new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector("[data-answer]")) return;
      observer.disconnect();
      resolve();
    });
    observer.observe(field.form, { subtree: true, childList: true });
    type(query);
  });
  await painted();
  return performance.now() - start;
};
