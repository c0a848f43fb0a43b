// A position: the tiles on a board, the rack, and all else that is known of that moment of a game.
// It is what Undo takes back. This file also reads and writes one as the keys of a link, which is how it is stored.

import { isOn, PREFERENCES, readCount } from "../../../ui/link-fields.js";
import { counted } from "../../../ui/numbers.js";
import * as grid from "./squares.js";

/**
 * @typedef {object} Standing how the game stands, which only an endgame needs
 * @property {string} mine the visitor's score, as it was typed
 * @property {string} theirs the other player's
 * @property {boolean} isTheirScoreStale whether their last move has yet to be added to their score
 * @property {boolean} waiting whether it is the other player's turn
 * @property {number} passes how many have just been made running
 * @property {number} lastTurns in a game that ends with one more turn each, how many of those have been taken
 *
 * @typedef {{squares: string[], unsure: number[], rack: string}} LastRead what the last screenshot was read as
 *
 * @typedef {object} Setup what is on the board and the rack, and the rules of play
 * @property {string[]} squares
 * @property {string[] | null} layout the board's own premiums, in place of its game's
 * @property {boolean} isSized whether the width of `squares` is known, as a link may leave that to its game
 * @property {number[]} unsure the squares that a screenshot left in doubt
 * @property {LastRead | null} lastRead by which the visitor's corrections of it are known
 * @property {string} rack
 * @property {string} tiles the game
 * @property {string} usage the one that a pasted line named, or "" for the visitor's own
 * @property {string} language the code of its words' language, or "" if it follows the visitor's word list
 *
 * @typedef {Setup & Standing} Position
 */

/** @type {Standing} */
export const NO_STANDING = { mine: "", theirs: "", isTheirScoreStale: false, waiting: false, passes: 0, lastTurns: 0 };
const MOST_PASSES = 3;
const MOST_LAST_TURNS = 2;

/** Returns a link's `size` as a number, or nothing unless it is a width that a board may have. @param {string} text */
function readSize(text) {
  const size = Number(text);
  return /^\d+$/.test(text) && size % 2 === 1 && size <= grid.MAX_SIZE ? size : undefined;
}

/** Returns the squares and the premiums that a link gives. @param {URLSearchParams} link */
function readSquares(link) {
  const tiles = grid.fromLink(link.get("grid") ?? "");
  const premiums = link.get("premiums") ?? "";
  const marks = grid.fromLink(premiums).map((mark) => (/^[dtq]$/i.test(mark) ? mark : ""));
  const givenSize = readSize(link.get("size") ?? "");
  // Until the game's own size is known, one that holds every tile and premium will do.
  const size = givenSize ?? Math.max(grid.USUAL_SIZE, grid.sizeToHold(tiles), grid.sizeToHold(marks));
  return {
    squares: grid.refolded(tiles, size),
    layout: premiums ? grid.refolded(marks, size) : null,
    // A layout of the usual size is written with no `size`, whatever its game.
    isSized: givenSize !== undefined || (premiums !== "" && size === grid.USUAL_SIZE),
  };
}

/** Returns the squares that a link lists by number. @param {string | null} text @param {number} size the board's */
function readSquareList(text, size) {
  return [...new Set(text?.match(/\d+/g)?.map(Number))].filter((square) => square < size ** 2);
}

/** Returns the last reading that a link has, or null. @param {URLSearchParams} link @param {number} size the board's */
function readLastRead(link, size) {
  const [squares, rack] = [link.get("read"), link.get("read_rack")];
  if (!squares && !rack) return null;
  return {
    squares: grid.refolded(grid.fromLink(squares ?? ""), size),
    unsure: readSquareList(link.get("read_unsure"), size),
    rack: rack ?? "",
  };
}

/** Returns the position in a link, or in its text. @param {URLSearchParams | string} keys @returns {Position} */
export function readPosition(keys) {
  const link = new URLSearchParams(keys);
  const given = (/** @type {string} */ key) => link.get(key) ?? "";
  const { squares, layout, isSized } = readSquares(link);
  return {
    squares,
    layout,
    isSized,
    unsure: readSquareList(link.get("unsure"), grid.sizeOf(squares)),
    lastRead: readLastRead(link, grid.sizeOf(squares)),
    rack: given("rack"),
    tiles: link.get("tiles") ?? PREFERENCES.tiles,
    usage: given("lexicon"),
    language: given("language"),
    mine: given("mine"),
    theirs: given("theirs"),
    isTheirScoreStale: isOn(given("recount")),
    waiting: isOn(given("waiting")),
    passes: readCount(given("passes"), 0, MOST_PASSES),
    lastTurns: isOn(given("last")) ? 1 : readCount(given("last"), 0, MOST_LAST_TURNS),
  };
}

/**
 * Returns a link with those of the keys that have a value.
 * @param {Record<string, string | number | false | null>} keys
 */
function linkOf(keys) {
  const given = Object.entries(keys).filter(([, value]) => value);
  return new URLSearchParams(given.map(([key, value]) => [key, String(value)]));
}

/** Returns whether a position's link must give its width, to be read back the same. @param {Position} position */
function needsSize({ squares, layout, isSized }) {
  return isSized && grid.sizeOf(squares) !== grid.USUAL_SIZE && (layout !== null || squares.some(Boolean));
}

/** Returns the keys that a friend's link has. @param {Position} position */
export function sharedKeys(position) {
  const { squares, layout, rack, tiles, mine, theirs, waiting, passes, lastTurns } = position;
  return linkOf({
    rack,
    tiles,
    mine,
    theirs,
    waiting: waiting && 1,
    passes,
    last: lastTurns,
    size: needsSize(position) && grid.sizeOf(squares),
    grid: grid.asLink(squares),
    premiums: layout && (grid.asLink(layout) || "0"),
  });
}

/** Returns the keys that only the visitor's own copy has. @param {Position} position */
export function privateKeys({ unsure, lastRead, usage, language, isTheirScoreStale }) {
  return linkOf({
    unsure: unsure.join("."),
    read: lastRead && grid.asLink(lastRead.squares),
    read_unsure: lastRead?.unsure.join(".") ?? null,
    read_rack: lastRead?.rack ?? null,
    lexicon: usage,
    language,
    recount: isTheirScoreStale && 1,
  });
}

/** Returns the text that a position is stored as. Equal positions have the same text. @param {Position} position */
export function positionText(position) {
  const link = new URLSearchParams([...sharedKeys(position), ...privateKeys(position)]);
  link.sort();
  return String(link);
}

/** Returns whether a position has no tile, rack or layout of its own. @param {Position} position */
export const isEmpty = ({ squares, rack, layout }) => !rack && !layout && !squares.some(Boolean);

/** Returns whether a position's text is of an empty one, without the work of reading it. @param {string} text */
export const isEmptyText = (text) => !/(^|&)(grid|rack|premiums)=[^&]/.test(text);

/** Returns what is on a board, in a few words, or "" if nothing is. @param {Position} position */
export function describePosition({ squares, layout, rack }) {
  const count = grid.countTiles(squares);
  const tiles = count && `${counted(count, "tile")} with ${grid.longestWord(squares).toUpperCase()}`;
  const held = rack.trim() && `rack ${rack.trim().toUpperCase()}`;
  return [held, tiles, layout && "its own layout"].filter(Boolean).join(", ");
}

/**
 * Returns whether no tile would fall off a board of that width.
 * @param {Position} position
 * @param {number} size
 */
export const fitsOn = ({ squares }, size) =>
  grid.countTiles(grid.recentred(squares, size)) === grid.countTiles(squares);

/**
 * Returns a position whose link gave no size, with its squares and its layout cut into rows of its game's width.
 * A layout that is too large for that game keeps the width that it has.
 * @param {Position} position
 * @param {number} gameSize
 * @returns {Position}
 */
function refoldedForGame(position, gameSize) {
  const { squares, layout } = position;
  const isTooLarge = layout && Math.max(grid.sizeToHold(squares), grid.sizeToHold(layout)) > gameSize;
  const size = isTooLarge ? grid.sizeOf(squares) : gameSize;
  return {
    ...position,
    squares: grid.refolded(squares, size),
    layout: layout && grid.refolded(layout, size),
    isSized: true,
  };
}

/**
 * Returns the position on a board as wide as its own layout, or else its game's, unless that would lose a tile.
 * @param {Position} position @param {number | undefined} gameSize once the solver has told it
 * @returns {Position}
 */
export function sized(position, gameSize) {
  const { squares, layout, isSized } = position;
  if (!isSized) return gameSize ? refoldedForGame(position, gameSize) : position;
  const size = layout ? grid.sizeOf(layout) : gameSize;
  if (!size || size === grid.sizeOf(squares) || !fitsOn(position, size)) return position;
  return { ...position, squares: grid.recentred(squares, size), unsure: [], lastRead: null };
}
