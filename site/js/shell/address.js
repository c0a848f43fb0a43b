// The browser's history. An entry is a link in the address's fragment, which is never sent to the host, and
// perhaps a dialog that is open over it.
//
// A dialog gets an entry above its page's, so that Back closes it. Closed in any other way, it leaves that entry
// to the page and to the next dialog, and Back then passes over the one beneath. Going back at once instead
// would take a moment, and undo whatever the visitor did in it.

import { recall, remember } from "./memory.js";

/**
 * @typedef {{name: string, state?: any}} OpenDialog
 * @typedef {{link: string, dialog?: OpenDialog}} Place
 * @typedef {{id: string, above?: string, dialog?: OpenDialog}} Entry one made for a dialog is `above` its page's id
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
const newId = () => Math.random().toString(36).slice(2);

/** @param {string} link */
export function addressOf(link) {
  const url = new URL(location.href);
  url.hash = link;
  return url.href;
}

/** Where the visitor is, and whether the page has written this entry before. @returns {Place & {isOwn: boolean}} */
export function currentPlace() {
  const unwritten = recall("sessionStorage", `due ${entry()?.id}`);
  const place = unwritten ? JSON.parse(unwritten) : { link: location.hash.slice(1), dialog: entry()?.dialog };
  return { ...place, isOwn: Boolean(entry()) };
}

function cancelDue() {
  clearTimeout(due?.timer);
  due = undefined;
}

/** @param {Place} place */
function writeNow({ link, dialog }) {
  cancelDue();
  writes.push(performance.now());
  history.replaceState({ id: newId(), ...entry(), dialog }, "", addressOf(link));
  here = entry();
  remember("sessionStorage", `due ${entry()?.id}`, undefined);
}

/** Changes the entry that the visitor is at. @param {Place} place */
export function replacePlace(place) {
  const now = performance.now();
  writes = writes.filter((time) => now - time < WINDOW_MS);
  if (writes.length < FREE_WRITES || !entry() || place.dialog?.name !== here?.dialog?.name) return writeNow(place);
  cancelDue();
  due = { place, timer: setTimeout(writeNow, (writes.at(-1) ?? 0) + SLOW_MS - now, place) };
  // For a reload or a Back that comes first.
  remember("sessionStorage", `due ${entry()?.id}`, JSON.stringify(place));
}

/** Goes to a new entry, from which Back returns to this one. @param {Place} place */
export function pushPlace({ link, dialog }) {
  if (dialog && entry()?.above) return writeNow({ link, dialog });
  if (due) writeNow(due.place);
  writes.push(performance.now());
  history.pushState({ id: newId(), above: dialog && entry()?.id, dialog }, "", addressOf(link));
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
