// Runs a long search in slices, so that the worker answers other requests in between and the page can show progress.
// The solver keeps the search from one slice to the next. If it has lost it, it begins again, still a slice at a time.

/** @import { Ask } from "./client.js" */

/** About a tenth of a second's steps. */
const SLICE_STEPS = 2500;

/**
 * Returns the reply to a request that takes a `slice`, or nothing once a newer question has been asked.
 * @template {{unfinished?: boolean}} Reply
 * @param {Ask} ask @param {object} request
 * @param {(reply: Reply) => void} onSlice called with each reply before the last
 * @param {number} steps those of a slice
 * @returns {Promise<Reply | undefined>}
 */
export async function askInSlices(ask, request, onSlice, steps = SLICE_STEPS) {
  // The first asks for as little as it can, so that there is something to show at once.
  let reply = await ask({ ...request, slice: 1 });
  while (reply?.unfinished) {
    onSlice(reply);
    reply = await ask({ ...request, slice: steps });
  }
  return reply;
}
