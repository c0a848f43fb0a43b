// Splits text into tiles as the solver writes them: a character each, or two in brackets, as in `[ch]u[rr]o`. A tile's
// face is what is printed on it, with no brackets.

/** Returns the tiles of a text. @param {string} typed @returns {string[]} each with its brackets */
export const tilesIn = (typed) => typed.match(/\[\p{L}{2}\]|./gsu) ?? [];

/** Returns a tile's face, such as `ch` for `[ch]`. @param {string} tile */
export const faceOf = (tile) => (tile.length > 3 ? tile.slice(1, -1) : tile);

/** Returns the face of each tile of a text. @param {string} typed */
export const facesIn = (typed) => tilesIn(typed).map(faceOf);
