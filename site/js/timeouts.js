// How long the page waits for things, in milliseconds. Tests shorten these by setting `unjumbleTimeouts` first.

const USUAL = {
  /** For any bytes at all to arrive, before a download counts as stalled. */
  download: 8000,
  /** For a worker that is starting Python to say that it has begun a call. */
  workerStart: 15_000,
  /** For a worker in which Python is running to say that it has begun a call. */
  workerAnswer: 3000,
  /** Between a busy worker's messages. */
  workerBusy: 90_000,
  /** For a regex, before the worker stops it. With `regexGrace`, this is within the promised two seconds. */
  regex: 1500,
  /** For the worker to stop a regex that is out of time, before the page ends the worker. */
  regexGrace: 400,
  /** For IndexedDB to open. */
  storage: 3000,
  /** For a first search, before the files for offline use are fetched all the same, so that one visit is enough. */
  idle: 1500,
  /** For the typing on Board to pause, before the page begins to think ahead. */
  think: 200,
};

/** @type {typeof USUAL} */
export const TIMEOUTS = { ...USUAL, ...Reflect.get(globalThis, "unjumbleTimeouts") };
