// Boots Pyodide from bytes that the page has already checked. Left to download for itself, it checks
// nothing, and hangs instead of failing when a file is bad.

// Never requested: the stand-in for fetch below answers for it.
const INDEX = "https://pyodide.invalid/";

/**
 * Pyodide has two small modules that use wasm-gc, which can crash the tab as they load in iOS 18. Where they do not
 * compile it uses JavaScript instead, so here they do not. 314.0.7 checked for iOS itself, and 314.0.8 does not.
 */
function refuseWasmGc() {
  /** @param {any} bytes */
  function check(bytes) {
    const name = new TextDecoder().decode(bytes).match(/Jsv_GetError_import|trampoline_call/)?.[0];
    if (!name) return bytes;
    refused.push(name);
    throw new WebAssembly.CompileError("Not on this device.");
  }
  /** For the tests, which look into the worker. @type {string[]} */
  const refused = [];
  Object.assign(globalThis, { refused });
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => compile(check(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(check(bytes)) });
}

/**
 * @param {Record<string, ArrayBuffer>} files
 * @param {(source: ArrayBuffer) => Promise<any>} importBytes
 * @param {boolean} avoidWasmGc
 * @param {object} options for loadPyodide
 * @returns {Promise<any>}
 */
export async function bootPyodide(files, importBytes, avoidWasmGc, options) {
  // Begun first, as it runs on other threads while the scripts are parsed.
  const compiling = WebAssembly.compile(files["pyodide.asm.wasm"]);
  if (avoidWasmGc) refuseWasmGc();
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
