// Keeps track of which word list the solver is using, and opens the first one. The dialog in features/lists/ changes
// it.

import { TooNewError } from "../storage/database.js";
import { activeName, BUILT_IN } from "../storage/lists.js";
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
    this.onChange();
  }

  /**
   * Has the solver open a list, and then notes its name.
   * @param {string} name
   * @param {(loaded: number, total: number) => void} [onProgress]
   */
  async #open(name, onProgress) {
    await this.#client.open(await sourceOf(name, this.#client), onProgress);
    this.name = name;
  }

  /** Does the work of `start`. @type {ListInUse["start"]} */
  async #openLast(onProgress, onTrouble) {
    try {
      this.name = (await activeName()) ?? BUILT_IN;
    } catch (error) {
      // Other trouble with storage is mentioned only to those who try to use it.
      if (error instanceof TooNewError) onTrouble(`${error.message} The built-in list is in use.`);
    }
    this.siteName = (await this.#client.manifest).list_name ?? undefined;
    const { name } = this;
    try {
      await this.#open(name, onProgress);
    } catch (error) {
      if (name === BUILT_IN || !(error instanceof WordListError)) throw error;
      await this.#open(BUILT_IN, onProgress);
      const advice = "To use it, add its file again.";
      onTrouble(`“${name}” did not open, so the built-in list is in use. ${error.message} ${advice}`);
    }
  }
}
