// Events reach Python one at a time. Most are answered at once, and the rest wait for storage.

const jobs = [];
let isRunning = false;

async function runJobs() {
  isRunning = true;
  while (jobs.length) {
    const { job, resolve, reject } = jobs.shift();
    try {
      const unfinished = job();
      if (unfinished) await unfinished;
      resolve();
    } catch (error) {
      reject(error);
    }
  }
  isRunning = false;
}

/** Run `job` now, or after any earlier jobs. If it returns a promise, later jobs wait for that. */
export function enqueue(job) {
  return new Promise((resolve, reject) => {
    jobs.push({ job, resolve, reject });
    if (!isRunning) runJobs();
  });
}
