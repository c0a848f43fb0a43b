// Tiles as the solver writes them: a character each, or two in brackets, as in `[ch]u[rr]o`.

/** @param {string} typed @returns {string[]} each with its brackets */
export const tilesIn = (typed) => typed.match(/\[\p{L}{2}\]|./gsu) ?? [];

/** What is printed on one. @param {string} tile */
export const faceOf = (tile) => (tile.length > 3 ? tile.slice(1, -1) : tile);

/** @param {string} typed */
export const facesIn = (typed) => tilesIn(typed).map(faceOf);
