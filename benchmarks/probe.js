// Runs in every benchmarked page before its own scripts, and notes what a reader would notice.
const probe = { shift: 0, longestTask: 0 };
window.probe = probe;

const observe = (type, note) =>
  new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({
    type,
    buffered: true,
  });

observe("paint", (entry) => {
  if (entry.name === "first-contentful-paint") probe.paint = entry.startTime;
});
observe("layout-shift", (entry) => {
  if (!entry.hadRecentInput) probe.shift += entry.value;
});
observe("longtask", (entry) => {
  probe.longestTask = Math.max(probe.longestTask, entry.duration);
});

new MutationObserver(() => {
  if (document.documentElement?.dataset.python === "ready") probe.live ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-python"] });

probe.readings = () => {
  const downloads = ["navigation", "resource"].flatMap((type) =>
    performance.getEntriesByType(type),
  );
  const needed = downloads.filter((entry) => entry.startTime < probe.live);
  const bytes = needed.reduce((sum, entry) => sum + entry.encodedBodySize, 0);
  return { paint: probe.paint, live: probe.live, shift: probe.shift, bytes };
};

/** Make the site's storage hold just this. */
probe.store = (prefix, json) =>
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

/** Milliseconds from a tap to the paint that shows its result. */
probe.tap = async (selector) => {
  const target = document.querySelector(selector);
  // The table's way of rolling is settled, and a folded control is on show, before the tap.
  const way = target.closest(".totals") ? "real" : target.dataset.prefer;
  if (way) document.documentElement.dataset.dice = way;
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

/** Taps with a thumb's shortest gap, which leaves no lull: garbage is collected among them. */
probe.run = async (selectors, gap) => {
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

/** Milliseconds from a tap until `done` matches and has been painted. */
probe.until = async (selector, done) => {
  await pause(300);
  probe.longestTask = 0;
  const start = performance.now();
  document.querySelector(selector).click();
  await new Promise((resolve) => {
    const check = () => document.querySelector(done) && resolve(observer.disconnect());
    const observer = new MutationObserver(check);
    observer.observe(document, { subtree: true, childList: true, attributes: true });
  });
  await painted();
  const took = performance.now() - start;
  await pause(100);
  return took;
};

/** Taps a check calculator, and counts the results that differ from the dice and modifier shown. */
probe.soak = async (taps) => {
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
