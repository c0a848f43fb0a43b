// Deals with a position that comes in whole, from a screenshot or a paste. It decides which saved board that continues,
// and what it makes of that board.

import { isEmpty, NO_STANDING, readPosition } from "../position/position.js";
import { countTiles, fromRows, isBlank } from "../position/squares.js";
import { withCorrections } from "../screenshot/corrections.js";
import { stepTaken } from "../state.js";

/**
 * @import { LastRead, Position } from "../position/position.js"
 * @import { Pasted, Reading } from "../replies.js"
 * @import { SavedBoard } from "../saved/saved-board.js"
 * @import { BoardState } from "../state.js"
 * @typedef {{board: HTMLCanvasElement, rack?: HTMLCanvasElement}} Picture the parts of a screenshot, set upright
 *
 * @typedef {object} Incoming
 * @property {string[]} squares
 * @property {number[]} unsure
 * @property {string} [rack] unless it is a paste that has none
 * @property {string[] | null} [layout] a screenshot's own, or null for its game's. A paste does not say.
 * @property {string} tiles its game, or if that could not be told, the one that was on show
 * @property {boolean} isGameTold whether it shows its game itself. For a paste, that is known only if its game is not
 *   the one on show.
 * @property {string} usage "" unless it names one
 * @property {string} [language] the one to put its board in. A screenshot has it if its tiles are not the list's.
 * @property {File} [file] that screenshot, to be read again once a list in its language is in use
 * @property {string[]} cautions sentences about how it was read
 * @property {string[]} doubts sentences about what was not read for sure, and so puts the answer in doubt
 * @property {Picture} [picture]
 * @property {LastRead} [asRead] a screenshot's squares, doubts and rack, before any correction
 * @property {number[]} [scores] the two that a screenshot shows, of which either may be the visitor's
 *
 * @typedef {object} Receipt what became of one
 * @property {Incoming} incoming
 * @property {string} updated the title of the board that it updated, or "" if it began one
 * @property {string} gameBefore that board's, or else the one that was on show
 * @property {number} replaced how many of its tiles are gone, or have another letter
 * @property {string} before the text of the position that it replaced
 * @property {string} laid the text of the one that it made
 */

/** The fewest tiles that identify a game, when they are all that a board has. Short openings are often the same. */
const LEAST_IF_ALL_AGREE = 5;
/** Two unrelated games have about one tile in common for each ten that clash. */
const AGREEING_FOR_EACH_CLASH = 3;

/**
 * Returns what came in with a reply to `paste`.
 * @param {Pasted} pasted
 * @param {string} shownGame
 * @returns {Incoming}
 */
export function fromPaste(pasted, shownGame) {
  const { grid = [], letters, tiles = shownGame, usage = "", warnings = [] } = pasted;
  const isGameTold = tiles !== shownGame;
  return {
    squares: fromRows(grid),
    unsure: [],
    rack: letters,
    tiles,
    isGameTold,
    usage,
    cautions: warnings,
    doubts: [],
  };
}

/**
 * Returns what came in with a reply to `read`.
 * @param {Reading} reading @param {Picture} picture @param {string} shownGame
 * @param {boolean} hasGame whether the word list's language has the reading's game
 * @returns {Incoming}
 */
export function fromScreenshot(reading, picture, shownGame, hasGame) {
  const doubts = [
    !reading.tiles && "The game could not be told, so choose it above.",
    !reading.letters && "No rack was found, so type yours.",
    ...(reading.warnings ?? []),
    reading.unsure_letters?.length && "Check the rack.",
  ].filter((doubt) => typeof doubt === "string");
  const squares = fromRows(reading.grid);
  return {
    squares,
    unsure: reading.unsure,
    rack: reading.letters,
    layout: reading.own_layout || !hasGame ? fromRows(reading.premiums) : null,
    tiles: (hasGame && reading.tiles) || shownGame,
    isGameTold: hasGame,
    usage: "",
    cautions: [],
    doubts,
    picture,
    asRead: { squares, unsure: reading.unsure, rack: reading.letters },
    scores: reading.scores,
    language: reading.language,
  };
}

/** @param {string} one @param {string} other */
const isSameLetter = (one, other) => one.toUpperCase() === other.toUpperCase();

/** Returns a rack's letters in one order, as players shuffle them. @param {string} [rack] */
const sortedLetters = (rack = "") => [...rack.replace(/\s/g, "").toUpperCase()].sort().join("");

/**
 * Whether a position's rack is the incoming one, or either is not known.
 * @param {Position} position
 * @param {Incoming} incoming
 */
function mayBeSameRack(position, incoming) {
  const [own, other] = [sortedLetters(position.rack), sortedLetters(incoming.rack)];
  return !own || !other || own === other;
}

/**
 * Returns how many of a board's tiles agree with the incoming squares, how many clash with another letter there, and
 * how many are beyond them, on squares that they leave empty.
 * @param {string[]} squares @param {string[]} incoming
 */
export function compared(squares, incoming) {
  const counts = { agreeing: 0, clashing: 0, beyond: 0 };
  squares.forEach((tile, square) => {
    if (!tile) return;
    if (!incoming[square]) counts.beyond++;
    else if (isSameLetter(tile, incoming[square])) counts.agreeing++;
    else counts.clashing++;
  });
  return counts;
}

/**
 * Returns how many tiles show that the incoming position continues this one, or 0 if that is not sure enough.
 * @param {Position} position
 * @param {Incoming} incoming
 * @param {number} rackSize the most tiles that one move can lay
 */
export function evidence(position, incoming, rackSize) {
  if (position.squares.length !== incoming.squares.length) return 0;
  const { agreeing, clashing, beyond } = compared(position.squares, incoming.squares);
  // With more tiles in common than one move can lay, some others may differ.
  const sharesSeveralMoves = agreeing > rackSize;
  // A board that is more than one move beyond the incoming position is not wound back.
  const isFurtherOn = beyond > rackSize;
  // Even under another game, as a board may have been typed in under the wrong one.
  const mostlyAgrees = sharesSeveralMoves && agreeing >= AGREEING_FOR_EACH_CLASH * clashing && !isFurtherOn;
  const isSameGame = !incoming.isGameTold || incoming.tiles === position.tiles;
  const whollyAgrees = isSameGame && !clashing && !beyond;
  const isSamePosition = agreeing === countTiles(incoming.squares) && mayBeSameRack(position, incoming);
  const isSure = mostlyAgrees || (whollyAgrees && (agreeing >= LEAST_IF_ALL_AGREE || isSamePosition));
  return isSure ? agreeing : 0;
}

/**
 * Returns the board that an incoming position continues, or nothing. Of two that it fits alike, it is the one on show.
 * @param {SavedBoard[]} boards
 * @param {string} shownId
 * @param {Incoming} incoming
 * @param {number} rackSize that of the incoming position's game
 */
export function boardContinuedBy(boards, shownId, incoming, rackSize) {
  const weighed = boards.map((board) => {
    const position = readPosition(board.now);
    return { board, weight: evidence(position, withCorrections(position, incoming), rackSize) };
  });
  const most = Math.max(0, ...weighed.map(({ weight }) => weight));
  const likeliest = weighed.filter(({ weight }) => weight > 0 && weight === most).map(({ board }) => board);
  return likeliest.find(({ id }) => id === shownId) ?? likeliest[0];
}

/**
 * Returns the boards in the order of how likely each is to be the incoming position's, whether or not that is sure.
 * @param {SavedBoard[]} boards @param {Incoming} incoming
 */
export function byLikelihood(boards, incoming) {
  const weighed = boards.map((board) => {
    const { squares, tiles } = readPosition(board.now);
    const { agreeing, clashing, beyond } = compared(squares, incoming.squares);
    return { board, isSameGame: Number(tiles === incoming.tiles), fit: agreeing - clashing - beyond };
  });
  weighed.sort((one, other) => other.isSameGame - one.isSameGame || other.fit - one.fit);
  return weighed.map(({ board }) => board);
}

/**
 * Whether a position has nothing that the incoming one would replace. An empty board with another rack is a game that
 * waits for its first move.
 * @param {Position} position @param {Incoming} incoming
 */
export function isFreeFor(position, incoming) {
  const keepsLayout = incoming.layout === undefined && position.squares.length === incoming.squares.length;
  const rest = { ...position, rack: "", layout: keepsLayout ? null : position.layout };
  return isEmpty(rest) && mayBeSameRack(position, incoming);
}

/**
 * Returns the squares of a board that the incoming position updates, and those still in doubt. What the visitor has
 * already settled outranks a screenshot's doubt, and a blank that they marked stays one.
 * @param {Position} position @param {Incoming} incoming
 */
function mergedSquares(position, { squares, unsure, picture }) {
  if (!picture || position.squares.length !== squares.length) return { squares, unsure };
  /** @param {number} square */
  const settled = (square) => (position.unsure.includes(square) ? "" : position.squares[square]);
  const merged = squares.map((tile, square) => {
    const known = settled(square);
    const wasRead = position.lastRead?.squares[square] === known;
    const isMarkedBlank = isBlank(known) && isSameLetter(known, tile) && !wasRead;
    return known && (unsure.includes(square) || isMarkedBlank) ? known : tile;
  });
  return { squares: merged, unsure: unsure.filter((square) => !settled(square)) };
}

/**
 * Returns the state with the incoming position on its board, as one step.
 * @param {BoardState} state
 * @param {Incoming} incoming
 * @returns {BoardState}
 */
export function withIncoming(state, incoming) {
  const { position } = state;
  const corrected = withCorrections(position, incoming);
  const { squares, unsure } = mergedSquares(position, corrected);
  const isSameSize = squares.length === position.squares.length;
  const keptLayout = incoming.layout === undefined && isSameSize ? position.layout : null;
  // A board with a layout of its own may be of another size than its game.
  const keepsGame = keptLayout !== null || (!incoming.isGameTold && isSameSize && !isEmpty(position));
  const changes = {
    squares,
    unsure,
    isSized: true,
    layout: incoming.layout ?? keptLayout,
    rack: corrected.rack ?? position.rack,
    lastRead: incoming.asRead ?? null,
    tiles: keepsGame ? position.tiles : incoming.tiles,
    usage: incoming.usage || position.usage,
    language: incoming.language || position.language,
    // The scores and the turn were those of the position before.
    ...(String(squares) !== String(position.squares) && NO_STANDING),
  };
  return { ...stepTaken(state, changes), cursor: null, brush: null, through: "" };
}

/**
 * Returns an incoming position with what the visitor has since done to it.
 * @param {Incoming} incoming
 * @param {Position} edited
 * @returns {Incoming}
 */
export function asEdited(incoming, { squares, unsure, rack, layout, tiles }) {
  return { ...incoming, squares, unsure, rack, layout: layout ?? incoming.layout, tiles };
}
