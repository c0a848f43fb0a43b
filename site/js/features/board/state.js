// The Board view's one state value, and the pure functions that change it. Each returns the next state.
// typing.js has those for the cursor, turns.js those that play a move, and link.js reads and writes the state.

import { isEmpty, sized } from "./position/position.js";
import * as grid from "./position/squares.js";

/**
 * @import { Receipt } from "./intake/incoming.js"
 * @import { Position } from "./position/position.js"
 * @import { Move } from "./replies.js"
 * @import { BoardList } from "./saved/saved-board.js"
 * @typedef {{square: number, was: string}} Typed a square that a key has passed, and what was on it
 * @typedef {object} Cursor
 * @property {number} square
 * @property {boolean} down
 * @property {Typed[]} typed the word that is being typed
 * @property {boolean} [hasWritten] whether that word has changed the board, and so begun a step
 * @property {boolean} [isPastEdge] whether the last letter had no square to go on
 *
 * @typedef {object} BoardState
 * @property {Position} position
 * @property {number} step goes up with each change of the position that is to be undone by itself
 * @property {{field: string, isErasing: boolean} | null} typing the field in which the last change was typed
 * @property {string} name
 * @property {BoardList | null} saved what the store holds, once this state is on show
 * @property {string[]} justDeleted the ids of the boards that keep their rows, with Undo, until the list is closed
 * @property {boolean} isPersistent whether the browser has promised to keep its storage
 * @property {Cursor | null} cursor
 * @property {string | null} brush the premium that a tap paints, while the layout is being painted
 * @property {string} sort
 * @property {boolean} offensive
 * @property {string} through the name of the square that moves must cover
 * @property {string} chosen the move that is drawn on the board, by `keyOf`, or an endgame's turns, by `keyOfLine`.
 *   With "" it is the first move, unless the board is being edited.
 * @property {string[]} opened the moves that show their arithmetic. None closes, which would shift those below it.
 * @property {number} rows
 * @property {number} endgameBudget more steps than usual, if Search further has asked for them, or else 0
 * @property {number} thinkingBudget the same for a simulation, and Think longer
 * @property {{boards: boolean, paste: boolean, unseen: boolean}} panels which are unfolded
 * @property {string[]} justRuled the words that were last refused or accepted, if no step has followed, for Undo to take back
 * @property {boolean} isReading whether a file, a paste or a screenshot is being read
 * @property {Receipt | null} receipt what became of the last one that had a position
 * @property {boolean} isComparing whether its screenshot lies over the board
 * @property {string} refusal why the last thing that the visitor did was refused
 * @property {string} remark what came of it, if that is not plain to see
 */

export const MENUS = { sort: { equity: "Best", score: "Highest score" } };
/** A list of moves as it begins. */
export const NEW_LIST = { chosen: "", opened: [], rows: 20 };
const USUAL_BUDGETS = { endgameBudget: 0, thinkingBudget: 0 };
const NOTHING_SAID = { refusal: "", remark: "" };

/**
 * Returns the state that shows a position, before anything is done to it.
 * @param {Position} position
 * @returns {BoardState}
 */
export const newState = (position) => ({
  position,
  step: 0,
  typing: null,
  name: "",
  saved: null,
  justDeleted: [],
  isPersistent: true,
  cursor: null,
  brush: null,
  sort: "equity",
  offensive: false,
  through: "",
  ...NEW_LIST,
  ...USUAL_BUDGETS,
  panels: { boards: false, paste: false, unseen: false },
  justRuled: [],
  isReading: false,
  receipt: null,
  isComparing: false,
  ...NOTHING_SAID,
});

/**
 * Takes in a state that the page is about to show. If that was read afresh from a text, as after Undo or another tab's
 * edit, it keeps what a text has no place for.
 * @param {BoardState} before @param {BoardState} next @param {BoardList} saved
 * @returns {BoardState}
 */
export function arrived(before, next, saved) {
  if (next.saved) return { ...next, saved };
  const { step, justDeleted, isPersistent, isReading, panels, cursor, brush, receipt } = before;
  const state = { ...next, saved, step, justDeleted, isPersistent, isReading };
  const isSameBoard = saved.shownId !== "" && saved.shownId === before.saved?.shownId;
  // The list of boards stays open while the visitor goes through it, but would push a link's answer out of sight.
  const isListOpen = panels.boards && saved.shownId !== "";
  if (!isSameBoard) return { ...state, panels: { ...next.panels, boards: isListOpen } };
  if (!cursor || next.position.squares.length !== before.position.squares.length) {
    return { ...state, panels, brush, receipt };
  }
  // A word that has been undone can be typed again from where it began.
  const isWordGone = cursor.typed.some(
    ({ square }) => next.position.squares[square] !== before.position.squares[square],
  );
  const square = isWordGone ? cursor.typed[0].square : cursor.square;
  return { ...state, panels, brush, receipt, cursor: { square, down: cursor.down, typed: [] } };
}

/**
 * Changes the position as part of the last step, so that one Undo takes back both.
 * @param {BoardState} state @param {Partial<Position>} changes
 * @returns {BoardState}
 */
export function amended(state, changes) {
  const position = { ...state.position, ...changes };
  const isResized = position.squares.length !== state.position.squares.length;
  const changed = { ...state, position, typing: null, justRuled: [], ...NOTHING_SAID, ...NEW_LIST, ...USUAL_BUDGETS };
  return isResized ? { ...changed, cursor: null, through: "" } : changed;
}

/** Changes the position as a step of its own. @param {BoardState} state @param {Partial<Position>} changes */
export function stepTaken(state, changes) {
  const isSame = JSON.stringify({ ...state.position, ...changes }) === JSON.stringify(state.position);
  return isSame ? state : { ...amended(state, changes), step: state.step + 1 };
}

/**
 * Puts new text in the rack or a score. A run of keys is one step, which ends when they turn from adding to erasing.
 * @param {BoardState} state @param {"rack" | "mine" | "theirs"} field @param {string} text
 * @returns {BoardState}
 */
function fieldTyped(state, field, text) {
  const before = state.position[field];
  const isErasing = before.startsWith(text);
  const isSameRun = state.typing?.field === field && (text.startsWith(before) || (isErasing && state.typing.isErasing));
  const changes = field === "theirs" ? { theirs: text, isTheirScoreStale: false } : { [field]: text };
  const next = { ...(isSameRun ? amended : stepTaken)(state, changes), typing: { field, isErasing } };
  if (field === "rack") return next;
  // The scores change no legal move, so the list and the board stay as they are.
  const { chosen, opened, rows, endgameBudget } = state;
  return { ...next, chosen, opened, rows, endgameBudget };
}

/** Takes in a change to one of the form's fields. @param {BoardState} state @param {Record<string, any>} fields */
export function edited(state, fields) {
  const [[field, value]] = Object.entries(fields);
  if (field === "rack" || field === "mine" || field === "theirs") return fieldTyped(state, field, value);
  if (field === "name") return { ...state, name: value, ...NOTHING_SAID };
  if (field === "sort") return { ...firstMoveShown(state), sort: value, ...NEW_LIST };
  if (field === "last") return stepTaken(state, { lastTurns: Number(value) });
  return stepTaken(state, { [field]: value });
}

/** Takes both scores at once, as one step. @param {BoardState} state @param {string} mine @param {string} theirs */
export const scoresGiven = (state, mine, theirs) => stepTaken(state, { mine, theirs, isTheirScoreStale: false });

/**
 * Lifts the screenshot off the board if the visitor has just done anything there, which it would hide.
 * @param {BoardState} before @param {BoardState} next
 * @returns {BoardState}
 */
export function uncovered(before, next) {
  const drawn = /** @type {const} */ (["position", "cursor", "brush", "chosen", "opened", "through", "sort"]);
  return next.isComparing && drawn.some((part) => before[part] !== next[part]) ? { ...next, isComparing: false } : next;
}

/** Gives the position a usage of its own, which is no step. @param {BoardState} state @param {string} usage @returns {BoardState} */
export const withUsage = (state, usage) => ({ ...state, position: { ...state.position, usage } });

/** Gives the position a language, with no step of its own. @param {BoardState} state @param {string} language */
export const withLanguage = (state, language) => ({ ...state, position: { ...state.position, language } });

/** Fits the position to its game's board. @param {BoardState} state @param {number | undefined} gameSize */
export function fitted(state, gameSize) {
  const position = sized(state.position, gameSize);
  if (position === state.position) return state;
  const isResized = position.squares.length !== state.position.squares.length;
  // A link's `through` is meant for the board that its game turns out to have.
  if (!state.position.isSized) return { ...state, position, cursor: isResized ? null : state.cursor };
  return amended(state, position);
}

/** Returns whether tiles or premiums are being entered, so that no move is drawn among them. @param {BoardState} state */
export const isEditing = ({ cursor, brush }) => cursor !== null || brush !== null;

/** Returns whether the tools for editing are on show. An empty board can only be edited. @param {BoardState} state */
export const showsTools = (state) => isEditing(state) || isEmpty(state.position);

/** Ends any editing, so that the first move is drawn on the board. @param {BoardState} state @returns {BoardState} */
export const firstMoveShown = (state) => ({ ...state, cursor: null, brush: null, chosen: "" });

/**
 * Chooses the premium that a tap paints, or with null ends painting.
 * @param {BoardState} state
 * @param {string | null} brush
 * @returns {BoardState}
 */
export const brushTaken = (state, brush) => ({ ...state, brush, chosen: "" });

/**
 * Returns what a position holds for a layout, which is nothing if that is its game's.
 * @param {string[]} layout
 * @param {string[]} usual
 */
const ownLayout = (layout, usual) => (String(layout) === String(usual) ? null : layout);

/**
 * Gives the board a whole new layout.
 * @param {BoardState} state
 * @param {string[]} layout
 * @param {string[]} usual its game's
 */
export const laidOut = (state, layout, usual) => stepTaken(state, { layout: ownLayout(layout, usual) });

/**
 * Returns the doubts that are left once the visitor has seen to a square.
 * @param {Position} position
 * @param {number} square
 */
export const doubtsBut = ({ unsure }, square) => unsure.filter((other) => other !== square);

/** Accepts every square that a screenshot left in doubt. @param {BoardState} state */
export const doubtsDismissed = (state) => stepTaken(state, { unsure: [] });

/**
 * Paints a square, or takes that same premium off it.
 * @param {BoardState} state
 * @param {number} square
 * @param {string[]} usual
 */
export function painted(state, square, usual) {
  const { position, brush } = state;
  const before = position.layout ?? usual;
  const layout = grid.withTile(before, square, before[square] === brush ? "" : (brush ?? ""));
  return stepTaken(state, { layout: ownLayout(layout, usual), unsure: doubtsBut(position, square) });
}

/** Returns the name of the square that the Through button would turn on, or off. @param {BoardState} state */
export function throughOffered({ cursor, position, through }) {
  return cursor ? grid.nameOf(cursor.square, grid.sizeOf(position.squares)) : through;
}

/**
 * Keeps the moves to those through a square, or with "" shows all.
 * @param {BoardState} state
 * @param {string} through
 * @returns {BoardState}
 */
export const keptTo = (state, through) => ({ ...firstMoveShown(state), through, ...NEW_LIST });

/**
 * Keeps the moves to those through the cursor's square, or shows all if they were kept to it already.
 * @param {BoardState} state
 */
export const throughToggled = (state) =>
  keptTo(state, throughOffered(state) === state.through ? "" : throughOffered(state));

/** Returns what tells a move from the others, such as `8D WINDY`. @param {Pick<Move, "at" | "word">} move */
export const keyOf = ({ at, word }) => `${at} ${word}`;

/**
 * Returns what tells the first turns of an endgame's line from any others.
 * @param {Pick<Move, "at" | "word">[]} turns
 */
export const keyOfLine = (turns) => `line ${turns.map(keyOf).join()}`;

/**
 * Draws a move on the board, and opens its row.
 * @param {BoardState} state
 * @param {string} key
 * @returns {BoardState}
 */
export const chose = (state, key) => ({ ...firstMoveShown(state), chosen: key, opened: [...state.opened, key] });

/**
 * Lists three times as many moves.
 * @param {BoardState} state
 * @returns {BoardState}
 */
export const moreAsked = (state) => ({ ...state, rows: state.rows * 3 });

/** Doubles an endgame's budget. @param {BoardState} state @param {number} spent @returns {BoardState} */
export const searchedFurther = (state, spent) => ({ ...state, endgameBudget: 2 * spent });

/** Doubles a simulation's budget. @param {BoardState} state @param {number} spent @returns {BoardState} */
export const thoughtLonger = (state, spent) => ({ ...state, thinkingBudget: 2 * spent });

/**
 * Unfolds or folds a panel.
 * @param {BoardState} state
 * @param {keyof BoardState["panels"]} panel
 * @param {boolean} isOpen
 * @returns {BoardState}
 */
export const panelSet = (state, panel, isOpen) => ({
  ...state,
  panels: { ...state.panels, [panel]: isOpen },
  justDeleted: panel === "boards" ? [] : state.justDeleted,
  ...NOTHING_SAID,
});

/**
 * Says why the last thing that the visitor did was refused.
 * @param {BoardState} state
 * @param {string} refusal
 * @returns {BoardState}
 */
export const refused = (state, refusal) => ({ ...state, ...NOTHING_SAID, refusal });

/**
 * Says what came of the last thing that the visitor did.
 * @param {BoardState} state
 * @param {string} remark
 * @returns {BoardState}
 */
export const remarked = (state, remark) => ({ ...state, ...NOTHING_SAID, remark });

/**
 * Notes that a file, a paste or a screenshot is being read.
 * @param {BoardState} state
 * @returns {BoardState}
 */
export const readingBegun = (state) => ({ ...state, ...NOTHING_SAID, isReading: true });

/**
 * Notes that the reading is over. What was refused stays in the paste panel, to be mended.
 * @param {BoardState} state
 * @param {string} refusal or ""
 */
export function readingEnded(state, refusal) {
  const ended = { ...state, isReading: false };
  if (refusal) return refused(ended, refusal);
  return panelSet(ended, "paste", false);
}
