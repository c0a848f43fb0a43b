// Writes numbers as people read them.

const NUMBERS = new Intl.NumberFormat("en");
const NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");

/** Returns a number with commas, such as "1,234". @param {number} number */
export const formatted = (number) => NUMBERS.format(number);

/** Returns a number with its noun, such as "1 word" or "2 words". @param {number} number @param {string} noun */
export const counted = (number, noun) => `${formatted(number)} ${noun}${number === 1 ? "" : "s"}`;

/** Returns a size in megabytes, to one decimal place and with no unit. @param {number} bytes */
export const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

/** Returns a count as a word, such as "seven", up to twelve, and in digits beyond. @param {number} count */
export const inWords = (count) => NUMBER_WORDS[count] ?? formatted(count);
