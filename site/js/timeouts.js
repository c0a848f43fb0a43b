// How long the page waits for things, in milliseconds. Tests shorten these by setting `unjumbleTimeouts` first.

const USUAL = {
  /** With nothing at all arriving, before a download counts as stalled. */
  download: 8000,
  /** For a worker that is starting Python to say that it has begun a call. */
  workerStart: 15_000,
  /** The same, once Python runs. */
  workerAnswer: 3000,
  /** Between a busy worker's messages. */
  workerBusy: 90_000,
  /** Until the worker stops a regex: short of the promised two seconds, to leave time for the next. */
  regex: 1500,
  /** More, until the page ends a worker that has failed to stop one. */
  regexGrace: 400,
  /** For IndexedDB to open. */
  storage: 3000,
  /** With no search made, before the extras are fetched all the same, so that one visit is enough for offline use. */
  idle: 1500,
};

/** @type {typeof USUAL} */
export const TIMEOUTS = { ...USUAL, ...Reflect.get(globalThis, "unjumbleTimeouts") };
