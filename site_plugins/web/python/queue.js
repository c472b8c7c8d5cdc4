// Events reach Python one at a time. Most are answered at once; the rest wait for storage.

const line = [];
let busy = false;

async function work() {
  busy = true;
  while (line.length) {
    const { job, resolve, reject } = line.shift();
    try {
      const waiting = job();
      if (waiting) await waiting;
      resolve();
    } catch (error) {
      reject(error);
    }
  }
  busy = false;
}

/** Run `job` now, unless an earlier one is still waiting. It may return a promise to hold the line. */
export function enqueue(job) {
  return new Promise((resolve, reject) => {
    line.push({ job, resolve, reject });
    if (!busy) work();
  });
}
