// Asks the browser to promise to keep this site's storage, and reports whether it has. If it has not, it may clear it
// when the device runs short of space, and Safari does so after a week with no visit.

/** @type {((isPersistent: boolean) => void)[]} */
const listeners = [];

/**
 * Tells a listener whether storage is promised: now, and again after each request.
 * @param {(isPersistent: boolean) => void} listener
 */
export async function watchPersistence(listener) {
  listeners.push(listener);
  listener(Boolean(await navigator.storage?.persisted?.().catch(() => false)));
}

/** Asks the browser for that promise. Do not wait for this, as Firefox asks the visitor. */
export async function requestPersistence() {
  const isPersistent = Boolean(await navigator.storage?.persist?.().catch(() => false));
  for (const listener of listeners) listener(isPersistent);
}
