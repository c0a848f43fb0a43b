// The backup file, which holds the visitor's boards, refused and accepted words, preferences and other work.
// docs/architecture.md gives its format, and that of the file of boards that an earlier release wrote.
//
// Reading one only adds: no board that is here already is changed, nor any ruling on a word.

import { allRuledWords, RULINGS, ruledWords, setRuledWords } from "../../../storage/ruled-words.js";
import { newId, parseJson } from "../../../storage/store.js";
import { counted } from "../../../ui/numbers.js";
import { boardFromReleasedText } from "./released-boards.js";
import { isBoard, isListed, isWorthStoring } from "./saved-board.js";
import { allBoards, MOST_BOARDS, writeBoard } from "./saved-boards.js";

/**
 * @import { Belongings } from "../../../ui/view.js"
 * @import { SavedBoard } from "./saved-board.js"
 * @import { Ruling } from "../../../storage/ruled-words.js"
 * @typedef {{boards: SavedBoard[]} & Record<Ruling, Record<string, string[]>> & Belongings} Backup
 */

const FORMAT = 1;
const KIND = "Unjumble backup";
const RELEASED_KIND = "Unjumble boards";
const LIST_NAME = /^[\w-]+ \w+$/;
const WORD = /^[\p{L}\p{M}[\]]+$/u;

/** Its message is for the visitor. */
export class BackupError extends Error {}

/** Returns whether a text claims to be a backup, of this release or an earlier one. @param {string} text */
export const isBackup = (text) => [KIND, RELEASED_KIND].some((kind) => text.includes(`"${kind}"`));

/** Returns the text of a backup of all that is stored. @param {Belongings} belongings */
export function backupText(belongings) {
  const boards = allBoards().map((board) => ({ ...board, format: undefined }));
  const ruled = { refused: allRuledWords("refused"), accepted: allRuledWords("accepted") };
  const file = { kind: KIND, format: FORMAT, boards, ...ruled, ...belongings };
  return `${JSON.stringify(file, null, 2)}\n`;
}

/**
 * Returns whether a value is a plain object all of whose entries pass a test.
 * @param {any} value
 * @param {(key: string, entry: any) => boolean} test
 */
const isObjectOf = (value, test) =>
  value?.constructor === Object && Object.entries(value).every(([key, entry]) => test(key, entry));

/**
 * Returns what an earlier release's file of boards holds, or nothing if it is damaged.
 * @param {any} file
 * @returns {Backup | undefined}
 */
function fromReleasedFile({ boards }) {
  const isLink = (/** @type {unknown} */ entry) =>
    isObjectOf(entry, (_, value) => ["string", "number"].includes(typeof value));
  if (!Array.isArray(boards) || !boards.every(isLink)) return undefined;
  const texts = boards.map((entry) => String(new URLSearchParams(entry)));
  const read = texts.map((text, place) => boardFromReleasedText(newId(), text, Date.now() + place));
  return { boards: read, refused: {}, accepted: {}, preferences: {}, work: {} };
}

/** Returns what a backup holds, or nothing if it is damaged. @param {any} file @returns {Backup | undefined} */
function fromFile({ boards, refused, accepted = {}, preferences, work }) {
  const isWord = (/** @type {unknown} */ word) => typeof word === "string" && WORD.test(word);
  /** @param {string} name @param {unknown} words */
  const isList = (name, words) => LIST_NAME.test(name) && Array.isArray(words) && words.every(isWord);
  const isWhole =
    Array.isArray(boards) &&
    boards.every(isBoard) &&
    isObjectOf(refused, isList) &&
    isObjectOf(accepted, isList) &&
    isObjectOf(preferences, (_, choice) => typeof choice?.value === "string" && Number.isFinite(choice.chosen)) &&
    isObjectOf(work, (_, texts) => Array.isArray(texts) && texts.every((text) => typeof text === "string"));
  return isWhole ? { boards, refused, accepted, preferences, work } : undefined;
}

/** Returns what a file's text holds, or throws a BackupError. @param {string} text @returns {Backup} */
export function parseBackup(text) {
  // In UTF-16, every other byte of this file is 0.
  if (text.includes("\0")) throw new BackupError("It is not UTF-8 text. Choose the file as Unjumble saved it.");
  if (!isBackup(text)) throw new BackupError("It is not a backup. Choose a file that Save a backup wrote.");
  const file = parseJson(text.trim()) ?? {};
  if (file.format > FORMAT) throw new BackupError("It is from a later version of Unjumble. Reload the page.");
  const backup = file.kind === RELEASED_KIND ? fromReleasedFile(file) : fromFile(file);
  if (!backup) throw new BackupError("It is damaged or cut short. Choose another copy of it.");
  return backup;
}

/** Returns those of a backup's boards that are not here already. @param {SavedBoard[]} boards */
function newBoardsIn(boards) {
  const here = allBoards();
  /** @param {SavedBoard} board */
  const isHere = (board) =>
    here.some(
      (other) =>
        other.name === board.name &&
        other.now === board.now &&
        other.review === board.review &&
        // A backup brings back what has been deleted since, as that is what it is for.
        (isListed(other) || !isListed(board)),
    );
  return boards.filter((board) => isWorthStoring(board) && !isHere(board));
}

/**
 * Returns each of a backup's lists of one kind, joined with the one that is here. A word keeps any ruling that it has.
 * @param {Ruling} ruling @param {Record<string, string[]>} lists
 */
function joinedLists(ruling, lists) {
  return Object.entries(lists).map(([name, words]) => {
    const ruledHere = new Set(RULINGS.flatMap((kind) => ruledWords(kind, name)));
    const added = [...new Set(words)].filter((word) => !ruledHere.has(word));
    return { ruling, name, words: [...ruledWords(ruling, name), ...added], added: added.length };
  });
}

/**
 * Stores a backup's boards and ruled words, or throws a BackupError and stores nothing.
 * @param {Backup} backup @param {number} mostRuled words of each kind, for one game
 * @returns {{added: number, known: number, namesakes: number, words: number}} how many listed boards were new, were
 *   here already, and were new but have the name of one that is here; and how many ruled words were new
 */
export function storeBackup(backup, mostRuled) {
  const { boards } = backup;
  const fresh = newBoardsIn(boards);
  const added = fresh.filter(isListed).length;
  const here = allBoards().filter(isListed);
  const namesakes = fresh.filter((board) => isListed(board) && here.some(({ name }) => name && name === board.name));
  if (added && here.length + added > MOST_BOARDS) {
    const limit = `The limit is ${counted(MOST_BOARDS, "board")}.`;
    throw new BackupError(`It has ${counted(added, "new board")}. ${limit} Delete some first.`);
  }
  const lists = RULINGS.flatMap((ruling) => joinedLists(ruling, backup[ruling]));
  const tooLong = lists.find(({ words }) => words.length > mostRuled);
  if (tooLong) {
    const limit = counted(mostRuled, `${tooLong.ruling} word`);
    throw new BackupError(`The limit is ${limit} for a game. Take some back first.`);
  }
  // The ids are new, as a board here may have gone on from the one in the file.
  const newIds = new Map(fresh.map(({ id }) => [id, newId()]));
  for (const board of fresh) {
    const clearedFrom = newIds.get(board.clearedFrom ?? "");
    writeBoard({ ...board, id: newIds.get(board.id) ?? newId(), clearedFrom, isFromBackup: true });
  }
  for (const { ruling, name, words } of lists) setRuledWords(ruling, name, words);
  const words = lists.reduce((sum, list) => sum + list.added, 0);
  return { added, known: boards.filter(isListed).length - added, namesakes: namesakes.length, words };
}
