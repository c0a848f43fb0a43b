// The backup file, which holds the visitor's boards, cards, refused and accepted words, preferences and other work.
// docs/architecture.md gives its format, and that of the file of boards that an earlier release wrote.
//
// Reading one only adds: no board that is here already is changed, nor any ruling on a word, and a card keeps every
// answer that it has.

import { allRuledWords, RULINGS, ruledWords, setRuledWords } from "../../storage/ruled-words.js";
import { newId, parseJson } from "../../storage/store.js";
import { counted } from "../../ui/numbers.js";
import { saveAs } from "../../ui/save-file.js";
import { boardFromReleasedText, takeOverReleasedBoards } from "../board/saved/released-boards.js";
import { isBoard, isListed, isWorthStoring } from "../board/saved/saved-board.js";
import { allBoards, MOST_BOARDS, writeBoard } from "../board/saved/saved-boards.js";
import { addCards, allWrittenCards, countCards, fromWritten, isWrittenCard, readCards } from "../study/cards.js";
import { quizzedSearches, setQuizzedSearches } from "../study/decks.js";

/**
 * @import { Belongings, Shell } from "../../ui/view.js"
 * @import { SavedBoard } from "../board/saved/saved-board.js"
 * @import { Ruling } from "../../storage/ruled-words.js"
 * @import { Written } from "../study/cards.js"
 * @typedef {{cards: Record<string, Written>, decks: string[]}} Studied each language's cards, and the quizzed searches
 * @typedef {{boards: SavedBoard[]} & Studied & Record<Ruling, Record<string, string[]>> & Belongings} Backup
 */

export const MOST_BACKUP_BYTES = 20_000_000;
const FORMAT = 1;
const KIND = "Unjumble backup";
const RELEASED_KIND = "Unjumble boards";
const LIST_NAME = /^[\w-]+ \w+$/;
const LANGUAGE = /^\w+$/;
const WORD = /^[\p{L}\p{M}[\]]+$/u;

/** Its message is for the visitor. */
export class BackupError extends Error {}

/** Returns whether a text claims to be a backup, of this release or an earlier one. @param {string} text */
export const isBackup = (text) => [KIND, RELEASED_KIND].some((kind) => text.includes(`"${kind}"`));

/** Downloads a backup of all that is stored, and returns a sentence on what it holds. @param {Shell} shell */
export function saveBackup(shell) {
  // Board does this when it is opened, which it may not have been.
  takeOverReleasedBoards();
  const boards = allBoards().map((board) => ({ ...board, format: undefined }));
  const studied = { cards: allWrittenCards(), decks: quizzedSearches() };
  const ruled = { refused: allRuledWords("refused"), accepted: allRuledWords("accepted") };
  const file = { kind: KIND, format: FORMAT, boards, ...ruled, ...shell.belongings(), ...studied };
  saveAs("unjumble-backup.json", `${JSON.stringify(file, null, 2)}\n`, "application/json");
  const counts = `${counted(boards.filter(isListed).length, "board")}, ${counted(countCards(), "card")}`;
  return `The backup has ${counts}, your game’s own words, settings and other work.`;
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
  return { boards: read, cards: {}, decks: [], refused: {}, accepted: {}, preferences: {}, work: {} };
}

/** Returns what a backup holds, or nothing if it is damaged. @param {any} file @returns {Backup | undefined} */
function fromFile({ boards, cards = {}, decks = [], refused, accepted = {}, preferences, work }) {
  const isWord = (/** @type {unknown} */ word) => typeof word === "string" && WORD.test(word);
  /** @param {string} name @param {unknown} words */
  const isList = (name, words) => LIST_NAME.test(name) && Array.isArray(words) && words.every(isWord);
  const isTexts = (/** @type {unknown} */ texts) =>
    Array.isArray(texts) && texts.every((text) => typeof text === "string");
  const isWhole =
    Array.isArray(boards) &&
    boards.every(isBoard) &&
    isObjectOf(cards, (language, written) => LANGUAGE.test(language) && isObjectOf(written, isWrittenCard)) &&
    isTexts(decks) &&
    isObjectOf(refused, isList) &&
    isObjectOf(accepted, isList) &&
    isObjectOf(preferences, (_, choice) => typeof choice?.value === "string" && Number.isFinite(choice.chosen)) &&
    isObjectOf(work, (_, texts) => isTexts(texts));
  return isWhole ? { boards, cards, decks, refused, accepted, preferences, work } : undefined;
}

/** Returns what a file's text holds, or throws a BackupError. @param {string} text @returns {Backup} */
function parseBackup(text) {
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
function storeBoardsAndWords(backup, mostRuled) {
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

/** Returns how many of a backup's cards are not here already. @param {Backup} backup */
function countNewCards({ cards }) {
  let count = 0;
  for (const [language, written] of Object.entries(cards)) {
    const here = readCards(language);
    count += Object.keys(written).filter((letters) => !here.has(letters)).length;
  }
  return count;
}

/**
 * Stores all that a backup's text holds, and returns some sentences on what was added. Otherwise it throws a
 * BackupError, and stores nothing.
 * @param {Shell} shell @param {string} text
 */
export async function readBackup(shell, text) {
  const backup = parseBackup(text);
  const hasCards = Object.keys(backup.cards).length > 0;
  // Only cards and ruled words need wait for the solver, which says how many there may be.
  const needsLimits = hasCards || Object.keys({ ...backup.refused, ...backup.accepted }).length > 0;
  const info = needsLimits ? await shell.client.ask(`backup ${newId()}`, { op: "info" }) : undefined;
  const { refused: mostRuled = Infinity, cards: mostCards = Infinity } = info?.limits ?? {};
  const cards = countNewCards(backup);
  if (cards && countCards() + cards > mostCards) {
    throw new BackupError(`It has ${counted(cards, "new card")}. The limit is ${counted(mostCards, "card")} in all.`);
  }
  const { added, known, namesakes, words } = storeBoardsAndWords(backup, mostRuled);
  for (const [language, written] of Object.entries(backup.cards)) addCards(language, fromWritten(written));
  if (backup.decks.length) setQuizzedSearches([...quizzedSearches(), ...backup.decks]);
  const settings = shell.restore(backup);
  const sentences = [
    (backup.boards.length || !hasCards) && `${counted(added, "board")} added.`,
    known && `You had ${known} already.`,
    namesakes && "Where you had a board of the same name, both are kept, and the new one is marked.",
    hasCards && `${counted(cards, "card")} added to Study, and any that you had gained the backup’s answers.`,
    words && `${counted(words, "refused or accepted word")} added.`,
    settings && "Your settings were brought in too.",
  ];
  return sentences.filter(Boolean).join(" ");
}

/** Does as `readBackup` does, with a file. @param {Shell} shell @param {File} file */
export async function readBackupFile(shell, file) {
  if (file.size > MOST_BACKUP_BYTES) throw new BackupError("It is too large. The limit is 20 MB.");
  const text = await file.text().catch(() => undefined);
  if (text === undefined) throw new BackupError("It cannot be opened. Choose the file itself.");
  return readBackup(shell, text);
}
