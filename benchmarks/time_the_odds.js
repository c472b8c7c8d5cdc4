// Types into a control, or taps it, and returns three times in milliseconds: until the selector
// `first` is painted, until `final` is, and the longest task that the page ran meanwhile.
async ([selector, text, first, final]) => {
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const control = document.querySelector(selector);
  control.scrollIntoView({ block: "center" });
  await pause(500);

  let longestTask = 0;
  const tasks = new PerformanceObserver((list) => {
    longestTask = Math.max(longestTask, ...list.getEntries().map(({ duration }) => duration));
  });
  tasks.observe({ type: "longtask" });
  await pause(0);
  const start = performance.now();
  if (text === null) {
    control.click();
  } else {
    control.value = text;
    control.dispatchEvent(new Event("input", { bubbles: true }));
  }

  const timeUntil = async (wanted) => {
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(wanted));
    await pause(0);
    return performance.now() - start;
  };
  const times = [await timeUntil(first), await timeUntil(final)];
  await pause(100);
  tasks.disconnect();
  return [...times, longestTask];
};
