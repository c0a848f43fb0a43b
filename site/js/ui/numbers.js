// Numbers as people read them.

const NUMBERS = new Intl.NumberFormat("en");

/** @param {number} number */
export const formatted = (number) => NUMBERS.format(number);

/** @param {number} number @param {string} noun */
export const counted = (number, noun) => `${formatted(number)} ${noun}${number === 1 ? "" : "s"}`;

/** @param {number} bytes */
export const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
