// The *general lists*, which the site has for some languages. One is fetched when it is first wanted, and is then stored
// as the visitor's own lists are, so that it works offline.

import { fromNetwork, pinOf } from "../../storage/files.js";
import { freeName, storedLists, storeList } from "../../storage/lists.js";
import { requestPersistence } from "../../storage/persistence.js";

/**
 * @import { Client } from "../../engine/client.js"
 * @import { Manifest } from "../../storage/files.js"
 */

/** What the page says of each, wherever it is offered or listed. */
export const NOT_THE_GAMES_OWN = "It is a general spelling list, and not the game’s own.";

/** Returns where a language's list is on the site. @param {string} language its code */
const fileOf = (language) => `lists/${language}.json`;

/** Returns where its source and licence are. @param {string} language */
export const licenceOf = (language) => `lists/${language}-licence.txt`;

/** Returns whether the site has a list in a language. @param {Manifest} manifest @param {string} language */
export const hasGeneralList = (manifest, language) => Object.hasOwn(manifest.lists ?? {}, fileOf(language));

/** Returns the name under which a language's general list is stored, if it is. @param {string} language */
async function storedName(language) {
  return (await storedLists()).find((list) => list.isGeneral && list.language === language)?.name;
}

/**
 * Fetches and stores a general list that the site has, unless that has been done, and returns its name. It throws, with a
 * message for the visitor, if the list does not arrive or cannot be stored.
 * @param {Client} client @param {string} language @param {(share: number) => void} onProgress
 * @returns {Promise<string>}
 */
export async function storeGeneralList(client, language, onProgress) {
  const known = await storedName(language);
  if (known) return known;
  const manifest = await client.manifest;
  const { size } = pinOf(manifest, fileOf(language));
  const bytes = await fromNetwork(manifest, fileOf(language), (loaded) => onProgress(loaded / size));
  const asset = new TextDecoder().decode(bytes);
  const { count } = JSON.parse(asset);
  const reading = { language, keepAccents: false, keepPhrases: false };
  const taken = (await storedLists()).map(({ name }) => name);
  // Another tab may have stored it during the download.
  const name = (await storedName(language)) ?? freeName(client.info?.languages[language] ?? language, taken);
  const info = { name, added: Date.now(), count, summary: "", warnings: [], isGeneral: true, ...reading };
  const mayReplace = false;
  await storeList({ info, asset }, mayReplace);
  requestPersistence();
  return name;
}
