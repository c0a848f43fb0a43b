// The state of the word lists' dialog, and the pure functions that change it.
//
// An import is the adding of one file, which is read with some options (its reading) and then stored. It may stop to
// wait for the visitor: for another encoding, for an answer to an offer to read it in some language, or to settle a
// clash with a stored list of the same name. An option other than the language is asked about only if a file *raises*
// it, as one with phrases does Keep phrases. Changing any option reads that file again.

import { BUILT_IN } from "../../storage/lists.js";
import { counted } from "../../ui/numbers.js";

/**
 * @import { ListInfo, Reading, StoredList } from "../../storage/lists.js"
 * @typedef {{name: string, size: number, lastModified: number}} PickedFile
 * @typedef {{file: PickedFile, reading: Reading}} Import
 * @typedef {{info: ListInfo, wasInUse: boolean}} Removal
 * @typedef {{list: StoredList, language: string, notes: string[]}} LanguageOffer
 * @typedef {{needsEncoding?: boolean, offer?: LanguageOffer, clash?: StoredList, isStored?: boolean}} Outcome
 *   of a step of an import: what it now waits for, or that it is done
 * @typedef {object} ListsState
 * @property {ListInfo[]} stored
 * @property {Removal[]} removed those that can be put back
 * @property {string[]} onSite the codes of the languages that the site has general lists for
 * @property {string} inUse the name of the list that the solver has
 * @property {string} chosen and of the one that it has or is about to
 * @property {Reading} reading the options for the next file
 * @property {Import | null} importing the latest import, until it ends. The controls show its options meanwhile.
 * @property {Import | null} ended the last import that ended, until the dialog is closed
 * @property {string[]} raised the options that its file, or the one under way, has raised
 * @property {boolean} isStoring whether it is too late to give that file up
 * @property {boolean} needsEncoding whether that file was refused for its encoding, and waits for another
 * @property {LanguageOffer | null} offer what that file gave, if it seems to be in a language and waits to be told
 * @property {StoredList | null} clash what that file gave, if it has a stored list's name
 * @property {string[]} givenUp the names of the files that were not added, as another was picked
 * @property {boolean} isPersistent whether the browser has promised not to clear the stored lists
 * @property {string} doing the work that is going on, such as "Opening the list…", or ""
 * @property {number | null} progress the share of it that is done, if that is known
 * @property {string} report what the last piece of work came to, or ""
 * @property {string} error
 */

/** The options that each file starts with. @type {Reading} */
export const USUAL_READING = { encoding: "utf-8", language: "", keepAccents: false, keepPhrases: false };
const NOT_WAITING = { isStoring: false, needsEncoding: false, offer: null, clash: null };

/** @type {ListsState} */
export const START = {
  stored: [],
  removed: [],
  onSite: [],
  inUse: BUILT_IN,
  chosen: BUILT_IN,
  reading: USUAL_READING,
  importing: null,
  ended: null,
  raised: [],
  ...NOT_WAITING,
  givenUp: [],
  isPersistent: false,
  doing: "",
  progress: null,
  report: "",
  error: "",
};

/** Returns whether two lists are one, and not merely of the same name. @param {ListInfo} one @param {ListInfo} other */
const isSameList = (one, other) => one.name === other.name && one.added === other.added;

/** @param {PickedFile} one @param {PickedFile} other */
const isSameFile = (one, other) => one.name === other.name && one.size === other.size;

/** Returns the options that the controls show. @param {ListsState} state */
export function readingShown({ importing, ended, reading }) {
  return (importing ?? ended)?.reading ?? reading;
}

/** Returns whether an option's control is on show. @param {ListsState} state @param {keyof Reading} option */
export const isAsked = (state, option) =>
  option === "language" || state.raised.includes(option) || readingShown(state)[option] !== USUAL_READING[option];

/**
 * Returns the state once a reading has found which options matter to its file.
 * @param {ListsState} state @param {Record<string, boolean>} found by option @returns {ListsState}
 */
export function optionsRaised(state, found) {
  const options = Object.keys(found).filter((option) => found[option]);
  return { ...state, raised: [...new Set([...state.raised, ...options])] };
}

/**
 * Returns the state with a file's import begun, in place of any that is under way. The options go with this file, and
 * the next starts with the usual ones, unless this one is refused.
 * @param {ListsState} state @param {PickedFile} file @returns {ListsState}
 */
export function filePicked(state, file) {
  const earlier = state.importing;
  const again = earlier && isSameFile(earlier.file, file) ? earlier : undefined;
  const names = earlier ? [...state.givenUp] : [];
  if (earlier && !state.isStoring) names.push(earlier.file.name);
  const givenUp = names.filter((name) => name !== file.name);
  const importing = { file, reading: (again ?? state).reading };
  return { ...state, ...NOT_WAITING, importing, ended: null, raised: [], reading: USUAL_READING, givenUp };
}

/**
 * Returns the state with some options changed. They are for the file that is under way, or else for the last one, which
 * must then be read again unless it still `needsEncoding`. With no such file, they are for the next.
 * @param {ListsState} state @param {Partial<Reading>} options @returns {ListsState}
 */
export function readingSet(state, options) {
  const importing = state.importing ?? state.ended;
  const reading = { ...state.reading, ...options };
  // A file that was refused in one language would be refused in any.
  const isForNextFile = !importing || (!state.importing && state.error && "language" in options);
  if (isForNextFile) return { ...state, ended: null, raised: [], reading };
  return {
    ...state,
    ...NOT_WAITING,
    importing: { ...importing, reading: { ...importing.reading, ...options } },
    needsEncoding: state.needsEncoding && !options.encoding,
  };
}

/**
 * Returns the state once the file that is under way has begun to be stored.
 * @param {ListsState} state @returns {ListsState}
 */
export const storing = (state) => ({ ...state, ...NOT_WAITING, isStoring: true });

/** Returns the state with no import under way. @param {ListsState} state @returns {ListsState} */
export const cancelled = (state) => ({ ...state, ...NOT_WAITING, importing: null, ended: null, raised: [] });

/**
 * Returns the state after a step of an import, which then waits for the visitor or is over.
 * @param {ListsState} state @param {Import} ended @param {Outcome} outcome @returns {ListsState}
 */
export function stepEnded(state, ended, { isStored, ...waits }) {
  if (state.importing === ended) {
    const isWaiting = Object.values(waits).some(Boolean);
    if (isWaiting) return { ...state, ...NOT_WAITING, ...waits };
    // The language was most likely right, and only the file wrong.
    const reading = isStored ? state.reading : { ...state.reading, language: ended.reading.language };
    return { ...state, ...NOT_WAITING, importing: null, ended, reading };
  }
  // Another file was picked when this one seemed sure to be stored.
  const { name } = ended.file;
  const isTold = isStored || name === state.importing?.file.name || state.givenUp.includes(name);
  return isTold ? state : { ...state, givenUp: [...state.givenUp, name] };
}

/** Returns what the dialog says of its work. @param {ListsState} state */
export function status({ givenUp, doing, report }) {
  const lost = givenUp.map((name) => `“${name}” was not added, as you picked another file.`);
  return [...lost, doing || report].join(" ").trim();
}

/**
 * Returns the state once the dialog has closed. The report is old news by the next time, and a file that waits for an
 * answer is given up.
 * @param {ListsState} state @returns {ListsState}
 */
export function closed(state) {
  if (state.doing) return state.importing ? state : cancelled(state);
  return { ...cancelled(state), reading: USUAL_READING, givenUp: [], report: "", error: "" };
}

/**
 * Returns the state with a list chosen, which the solver has yet to open.
 * @param {ListsState} state @param {string} name @returns {ListsState}
 */
export const chosen = (state, name) => ({ ...state, chosen: name });

/**
 * Returns the state with a list removed. If it was the chosen one, the built-in list takes over.
 * @param {ListsState} state @param {ListInfo} info @returns {ListsState}
 */
export function removed(state, info) {
  if (state.removed.some((removal) => isSameList(removal.info, info))) return state;
  const wasInUse = state.chosen === info.name;
  return {
    ...state,
    stored: state.stored.filter((other) => !isSameList(other, info)),
    removed: [...state.removed, { info, wasInUse }],
    chosen: wasInUse ? BUILT_IN : state.chosen,
  };
}

/**
 * Returns the state with a removed list among the stored ones again.
 * @param {ListsState} state @param {ListInfo} info @returns {ListsState}
 */
export function putBack(state, info) {
  const removed = state.removed.filter((removal) => !isSameList(removal.info, info));
  return removed.length < state.removed.length ? { ...state, stored: [...state.stored, info], removed } : state;
}

/**
 * Returns the lists in order of name. A removed list keeps its row, so that no other moves under the finger that
 * removed it.
 * @param {ListsState} state @returns {{info: ListInfo, removal?: Removal}[]}
 */
export function rows({ stored, removed }) {
  const all = [...stored.map((info) => ({ info })), ...removed.map((removal) => ({ info: removal.info, removal }))];
  return all.sort((one, other) => one.info.name.localeCompare(other.info.name) || one.info.added - other.info.added);
}

/**
 * Returns a sentence that says which options a list was read with.
 * @param {ListInfo} info @param {Record<string, string>} [languages] their names
 */
export function howRead({ encoding, language, keepAccents, keepPhrases, definitions }, languages = {}) {
  const ways = [
    encoding && `as ${encoding.replace("utf", "UTF")}`,
    language && `in ${languages[language] ?? language}`,
    (keepAccents || !language) && `with accents ${keepAccents ? "kept" : "folded"}`,
    keepPhrases && "with phrases",
    definitions && `with ${counted(definitions, "definition")}`,
  ];
  return `Read ${ways.filter(Boolean).join(", ")}.`;
}
