// The browser's history. An entry is a link in the address's fragment, which is never sent to the host; the private
// rest of what is on show, which no one can copy from the address bar; and perhaps a dialog that is open over it.
//
// A dialog gets an entry above its page's, so that Back closes it: [page] becomes [page, dialog]. Closed in any other
// way, it leaves [page, page], whose second entry the next dialog takes. Back from that entry then passes over its twin.
// Going back at once instead would take a moment, and undo whatever the visitor did in it.

import { newId, readTabValue, writeTabValue } from "../storage/store.js";

/**
 * @import { Shown } from "./work-or-link.js"
 * @import { OpenDialog } from "./dialogs.js"
 * @typedef {{address: string, shown?: Shown, dialog?: OpenDialog}} Place nothing is `shown` at one that is new to the page
 * @typedef {{id: string, above?: string, shown?: Shown | null, dialog?: OpenDialog}} Entry
 *   one made for a dialog is `above` its page's id
 */

// Safari throws after 100 changes of address in 30 seconds, and Chromium ignores a flood of them.
const COUNTED_FOR_MS = 30_000;
const WRITES_BEFORE_SLOWING = 50;
const SLOWED_GAP_MS = 700;

/** When the address was changed lately. @type {number[]} */
let writeTimes = [];
/** A write that has been put off. @type {{timer: number, place: Place} | undefined} */
let delayed;
/** The entry that the visitor was last known to be at. @type {Entry | null} */
let lastEntry = history.state;

/** Returns the entry that the visitor is at. @returns {Entry | null} null for one that the visitor has just made, by a link or by typing */
const currentEntry = () => history.state;

/** Returns the key under which the tab keeps an entry's delayed write. @param {Entry | null} entry */
const delayedWriteKey = (entry) => `due ${entry?.id}`;

/** Returns the whole URL of the page with this fragment. @param {string} address */
export function urlOf(address) {
  const url = new URL(location.href);
  url.hash = address;
  return url.href;
}

/** Returns what the present entry holds, with any write that has been put off. @returns {Place} */
export function currentPlace() {
  const address = location.hash.slice(1);
  const written = currentEntry();
  if (!written) return { address };
  const unwritten = readTabValue(delayedWriteKey(written));
  if (unwritten?.address !== undefined) return unwritten;
  // An entry of an earlier release has no `shown`, not even null, as all its work is in its address.
  const { id, shown = { id, text: address }, dialog } = written;
  return { address, shown: shown ?? undefined, dialog };
}

function cancelDelayed() {
  clearTimeout(delayed?.timer);
  delayed = undefined;
}

/** Changes the present entry at once. @param {Place} place */
function writeNow({ address, shown, dialog }) {
  cancelDelayed();
  writeTimes.push(performance.now());
  history.replaceState({ id: newId(), ...currentEntry(), shown: shown ?? null, dialog }, "", urlOf(address));
  lastEntry = currentEntry();
  writeTabValue(delayedWriteKey(currentEntry()), undefined);
}

/** Changes the present entry, after a pause if there have been many changes lately. @param {Place} place */
export function replacePlace(place) {
  const now = performance.now();
  writeTimes = writeTimes.filter((time) => now - time < COUNTED_FOR_MS);
  // Back must find out at once what a new entry is, and whether a dialog is open.
  const isUrgent = !currentEntry()?.shown || place.dialog?.name !== lastEntry?.dialog?.name;
  if (isUrgent || writeTimes.length < WRITES_BEFORE_SLOWING) return writeNow(place);
  cancelDelayed();
  delayed = { place, timer: setTimeout(writeNow, (writeTimes.at(-1) ?? 0) + SLOWED_GAP_MS - now, place) };
  // A reload or Back may come before the timer does.
  writeTabValue(delayedWriteKey(currentEntry()), place);
}

/** Goes to a new entry, from which Back returns to this one. @param {Place} place */
export function pushPlace({ address, shown, dialog }) {
  if (dialog && currentEntry()?.above) return writeNow({ address, shown, dialog });
  if (delayed) writeNow(delayed.place);
  writeTimes.push(performance.now());
  history.pushState(
    { id: newId(), above: dialog && currentEntry()?.id, shown: shown ?? null, dialog },
    "",
    urlOf(address),
  );
  lastEntry = currentEntry();
}

/**
 * Listens for the visitor's own moves through the history.
 * @param {() => void} arrive called when Back, Forward or another address has changed the place
 * @param {() => void} closeDialog called instead when Back has come down from a dialog's entry to its page's
 */
export function onArrival(arrive, closeDialog) {
  addEventListener("popstate", () => {
    // A write that is still due was for the entry that has been left.
    cancelDelayed();
    const left = lastEntry;
    lastEntry = currentEntry();
    const isDownFromDialog = left?.above && left.above === lastEntry?.id;
    if (!isDownFromDialog) return arrive();
    closeDialog();
    // The dialog had been closed already, so this Back is meant for the page beneath.
    if (!left.dialog) history.back();
  });
}
