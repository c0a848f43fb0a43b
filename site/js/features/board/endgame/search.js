// Searches an endgame, and remembers the result. One that Search further has paid for is stored, so that a reload does
// not go back to a shallower one. docs/architecture.md gives the format.

import { askInSlices } from "../../../engine/slices.js";
import { Records } from "../../../storage/store.js";

/**
 * @import { Client } from "../../../engine/client.js"
 * @import { Ask } from "../../../engine/client.js"
 * @import { Endgame } from "../replies.js"
 * @typedef {{question: string, budget: number, reply: Endgame}} Searched `question` names the word list and the request
 */

const MOST_STORED = 6;
/** There is one, `deeper`, whose results have the latest first. @type {Records<{results: Searched[]}>} */
const records = new Records("endgames", { format: 1 });
/** @type {Searched | undefined} */
let latest;

const storedResults = () => records.read("deeper")?.results ?? [];

/**
 * Stores a result in place of any for the same question, and drops the oldest if there are too many.
 * @param {Searched} searched
 */
function store(searched) {
  const others = storedResults().filter(({ question }) => question !== searched.question);
  records.write("deeper", { results: [searched, ...others].slice(0, MOST_STORED) });
}

/** Forgets every result. They hold positions, which must not outlast boards that have been erased. */
export function forgetEndgames() {
  latest = undefined;
  records.write("deeper", undefined);
}

/** Returns all that the page would show of a result. @param {Searched | undefined} searched */
const gistOf = (searched) => JSON.stringify([searched?.budget, { ...searched?.reply, steps: 0 }]);

/**
 * Returns the deepest result for a request, or nothing once a newer question has been asked.
 * @param {Client} client @param {Ask} ask @param {object} request with no budget
 * @param {number} minBudget the budget is the largest of this, the usual one and that of any remembered result
 * @param {(soFar: Searched | undefined) => void} showEarly called at once, and whenever the result improves
 * @returns {Promise<Searched | undefined>}
 */
export async function searchEndgame(client, ask, request, minBudget, showEarly) {
  const question = JSON.stringify([client.listId, request]);
  const usualBudget = client.info?.limits.endgame_budget ?? 0;
  let best = [latest, ...storedResults()].find((searched) => searched?.question === question);
  const budget = Math.max(usualBudget, minBudget, best?.budget ?? 0);
  if (best?.budget === budget && !best.reply.unfinished) return best;

  /** @param {Endgame} reply @returns {boolean} whether it is news */
  function note(reply) {
    // After a reload the search begins again, and takes a while to get as far as it had.
    if ((reply.steps ?? 0) < (best?.reply.steps ?? 0)) return false;
    const searched = { question, budget, reply };
    const isNews = gistOf(searched) !== gistOf(best);
    best = searched;
    latest = searched;
    if (isNews && budget > usualBudget) store(searched);
    return isNews;
  }

  showEarly(best);
  /** @type {Endgame | undefined} */
  const reply = await askInSlices(ask, { ...request, budget }, (slice) => note(slice) && showEarly(best));
  if (!reply || reply.error) return reply && { question, budget, reply };
  note(reply);
  return best;
}
