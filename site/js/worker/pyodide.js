// Boots Pyodide from bytes that the page has already checked. Left to download for itself, it checks
// nothing, and hangs instead of failing when a file is bad.

// Never requested: the stand-in for fetch below answers for it.
const INDEX = "https://pyodide.invalid/";

/**
 * @param {Record<string, ArrayBuffer>} files
 * @param {(source: ArrayBuffer) => Promise<any>} importBytes
 * @param {object} options for loadPyodide
 * @returns {Promise<any>}
 */
export async function bootPyodide(files, importBytes, options) {
  // Begun first, as it runs on other threads while the scripts are parsed.
  const compiling = WebAssembly.compile(files["pyodide.asm.wasm"]);
  WebAssembly.instantiateStreaming = async (_response, imports) => {
    const module = await compiling;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    importBytes(files["pyodide.mjs"]),
    importBytes(files["pyodide.asm.mjs"]),
    compiling,
  ]);
  // Left in place afterwards, as the worker has no other business on the network.
  globalThis.fetch = async (address) => {
    const name = String(address).slice(INDEX.length);
    const bytes = files[name];
    if (!bytes) throw new TypeError(`The worker does not fetch ${address}`);
    delete files[name];
    return new Response(name.endsWith(".wasm") ? null : bytes);
  };
  return loadPyodide({ ...options, indexURL: INDEX, createPyodideModule });
}
