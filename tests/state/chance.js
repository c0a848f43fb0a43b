// Seeded random choices, so that a failure can be repeated.

import { linkText } from "../../site/js/ui/link-fields.js";

/** A linear congruential generator, with the constants of Numerical Recipes. */
export function chance(seed) {
  let state = Math.imul(seed, 2654435761) >>> 0;
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const pick = (items) => items[below(items.length)];
  const text = (alphabet, most) => Array.from({ length: below(most + 1) }, () => pick([...alphabet])).join("");
  return { below, pick, text };
}

export const seeds = (count) => Array.from({ length: count }, (_, seed) => seed + 1);

/** Pure functions must leave what they are given alone, and this makes one that does not throw. */
export function frozen(value) {
  if (value && typeof value === "object") Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** The keys whose values differ. */
export function differing(before, after) {
  const keys = new Set([...Object.keys(before), ...Object.keys(after)]);
  return [...keys].filter((key) => JSON.stringify(before[key]) !== JSON.stringify(after[key]));
}

export const AWKWARD = "ab é?*_.,&=+%#'-я𐐨";

/** A state as it comes back after a reload, from its question and its progress. */
export function reloaded(model, state) {
  const link = model.toLink(state);
  for (const [key, value] of Object.entries(model.progressOf(state))) if (value) link.set(key, value);
  return model.fromLink(new URLSearchParams(linkText(link)));
}
