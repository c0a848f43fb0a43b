// How far the hints at a word have got, as the one text that every puzzle's state has as `hint`. It is "" before the
// first hint, and then the word's fingerprint and the number of steps taken, such as "k3f9.2". So it does not spell the
// word out, and the hints start again when that word is no longer among those that a puzzle offers.

// Any primes would do, so long as their product is a safe integer. Stored work depends on these two.
const HASH_BASE = 131;
const HASH_MODULUS = 1_000_000_007;

/** Returns a short hash that stands for a text. @param {string} text */
export function fingerprintOf(text) {
  let hash = 0;
  for (const char of text) hash = (hash * HASH_BASE + (char.codePointAt(0) ?? 0)) % HASH_MODULUS;
  return hash.toString(36);
}

/**
 * Returns the word that is being hinted at and the steps taken, or else the first of the words and no step.
 * @param {string} hint @param {string[]} words those that could be hinted at, in turn
 * @returns {{word: string, steps: number}} the word is "" if there is none
 */
export function hintedAt(hint, words) {
  const [fingerprint, steps] = hint.split(".");
  const word = words.find((other) => fingerprintOf(other) === fingerprint);
  return word ? { word, steps: Math.max(0, Number.parseInt(steps, 10) || 0) } : { word: words[0] ?? "", steps: 0 };
}

/** Returns `hint` after one more step. @param {string} hint @param {string[]} words */
export function stepTaken(hint, words) {
  const { word, steps } = hintedAt(hint, words);
  return `${fingerprintOf(word)}.${steps + 1}`;
}

/** Returns `hint` at the first step of the next word, which after the last is the first. @param {string} hint @param {string[]} words */
export function nextWordTaken(hint, words) {
  const next = words[(words.indexOf(hintedAt(hint, words).word) + 1) % words.length];
  return `${fingerprintOf(next)}.1`;
}
