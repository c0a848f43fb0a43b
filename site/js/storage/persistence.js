// Whether the browser has promised to keep this site's storage. If it has not, it may clear it when the device runs
// short of space, and Safari does so after a week with no visit.

/** @type {((isPersistent: boolean) => void)[]} */
const listeners = [];

/** @param {(isPersistent: boolean) => void} listener called with the present answer, and again after each request */
export async function watchPersistence(listener) {
  listeners.push(listener);
  listener(Boolean(await navigator.storage?.persisted?.().catch(() => false)));
}

/** Asks the browser for that promise. Do not wait for this, as Firefox asks the visitor. */
export async function requestPersistence() {
  const isPersistent = Boolean(await navigator.storage?.persist?.().catch(() => false));
  for (const listener of listeners) listener(isPersistent);
}
