// Which answer the hints are of, and which of the known letters they gave.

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

/** So that the link does not spell out an answer. @param {Answer} answer */
export function fingerprint({ words }) {
  const hash = [...words.join(" ")].reduce((sum, char) => (sum * 131 + (char.codePointAt(0) ?? 0)) % 1_000_000_007, 0);
  return hash.toString(36);
}

/** The answers that are still to be hinted at, the best first. @param {Hinted} hinted @param {Phrases} [reply] */
export const answersLeft = ({ passed }, reply) =>
  (reply?.answers ?? []).filter((one) => !passed.includes(fingerprint(one)));

/** @param {URLSearchParams} link @returns {Hinted} */
export function readHinted(link) {
  return {
    revealed: readKnown(link.get("revealed") ?? ""),
    passed: link.get("passed")?.match(/[a-z0-9]+/g) ?? [],
    wasGuess: link.get("unsure") === "1",
  };
}

/** @param {Hinted} hinted @returns {Record<string, string>} its keys in a link, empty where there is nothing to say */
export const writeHinted = ({ revealed, passed, wasGuess }) => ({
  revealed: revealed.join(","),
  passed: passed.join("."),
  unsure: wasGuess ? "1" : "",
});
