// Stopwatches, for the page and the worker.

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Median milliseconds of each job. They take turns, so that a busy spell slows all alike. */
export async function medians(jobs, rounds) {
  const times = Object.keys(jobs).map(() => []);
  for (let round = -3; round < rounds; round++) {
    for (const [place, job] of Object.values(jobs).entries()) {
      const time = await job();
      if (round >= 0) times[place].push(time);
    }
  }
  return Object.fromEntries(Object.keys(jobs).map((name, n) => [name, times[n].sort((a, b) => a - b)[rounds >> 1]]));
}
