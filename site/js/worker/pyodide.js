// Boots Pyodide from bytes that the page has already checked. Left to download for itself, it checks
// nothing, and hangs instead of failing when a file is bad.

// Never requested: the stand-in for fetch below answers for it.
const INDEX = "https://pyodide.invalid/";
// As they are before `refuseWasmGc`.
const { compile, Module } = WebAssembly;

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
  WebAssembly.compile = async (bytes) => compile(check(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(check(bytes)) });
}

/** Puts together one Pyodide. Each file is worked on as it comes, while the page is still reading the others. */
export class Runtime {
  #importBytes;
  /** @type {Map<string, any>} */
  #parts = new Map();

  /** @param {(source: ArrayBuffer) => Promise<any>} importBytes @param {boolean} avoidWasmGc */
  constructor(importBytes, avoidWasmGc) {
    this.#importBytes = importBytes;
    if (avoidWasmGc) refuseWasmGc();
  }

  /** @param {string} name one of Pyodide's files @param {ArrayBuffer} bytes */
  take(name, bytes) {
    if (name.endsWith(".mjs")) this.#parts.set(name, this.#importBytes(bytes));
    else if (name.endsWith(".wasm")) this.#parts.set(name, compile(bytes));
    else this.#parts.set(name, bytes);
  }

  /** @param {object} options for loadPyodide @returns {Promise<any>} */
  async boot(options) {
    const [{ loadPyodide }, { default: createPyodideModule }, module] = await Promise.all(
      ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"].map((name) => this.#parts.get(name)),
    );
    WebAssembly.instantiateStreaming = async (_response, imports) => ({
      module,
      instance: await WebAssembly.instantiate(/** @type {WebAssembly.Module} */ (module), imports),
    });
    // Left in place afterwards, as the worker has no other business on the network.
    globalThis.fetch = async (address) => {
      const name = String(address).slice(INDEX.length);
      const part = this.#parts.get(name);
      if (!this.#parts.delete(name)) throw new TypeError(`The worker does not fetch ${address}`);
      return new Response(name.endsWith(".wasm") ? null : part);
    };
    return loadPyodide({ ...options, indexURL: INDEX, createPyodideModule });
  }
}
