// Byte-compiled copies of the standard library and the solver, kept for the next visit.

import { integrityOf, isIntact, openCache, pinOf, ROOT } from "./files.js";

/** @import { Manifest } from "./files.js" */

export const ARCHIVES = ["python_stdlib.zip", "data/solver.zip"];

/** @param {string} name */
const keyFor = (name) => new URL(`compiled/${name}`, ROOT);

/**
 * Bytecode suits only the source that it was made from and the Python that made it.
 * @param {Manifest} manifest @param {string} name
 */
const versionOf = (manifest, name) =>
  `${pinOf(manifest, name).integrity} ${pinOf(manifest, "pyodide.asm.wasm").integrity}`;

/**
 * The compiled copy of an archive, unless it is missing, of another version or damaged.
 * @param {Manifest} manifest @param {string} name
 */
export async function keptBytecode(manifest, name) {
  try {
    const response = await (await openCache("bytecode"))?.match(keyFor(name));
    if (response?.headers.get("Version") !== versionOf(manifest, name)) return undefined;
    const bytes = await response.arrayBuffer();
    return (await isIntact(bytes, response.headers.get("Integrity") ?? "")) ? bytes : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {Manifest} manifest
 * @param {string} name
 * @param {() => Promise<Uint8Array<ArrayBuffer>>} compile not called if there is nowhere to keep the result
 */
export async function keepBytecode(manifest, name, compile) {
  const cache = await openCache("bytecode");
  if (!cache) return;
  const bytes = await compile();
  const headers = { Version: versionOf(manifest, name), Integrity: await integrityOf(bytes) };
  await cache.put(keyFor(name), new Response(bytes, { headers }));
}
