// Keeps track of a Jumble's hints: which final answer they are of, and which of the known letters they gave.

import { fingerprintOf } from "../../ui/hint-steps.js";
import { readKnown } from "./known-letters.js";

/**
 * @import { Answer, Phrases } from "../../engine/replies.js"
 * @typedef {object} Hinted
 * @property {string[]} revealed the known letters that came from a hint, as patterns
 * @property {string[]} passed the answers that the reader has moved on from, as `fingerprint`s
 * @property {boolean} wasGuess whether the letters revealed are of an answer that was only a guess.
 *   They rule its rivals out, after which the solver would call it sure.
 */

/** @type {Hinted} */
export const NO_HINTS = { revealed: [], passed: [], wasGuess: false };

/** Returns a short hash that stands for an answer, so that the link does not spell it out. @param {Answer} answer */
export const fingerprint = ({ words }) => fingerprintOf(words.join(" "));

/**
 * Returns the answers that are still to be hinted at, the best first.
 * @param {Hinted} hinted @param {Phrases} [reply]
 */
export const answersLeft = ({ passed }, reply) =>
  (reply?.answers ?? []).filter((answer) => !passed.includes(fingerprint(answer)));

/** Returns the hints that a link records. @param {URLSearchParams} link @returns {Hinted} */
export function readHinted(link) {
  return {
    revealed: readKnown(link.get("revealed") ?? ""),
    passed: link.get("passed")?.match(/[a-z0-9]+/g) ?? [],
    wasGuess: link.get("unsure") === "1",
  };
}

/**
 * Returns the hints as a link records them.
 * @param {Hinted} hinted @returns {Record<string, string>} its keys in a link, empty where there is nothing to say
 */
export const writeHinted = ({ revealed, passed, wasGuess }) => ({
  revealed: revealed.join(","),
  passed: passed.join("."),
  unsure: wasGuess ? "1" : "",
});
