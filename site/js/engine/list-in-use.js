// Keeps track of which word list the solver is using, and opens the first one. The dialog in features/lists/ changes
// it.

import { TooNewError } from "../storage/database.js";
import { activeName, BUILT_IN, storedLists } from "../storage/lists.js";
import { WordListError } from "./client.js";
import { sourceOf } from "./word-source.js";

/** @import { Client } from "./client.js" */

/** The word list in use, by its name. */
export class ListInUse {
  #client;
  /** The name of a stored list, or `BUILT_IN`. While the solver starts, it is the list that is being opened. */
  name = BUILT_IN;
  /** What the site calls its own list, if that is not the usual one. @type {string | undefined} */
  siteName;
  /** Settles when the first list has been opened, or has failed to be. @type {Promise<unknown>} */
  started = Promise.resolve();
  /** Called when another list has been opened in place of the first. */
  onChange = () => {};
  /** The name of the list that the visitor chose, while another is borrowed for a link. @type {string | undefined} */
  #chosen;
  /** The language of the list that the visitor chose, once that has been opened. @type {string | undefined} */
  ownLanguage;
  /** How many times they have chosen one. */
  choices = 0;
  /** The language that `borrow` was last given. @type {string | undefined} */
  #wanted;
  /** One list is opened at a time. @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {Client} client */
  constructor(client) {
    this.#client = client;
  }

  /** The language of the list in use, once it is open. One that has none has English tiles. */
  get language() {
    const { info } = this.#client;
    return info && (info.language ?? "en");
  }

  /** Whether the list in use is not the one that the visitor chose. */
  get isBorrowed() {
    return this.#chosen !== undefined;
  }

  /**
   * Opens the list that was last in use, or the built-in one if that fails.
   * @param {(loaded: number, total: number) => void} onProgress
   * @param {(message: string) => void} onTrouble called with why the built-in list is in use instead
   * @returns {Promise<void>}
   */
  start(onProgress, onTrouble) {
    const starting = this.#openLast(onProgress, onTrouble).then(() => {
      this.ownLanguage = this.language;
    });
    this.started = starting.catch(() => {});
    return starting;
  }

  /**
   * Makes a list the visitor's choice, and opens it afresh, as its words may have been replaced. If it throws, the old
   * one is still in use.
   * @param {string} name
   */
  change(name) {
    const changing = this.#queue.then(async () => {
      await this.#open(name);
      this.#chosen = undefined;
      this.ownLanguage = this.language;
      this.choices++;
      this.onChange();
    });
    this.#queue = changing.catch(() => {});
    return changing;
  }

  /**
   * Changes for a while to a list in a language: the chosen list if it is in that, or else the best stored one. With no
   * such list, or no language, it goes back to the chosen list. It returns a promise that never rejects, as the list in
   * use still works.
   * @param {string | undefined} language
   */
  borrow(language) {
    this.#wanted = language;
    this.#queue = this.#queue.then(() => this.#openForWanted()).catch(() => {});
    return this.#queue;
  }

  /** Does the work of `borrow`. Only the latest language counts, as opening a list takes a while. */
  async #openForWanted() {
    await this.started;
    const language = this.#wanted;
    const chosen = this.#chosen ?? this.name;
    const isOther = language && language !== this.ownLanguage;
    if (isOther && language === this.language) return;
    const name = (isOther ? await this.#nameOfListIn(language) : undefined) ?? chosen;
    if (name === this.name) return;
    await this.#open(name);
    this.#chosen = name === chosen ? undefined : chosen;
    this.onChange();
  }

  /**
   * Returns the name of the best list to borrow in a language, or nothing if there is none. That is the newest that the
   * visitor has added, or else the general one, or for English the built-in one.
   * @param {string} language
   */
  async #nameOfListIn(language) {
    const stored = (await storedLists()).filter((list) => list.language === language);
    stored.sort(
      (one, other) => Number(one.isGeneral ?? false) - Number(other.isGeneral ?? false) || other.added - one.added,
    );
    return stored[0]?.name ?? (language === "en" ? BUILT_IN : undefined);
  }

  /** Has the solver open another list. @param {string} name */
  async #open(name) {
    await this.#client.open(sourceOf(name, this.#client));
    this.name = name;
  }

  /**
   * Notes the name of the list that was last in use and that of the site's own, and returns the first one's source.
   * @param {(message: string) => void} onTrouble
   */
  async #findLast(onTrouble) {
    try {
      this.name = (await activeName()) ?? BUILT_IN;
    } catch (error) {
      // Other trouble with storage is mentioned only to those who try to use it.
      if (error instanceof TooNewError) onTrouble(`${error.message} The built-in list is in use.`);
    }
    this.siteName = (await this.#client.manifest).list_name ?? undefined;
    return sourceOf(this.name, this.#client);
  }

  /** Does the work of `start`. @type {ListInUse["start"]} */
  async #openLast(onProgress, onTrouble) {
    try {
      await this.#client.open(this.#findLast(onTrouble), onProgress);
    } catch (error) {
      const { name } = this;
      if (name === BUILT_IN || !(error instanceof WordListError)) throw error;
      await this.#client.open(sourceOf(BUILT_IN, this.#client), onProgress);
      this.name = BUILT_IN;
      const advice = "To use it, add its file again.";
      onTrouble(`“${name}” did not open, so the built-in list is in use. ${error.message} ${advice}`);
    }
  }
}
