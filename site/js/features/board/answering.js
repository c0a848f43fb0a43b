// Gets Board's answer from the solver: the moves of the player whose turn it is, and the endgame once the bag is empty.

import { searchEndgame } from "./endgame/search.js";

/**
 * @import { Client } from "../../engine/client.js"
 * @import { Ask } from "../../engine/client.js"
 * @import { questionOf } from "./questions.js"
 * @import { Endgame, Moves } from "./replies.js"
 * @typedef {object} Ending what is known of a position whose bag is empty
 * @property {string} theirRack
 * @property {boolean} isTheirTurn in which case the moves that are listed are theirs
 * @property {Endgame} [reply] the best so far
 * @property {number} budget that it has, or is being given
 * @typedef {Moves & {ending?: Ending, isSimulated?: boolean}} Answer
 */

/** Returns the unseen tiles as a rack is written. @param {Record<string, number>} unseen */
const asRack = (unseen) =>
  Object.entries(unseen)
    .map(([face, count]) => (face.length > 1 ? `[${face}]` : face).repeat(count))
    .join("");

/**
 * Returns the answer to a question, or nothing once a newer one has been asked.
 * @param {Client} client @param {ReturnType<typeof questionOf>} question
 * @param {Ask} ask @param {(answer: Answer) => void} showEarly
 * @returns {Promise<Answer | undefined>}
 */
export async function answerTo(client, { fields, waiting, passes, lastTurns, listing, endgameBudget }, ask, showEarly) {
  /** @type {Moves | undefined} */
  const own = await ask({ op: "moves", ...fields, ...listing });
  // With no rack, the unseen tiles are both players', unless the visitor has just played their last.
  const isRackKnown = fields.letters.trim() || waiting || lastTurns > 0;
  if (own?.bag !== 0 || !isRackKnown) return own;
  const theirRack = asRack(own.unseen ?? {});
  const isTheirTurn = waiting && theirRack !== "";
  const mover = { ...fields, letters: isTheirTurn ? theirRack : fields.letters };
  /** @type {Moves | undefined} */
  const listed = isTheirTurn ? await ask({ op: "moves", ...mover, ...listing }) : own;
  if (!listed) return undefined;

  /** @param {{reply: Endgame, budget: number} | undefined} searched @returns {Answer} */
  const answerWith = (searched) => ({
    ...listed,
    unseen: own.unseen,
    ending: { theirRack, isTheirTurn, reply: searched?.reply, budget: searched?.budget ?? 0 },
  });
  const request = { op: "endgame", ...mover, passes, turns_taken: lastTurns, may_be_over: true };
  const searched = await searchEndgame(client, ask, request, endgameBudget, (soFar) => showEarly(answerWith(soFar)));
  return searched && answerWith(searched);
}
