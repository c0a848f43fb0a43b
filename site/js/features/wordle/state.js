// The Wordle form's state, and the pure functions that change it. The guesses are kept as the text of a link, which
// ui/guess-text.js reads and writes. A guess's marks are its colours. To mend a guess is to put a slip in its word
// right, which keeps its colours. A new guess is *uncoloured*, and does not count until it has been tapped or called all
// grey. But once a guess has won, the solver colours the others from that.

import { guessesIn, isColoured, MARKS, marked, readRows, UNCOLOURED, written } from "../../ui/guess-text.js";
import { readCount, readFields, writeFields } from "../../ui/link-fields.js";
import { asClue, asPattern, isPattern, isSeveralWords } from "../../ui/offers.js";
import { tilesIn } from "../../ui/tile-text.js";

/**
 * @import { Preferences } from "../../ui/link-fields.js"
 * @import { Guess } from "../../ui/guess-text.js"
 * @typedef {object} WordleState
 * @property {typeof DEFAULTS} fields
 * @property {number} rows how many answers are on show
 * @property {string} hint as ui/hint-steps.js has it
 * @property {RowEdit | null} editing
 *
 * @typedef {object} RowEdit the typing that is going on in one row
 * @property {number} row
 * @property {string} text what its field has
 * @property {string} word the word that the row's colours were given to, or "" if there was none
 * @property {boolean} isFresh whether the visitor has yet to give the row any colours
 */

const DEFAULTS = { guesses: "", hard: false, length: "5", nudge: false, offensive: false };
export const MENUS = {
  length: Object.fromEntries([3, 4, 5, 6, 7, 8, 9, 10, 11].map((size) => [size, `${size} letters`])),
};
export const TRIES = 6;
const FIRST_ROWS = 10;
/** The most answers that a link may ask for, so that none can flood the page. */
const MOST_ROWS = 2560;
const NO_GUESS = { word: "", marks: "" };

/** Returns the state that a link describes. @param {URLSearchParams} link @returns {WordleState} */
export function fromLink(link) {
  return {
    fields: readFields(DEFAULTS, link, MENUS),
    rows: readCount(link.get("rows"), FIRST_ROWS, MOST_ROWS),
    hint: link.get("hint") ?? "",
    editing: null,
  };
}

/** Returns the game so far as a link. @param {WordleState} state */
export const toLink = ({ fields }) => writeFields(DEFAULTS, fields);

/** Returns what else outlasts a reload: how many answers are on show, and the hints. @param {WordleState} state */
export const progressOf = ({ rows, hint }) => ({ rows: rows > FIRST_ROWS ? String(rows) : "", hint });

/**
 * Returns the state with the visitor's preferences in its fields.
 * @param {WordleState} state @param {Preferences} preferences @returns {WordleState}
 */
export const preferred = (state, preferences) => ({ ...state, fields: readFields(state.fields, preferences) });

/**
 * Returns the state with some fields changed, and its list cut back to the first rows.
 * @param {WordleState} state @param {Partial<typeof DEFAULTS>} fields @returns {WordleState}
 */
export const edited = (state, fields) => ({
  ...state,
  fields: { ...state.fields, ...fields },
  rows: FIRST_ROWS,
  editing: null,
});

/** Returns the guess in each row, finished or not. @param {WordleState} state */
export const guessesOf = ({ fields }) => (fields.guesses ? readRows(fields.guesses) : []);

/** Returns the guessed words, or "". @param {WordleState} state */
export const describe = (state) =>
  guessesOf(state)
    .map(({ word }) => word || "…")
    .join(" ");

/**
 * Returns the state after Show more, which makes the list four times as long.
 * @param {WordleState} state @returns {WordleState}
 */
export const moreAsked = (state) => ({ ...state, rows: 4 * state.rows });

/** Returns the link that Clear goes to: a game with no guesses, played the same way. @param {WordleState} state */
export const cleared = (state) => `#view=wordle&guesses=&${toLink(edited(state, { guesses: "" }))}`.replace(/&$/, "");

/**
 * Returns the answer's length: the menu's, unless the first guess shows that the game is of another size.
 * @param {WordleState} state
 */
export function sizeOf(state) {
  const [{ word, marks } = NO_GUESS] = guessesOf(state);
  const typed = tilesIn(word).length;
  return Math.max(typed, isColoured(marks) ? marks.length : Number(state.fields.length));
}

/** Returns whether a guess has all its squares green. @param {Guess} guess */
const isWin = ({ word, marks }) => Boolean(word) && /^g+$/.test(marked({ word, marks }).marks);

/** Returns the guesses that are as long as the answer, each with its row. @param {WordleState} state */
const wholeGuesses = (state) =>
  guessesOf(state)
    .map((guess, row) => ({ ...guess, row }))
    .filter(({ word }) => tilesIn(word).length >= sizeOf(state));

/** Returns whether the last guess has won. @param {WordleState} state */
export const isWon = (state) => isWin(wholeGuesses(state).at(-1) ?? NO_GUESS);

/**
 * Returns the guesses to send to the solver, each with its row. One that is too short is still being typed, and would
 * empty the results at every key. An uncoloured one is sent only in a game that is won, and then with no marks.
 * @param {WordleState} state
 */
export function guessesAsked(state) {
  return wholeGuesses(state).flatMap((guess) => {
    if (guess.marks !== UNCOLOURED) return [{ ...guess, ...marked(guess) }];
    return isWon(state) ? [{ ...guess, marks: "" }] : [];
  });
}

/** Returns whether the game has been won, or has had all its tries. @param {WordleState} state */
export const isOver = (state) => isWon(state) || guessesAsked(state).length >= TRIES;

/** Returns the whole guesses that wait for their colours, each with its row. @param {WordleState} state */
export const uncolouredGuesses = (state) =>
  isWon(state) ? [] : wholeGuesses(state).filter(({ marks }) => marks === UNCOLOURED);

/**
 * Returns the marks that a row is known to have before it is coloured: green where an earlier guess had the same letter
 * green, and elsewhere `other`.
 * @param {WordleState} state @param {number} row @param {string} other
 */
export function knownMarks(state, row, other) {
  const guesses = guessesOf(state).map((guess) => ({ ...guess, tiles: tilesIn(guess.word.toLowerCase()) }));
  const isGreen = (/** @type {string} */ tile, /** @type {number} */ at) =>
    guesses.slice(0, row).some(({ tiles, marks }) => tiles[at] === tile && marks[at] === "g");
  return (guesses[row]?.tiles ?? []).map((tile, at) => (isGreen(tile, at) ? "g" : other)).join("");
}

/**
 * Returns a sentence about the first row that does not count and is not being typed in, or "".
 * @param {WordleState} state
 */
export function leftOut(state) {
  if (isSeveralWords(state.editing?.text ?? "")) return "A row takes one word. Press Enter for the next.";
  const whole = wholeGuesses(state).map(({ row }) => row);
  const short = guessesOf(state).filter(
    ({ word, marks }, row) =>
      (word || isColoured(marks)) && !whole.includes(row) && !(word && row === state.editing?.row),
  );
  if (!short.length) return "";
  const { word } = short[0];
  return word
    ? `${word.toUpperCase()} is left out, as it is shorter than ${sizeOf(state)} letters.`
    : "Type the word of each coloured row.";
}

/**
 * Returns the state with some rows replaced.
 * @param {WordleState} state @param {number} row @param {Guess[]} guesses from that row on
 */
function withRows(state, row, guesses) {
  const all = guessesOf(state);
  while (all.length < row) all.push(NO_GUESS);
  all.splice(row, guesses.length, ...guesses);
  return edited(state, { guesses: written(all) });
}

/** Returns how many tiles two words begin with in common. @param {string[]} first @param {string[]} second */
const commonStart = (first, second) => [...first, ""].findIndex((tile, at) => tile !== second[at]);

/**
 * Returns whether what is typed is on the way to the same word with a slip put right: it has two tiles swapped, or at
 * most one that is new.
 * @param {string} before @param {string} typed
 */
function isMending(before, typed) {
  const [old, now] = [before, typed].map((word) => tilesIn(word.toLowerCase()));
  const hasSameTiles = String(old.toSorted()) === String(now.toSorted());
  const isSwap = hasSameTiles && old.filter((tile, at) => tile !== now[at]).length <= 2;
  if (isSwap) return true;
  const keptAtEnds = commonStart(now, old) + commonStart(now.toReversed(), old.toReversed());
  return now.length > 0 && keptAtEnds >= now.length - 1;
}

/**
 * Returns the state with pasted guesses. They start from the first row if there are several, and those with no word
 * keep the one that is there.
 * @param {WordleState} state @param {number} row @param {Guess[]} pasted
 */
function withPasted(state, row, pasted) {
  const first = pasted.length > 1 ? 0 : row;
  const before = guessesOf(state);
  const guesses = pasted.map(({ word, marks }, at) => ({ word: word || (before[first + at]?.word ?? ""), marks }));
  return withRows(state, first, guesses);
}

/**
 * Returns the state with a new, uncoloured word in a row.
 * @param {WordleState} state @param {number} row @param {string} word @param {string} text as it was typed
 */
function withFreshGuess(state, row, word, text) {
  return { ...withRows(state, row, [{ word, marks: UNCOLOURED }]), editing: { row, text, word: "", isFresh: true } };
}

/** Returns the words of a text if they are several, and all as long as the answer. @param {WordleState} state @param {string} text */
function gameIn(state, text) {
  const words = text.trim().split(/[\s,;]+/);
  const isGame = words.length > 1 && words.every((word) => /^\p{L}+$/u.test(word) && word.length === sizeOf(state));
  return isGame ? words : undefined;
}

/**
 * Returns the state once a row's field has this text. A mended word keeps its colours, and a new one loses them.
 * @param {WordleState} state
 * @param {number} row
 * @param {string} text a word, several, or guesses with their marks
 * @returns {WordleState}
 */
export function typedIn(state, row, text) {
  const pasted = guessesIn(text, Number(state.fields.length)).filter(({ marks }) => marks);
  if (pasted.length) return withPasted(state, row, pasted);
  const game = gameIn(state, text)?.map((word) => ({ word, marks: UNCOLOURED }));
  const hasRoom = guessesOf(state).length <= row + 1;
  if (game && hasRoom) return withRows(state, row, game);
  const was = guessesOf(state)[row] ?? NO_GUESS;
  // Letters may be typed with spaces between them, but several words are no guess.
  const word = (isSeveralWords(text) ? text.trim().split(/\s/)[0] : text).replace(/[\s,:]/g, "");
  const hasColours = isColoured(was.marks);
  const editing =
    state.editing?.row === row ? state.editing : { row, word: hasColours ? was.word : "", isFresh: !hasColours };
  const isTypedOver = tilesIn(word).length === 1 && tilesIn(was.word).length > 2;
  // The other rows take their colours from this one, so whatever is typed here is still the answer.
  const isTheAnswer = /^g+$/.test(was.marks) && guessesOf(state).some(({ marks }) => marks === UNCOLOURED);
  const isAnotherWord = editing.word && !isTheAnswer && (isTypedOver || !isMending(editing.word, word));
  if (editing.isFresh || isAnotherWord) return withFreshGuess(state, row, word, text);
  return { ...withRows(state, row, [{ word, marks: was.marks }]), editing: { ...editing, text } };
}

/**
 * Returns the state after a tap on a square, which gives it the next colour.
 * @param {WordleState} state @param {number} row @param {number} place
 */
export function markTapped(state, row, place) {
  const { word, marks } = guessesOf(state)[row] ?? NO_GUESS;
  const order = Object.keys(MARKS);
  const before = marks === UNCOLOURED ? knownMarks(state, row, "x") : marks;
  const newMarks = [...before.padEnd(Math.max(place + 1, tilesIn(word).length), "x")];
  newMarks[place] = order[(order.indexOf(newMarks[place]) + 1) % order.length];
  return withRows(state, row, [{ word, marks: newMarks.join("") }]);
}

/** Returns the state with an uncoloured row grey, but for the letters known to be green. @param {WordleState} state @param {number} row */
export const calledGrey = (state, row) =>
  withRows(state, row, [{ ...guessesOf(state)[row], marks: knownMarks(state, row, "x") }]);

/** Returns whether there are several guesses, and all are uncoloured. @param {WordleState} state */
export function isWordsAlone(state) {
  const whole = wholeGuesses(state);
  return whole.length > 1 && whole.every(({ marks }) => marks === UNCOLOURED);
}

/** Returns whether the game may have been entered as its words alone, so that the last could be the answer. @param {WordleState} state */
export function mayBeWordsAlone(state) {
  const whole = wholeGuesses(state);
  const isAllGrey = whole.length > 1 && !whole.some(({ marks }) => isColoured(marks));
  return whole.at(-1)?.marks === UNCOLOURED || isAllGrey;
}

/**
 * Returns the state with the last whole guess all green. If no guess had any colour, the others are left to the solver.
 * @param {WordleState} state
 */
export function calledTheAnswer(state) {
  const whole = wholeGuesses(state);
  const hasColours = whole.some(({ marks }) => isColoured(marks));
  const guesses = whole.map(({ word, marks }, place) => {
    if (place === whole.length - 1) return { word, marks: "g".repeat(tilesIn(word).length) };
    return { word, marks: hasColours ? marks : UNCOLOURED };
  });
  return edited(state, { guesses: written(guesses) });
}

/** Returns the state without one of its rows. @param {WordleState} state @param {number} row */
export const rowRemoved = (state, row) => edited(state, { guesses: written(guessesOf(state).toSpliced(row, 1)) });

/**
 * Returns the state with a suggested word in the first row that does not count yet.
 * @param {WordleState} state @param {string} word
 */
export function guessTaken(state, word) {
  const counting = guessesAsked(state);
  const row = [...counting, undefined].findIndex((guess, place) => guess?.row !== place);
  const { word: typed, marks } = guessesOf(state)[row] ?? NO_GUESS;
  return isColoured(marks) && !typed
    ? withRows(state, row, [marked({ word, marks })])
    : withFreshGuess(state, row, word, word);
}

/**
 * Returns an offer to take a guess that looks like a pattern or a clue to Crossword, or else undefined.
 * @param {WordleState} state
 */
export function offerFor(state) {
  const typed = state.editing?.text.trim() ?? "";
  if (isSeveralWords(typed)) return asClue(typed);
  const pattern = guessesOf(state).find(({ word }) => isPattern(word));
  return pattern && asPattern(pattern.word);
}
