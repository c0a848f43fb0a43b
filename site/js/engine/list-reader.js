// Has the solver turn a visitor's file into a word list, and a list back into a file. A large one gets a worker of its
// own, so that searching goes on and the memory is freed afterwards.

import { fetcher, startPython } from "./boot.js";

/**
 * @import { Reading } from "../storage/lists.js"
 * @import { Client } from "./client.js"
 * @import { PythonWorker } from "./python-worker.js"
 * @import { ReplyError } from "./replies.js"
 */

// Up to this many bytes are read sooner than a worker starts.
const SMALL_FILE_BYTES = 200_000;

/**
 * Returns the word list in a file, or an `error` if the solver refuses it. It throws, with a message for the visitor,
 * if the browser cannot read the file.
 * @param {Client} client
 * @param {File} file
 * @param {Reading} reading
 * @param {(share: number) => void} onProgress
 * @returns {Promise<{
 *   error?: ReplyError, asset: string, count: number, summary: string, warnings: string[], notes: string[],
 *   likely: string | null, definitions: number, reading: Reading, raised?: Record<string, boolean>,
 * }>} its `reading` is how the file was really read, as a saved list says that itself. `raised` says
 *   which options would make a difference.
 */
export async function readList(client, file, { encoding, language, keepAccents, keepPhrases }, onProgress) {
  const options = { encoding, language: language || null, keep_accents: keepAccents, keep_phrases: keepPhrases };
  const searcher = await client.runningWorker();
  const sizeCheck = JSON.parse(await searcher.call("checkListSize", [file.name, file.size]));
  if (sizeCheck.error) return sizeCheck;
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(`“${file.name}” is a folder, or has been moved. Choose the file itself.`);
  });
  try {
    return await inWorker(client, file.size, async (worker) => {
      worker.onProgress = onProgress;
      await worker.call("supply", ["list", bytes], [bytes]);
      return JSON.parse(await worker.call("readList", [file.name, JSON.stringify(options)]));
    });
  } catch (cause) {
    throw new Error(`The browser could not finish reading “${file.name}”. Try a shorter list.`, { cause });
  }
}

/**
 * Returns the text of a file that would give the same list. It throws if the asset is damaged.
 * @param {Client} client
 * @param {string} asset
 * @returns {Promise<string>}
 */
export async function listAsText(client, asset) {
  const reply = JSON.parse(await inWorker(client, asset.length, (worker) => worker.call("listAsText", [asset])));
  if (reply.error) throw new Error(reply.error.message);
  return reply.text;
}

/**
 * Returns the result of `work`, which is given the searches' worker for a small file, or a new one for a large.
 * @param {Client} client
 * @param {number} size
 * @param {(worker: PythonWorker) => Promise<any>} work
 */
async function inWorker(client, size, work) {
  if (size <= SMALL_FILE_BYTES) return work(await client.runningWorker());
  const manifest = await client.manifest;
  const { worker } = await startPython(manifest, fetcher(manifest), { isBrief: true });
  return work(worker).finally(() => worker.end());
}
