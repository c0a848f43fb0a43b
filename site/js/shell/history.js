// The browser's history. An entry is a link in the address's fragment, which is never sent to the host; the private
// rest of what is on show, which no one can copy from the address bar; and perhaps a dialog that is open over it.
//
// A dialog gets an entry above its page's, so that Back closes it. Closed in any other way, it leaves that entry
// to the page and to the next dialog, and Back then passes over the one beneath. Going back at once instead
// would take a moment, and undo whatever the visitor did in it.

import { newId, readTabValue, writeTabValue } from "../storage/store.js";

/**
 * @import { Shown } from "./work-or-link.js"
 * @import { OpenDialog } from "./dialogs.js"
 * @typedef {{address: string, shown?: Shown, dialog?: OpenDialog}} Place nothing is `shown` at one that is new to the page
 * @typedef {{id: string, above?: string, shown?: Shown | null, dialog?: OpenDialog}} Entry
 *   one made for a dialog is `above` its page's id
 */

// Safari throws after 100 changes of address in 30 seconds, and Chromium ignores a flood of them.
const WINDOW_MS = 30_000;
const FREE_WRITES = 50;
const SLOW_MS = 700;

/** @type {number[]} */
let writes = [];
/** A write that has been put off. @type {{timer: number, place: Place} | undefined} */
let due;
/** The entry that the visitor was last known to be at. @type {Entry | null} */
let here = history.state;

/** @returns {Entry | null} null for one that the visitor has just made, by a link or by typing */
const entry = () => history.state;

/** @param {string} address */
export function urlOf(address) {
  const url = new URL(location.href);
  url.hash = address;
  return url.href;
}

/** @returns {Place} */
export function currentPlace() {
  const address = location.hash.slice(1);
  const written = entry();
  if (!written) return { address };
  const unwritten = readTabValue(`due ${written.id}`);
  if (unwritten?.address !== undefined) return unwritten;
  // An entry of an earlier release has no `shown`, not even null, as all its work is in its address.
  const { id, shown = { id, text: address }, dialog } = written;
  return { address, shown: shown ?? undefined, dialog };
}

function cancelDue() {
  clearTimeout(due?.timer);
  due = undefined;
}

/** @param {Place} place */
function writeNow({ address, shown, dialog }) {
  cancelDue();
  writes.push(performance.now());
  history.replaceState({ id: newId(), ...entry(), shown: shown ?? null, dialog }, "", urlOf(address));
  here = entry();
  writeTabValue(`due ${entry()?.id}`, undefined);
}

/** Changes the entry that the visitor is at. @param {Place} place */
export function replacePlace(place) {
  const now = performance.now();
  writes = writes.filter((time) => now - time < WINDOW_MS);
  if (writes.length < FREE_WRITES || !entry()?.shown || place.dialog?.name !== here?.dialog?.name)
    return writeNow(place);
  cancelDue();
  due = { place, timer: setTimeout(writeNow, (writes.at(-1) ?? 0) + SLOW_MS - now, place) };
  // For a reload or a Back that comes first.
  writeTabValue(`due ${entry()?.id}`, place);
}

/** Goes to a new entry, from which Back returns to this one. @param {Place} place */
export function pushPlace({ address, shown, dialog }) {
  if (dialog && entry()?.above) return writeNow({ address, shown, dialog });
  if (due) writeNow(due.place);
  writes.push(performance.now());
  history.pushState({ id: newId(), above: dialog && entry()?.id, shown: shown ?? null, dialog }, "", urlOf(address));
  here = entry();
}

/**
 * @param {() => void} arrive called when Back, Forward or another address has changed the place
 * @param {() => void} closeDialog called instead when Back has come down from a dialog's entry to its page's
 */
export function onArrival(arrive, closeDialog) {
  addEventListener("popstate", () => {
    // A write that is still due was for the entry that has been left.
    cancelDue();
    const left = here;
    here = entry();
    if (!left?.above || left.above !== here?.id) return arrive();
    closeDialog();
    if (!left.dialog) history.back();
  });
}
