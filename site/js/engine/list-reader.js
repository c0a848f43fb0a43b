// Reads a visitor's file in a worker of its own, so that searching goes on and the memory comes back.

import { fetcher, startPython } from "./boot.js";

/**
 * @import { Client } from "./client.js"
 * @import { Fault } from "./replies.js"
 */

/**
 * @param {Client} client
 * @param {File} file
 * @param {{encoding: string, keepAccents: boolean}} options
 * @param {(share: number) => void} onProgress
 * @returns {Promise<{error?: Fault, asset: string, count: number, summary: string, warnings: string[]}>}
 */
export async function readList(client, file, { encoding, keepAccents }, onProgress) {
  const size = await client.checkListSize(file);
  if (size.error) return size;
  const [manifest, bytes] = await Promise.all([client.manifest, file.arrayBuffer()]);
  const { worker } = await startPython(manifest, fetcher(manifest));
  try {
    worker.onProgress = onProgress;
    await worker.call("supply", ["list", bytes], [bytes]);
    return JSON.parse(await worker.call("readList", [file.name, encoding, keepAccents]));
  } finally {
    worker.end();
  }
}
