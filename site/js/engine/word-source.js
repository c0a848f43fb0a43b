// Finds where the words of a list come from: the site, or the browser's storage.

import { FORMAT, TooNewError } from "../storage/database.js";
import { pinOf } from "../storage/files.js";
import { BUILT_IN, storedList } from "../storage/lists.js";
import { SHELVES } from "../storage/prepared.js";
import { fetchCompiled } from "./boot.js";
import { WordListError } from "./client.js";

/** @import { Client, WordSource } from "./client.js" */

const WORDS = "data/words.json";

/**
 * Returns the source of the list that has this name. It throws a WordListError if that list has been removed, or was
 * stored by a newer release.
 * @param {string} name
 * @param {Client} client
 * @returns {Promise<WordSource>}
 */
export async function sourceOf(name, client) {
  if (name === BUILT_IN) {
    const manifest = await client.manifest;
    return {
      id: pinOf(manifest, WORDS).integrity,
      isStock: !manifest.list_name,
      read: async (fetchFile) => new TextDecoder().decode(await fetchFile(WORDS)),
      readShelves: (fetchFile) => fetchCompiled(manifest, fetchFile, SHELVES),
    };
  }
  // The asset is held here, so that a worker can be replaced even if another tab has removed the list.
  const list = await storedList(name).catch(() => undefined);
  if (!list) throw new WordListError("It is no longer in this browser’s storage.");
  if ((list.info.format ?? 1) > FORMAT) throw new WordListError(new TooNewError("It is", list.info.format).message);
  return { id: String(list.info.added), read: async () => list.asset };
}
