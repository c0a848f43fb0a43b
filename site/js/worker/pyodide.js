// Starts Pyodide, the browser's Python, from bytes that the page has already checked. Left to download for itself, it
// checks nothing, and hangs instead of failing when a file is bad.

// This address is never requested, as the stand-in for `fetch` below answers for it.
const INDEX_URL = "https://pyodide.invalid/";
// These are the browser's own, from before `refuseWasmGc`.
const { compile, Module } = WebAssembly;

/**
 * Keeps Pyodide's two small wasm-gc modules from compiling, so that it uses JavaScript instead. They can crash the tab
 * as they load in iOS 18. Pyodide 314.0.7 checked for iOS itself, and 314.0.8 does not.
 */
function refuseWasmGc() {
  /** The names by which modules were refused, for the tests, which look into the worker. @type {string[]} */
  const refused = [];
  /** Returns a module's bytes, or throws if it is one of the two. @param {any} bytes */
  function check(bytes) {
    const name = new TextDecoder().decode(bytes).match(/Jsv_GetError_import|trampoline_call/)?.[0];
    if (!name) return bytes;
    refused.push(name);
    throw new WebAssembly.CompileError("Not on this device.");
  }
  Object.assign(globalThis, { refused });
  WebAssembly.compile = async (bytes) => compile(check(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(check(bytes)) });
}

/** Puts together one Pyodide. Each file is worked on as it comes, while the page is still reading the others. */
export class Runtime {
  #importBytes;
  /**
   * Pyodide's files by name: a script or WebAssembly as the promise of its module, and any other as bytes.
   * @type {Map<string, any>}
   */
  #parts = new Map();

  /** @param {(source: ArrayBuffer) => Promise<any>} importBytes @param {boolean} avoidWasmGc */
  constructor(importBytes, avoidWasmGc) {
    this.#importBytes = importBytes;
    if (avoidWasmGc) refuseWasmGc();
  }

  /**
   * Keeps one of Pyodide's files, and begins to import or compile it if it is code.
   * @param {string} name
   * @param {ArrayBuffer} bytes
   */
  take(name, bytes) {
    if (name.endsWith(".mjs")) this.#parts.set(name, this.#importBytes(bytes));
    else if (name.endsWith(".wasm")) this.#parts.set(name, compile(bytes));
    else this.#parts.set(name, bytes);
  }

  /**
   * Returns Pyodide, started from the files that have been taken.
   * @param {object} options for loadPyodide
   * @returns {Promise<any>}
   */
  async boot(options) {
    const [{ loadPyodide }, { default: createPyodideModule }, module] = await Promise.all(
      ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"].map((name) => this.#parts.get(name)),
    );
    // Pyodide would compile its main module now, but `take` has done that already.
    WebAssembly.instantiateStreaming = async (_response, imports) => ({
      module,
      instance: await WebAssembly.instantiate(/** @type {WebAssembly.Module} */ (module), imports),
    });
    // This is left in place afterwards, as the worker has no other business on the network.
    globalThis.fetch = async (address) => {
      const name = String(address).slice(INDEX_URL.length);
      const part = this.#parts.get(name);
      if (!this.#parts.delete(name)) throw new TypeError(`The worker does not fetch ${address}`);
      return new Response(name.endsWith(".wasm") ? null : part);
    };
    return loadPyodide({ ...options, indexURL: INDEX_URL, createPyodideModule });
  }
}
