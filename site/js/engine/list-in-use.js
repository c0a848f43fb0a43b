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
  /** One borrowing is done at a time. @type {Promise<unknown>} */
  #borrowing = Promise.resolve();

  /** @param {Client} client */
  constructor(client) {
    this.#client = client;
  }

  /**
   * Opens the list that was last in use, or the built-in one if that fails.
   * @param {(loaded: number, total: number) => void} onProgress
   * @param {(message: string) => void} onTrouble called with why the built-in list is in use instead
   * @returns {Promise<void>}
   */
  start(onProgress, onTrouble) {
    const starting = this.#openLast(onProgress, onTrouble);
    this.started = starting.catch(() => {});
    return starting;
  }

  /** Changes to another list. If it throws, the old one is still in use. @param {string} name */
  async change(name) {
    await this.#open(name);
    this.#chosen = undefined;
  }

  /**
   * Changes to a list in a language, unless the one in use is in it. That is a stored list, or for English the built-in
   * one. With no such list, or no language, it goes back to the list that the visitor chose. It returns a promise that
   * never rejects, as the list in use still works.
   * @param {string | undefined} language
   */
  borrow(language) {
    this.#borrowing = this.#borrowing.then(() => this.#openFor(language)).catch(() => {});
    return this.#borrowing;
  }

  /** Does the work of `borrow`. @param {string | undefined} language */
  async #openFor(language) {
    await this.started;
    if (language && language === this.#client.info?.language) return;
    const chosen = this.#chosen ?? this.name;
    const stored = language ? await storedLists() : [];
    const otherwise = language === "en" ? BUILT_IN : chosen;
    const name = stored.find((list) => list.language === language)?.name ?? otherwise;
    if (name !== this.name) await this.#open(name);
    this.#chosen = name === chosen ? undefined : chosen;
  }

  /** Has the solver open another list, and says so. @param {string} name */
  async #open(name) {
    await this.#client.open(sourceOf(name, this.#client));
    this.name = name;
    this.onChange();
  }

  /**
   * Notes the name of the list that was last in use, and returns its source.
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
