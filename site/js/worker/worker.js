// The worker: relays calls to solver/browser/bridge.py. It is started from checked bytes, as a blob, so it has
// the page's Content-Security-Policy and cannot be of another build. That is why it imports nothing.

const FOLDER = "/unjumble";
const SOLVER = "/solver.zip";
const PREPARED = "/prepared";
const SIGINT = 2;

/** @type {any} */
let pyodide;
/** @type {any} */
let bridge;
/** @type {typeof import("./snapshot.js")} */
let snapshots;
/** @type {import("./pyodide.js").Runtime} */
let runtime;
/** Python's memory before it was given anything, until the page takes it to keep. @type {Uint8Array | undefined} */
let snapshot;

/** @param {ArrayBuffer} source */
async function importBytes(source) {
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  return import(url).finally(() => URL.revokeObjectURL(url));
}

let regexMs = 0;
let deadline = Infinity;
// Static hosts allow no SharedArrayBuffer, but Pyodide only reads index 0, even in the middle of a match.
const interrupts = {
  get 0() {
    if (performance.now() < deadline) return 0;
    deadline = Infinity;
    return SIGINT;
  },
  set 0(_cleared) {},
};

/** @param {boolean} running */
function timeRegex(running) {
  deadline = running ? performance.now() + regexMs : Infinity;
  pyodide.setInterruptBuffer(running ? interrupts : undefined);
  postMessage({ regex: running });
}

const methods = {
  /** @param {ArrayBuffer[]} helpers pyodide.js and snapshot.js @param {boolean} avoidWasmGc */
  async begin(helpers, avoidWasmGc) {
    const [{ Runtime }, packing] = await Promise.all(helpers.map(importBytes));
    runtime = new Runtime(importBytes, avoidWasmGc);
    snapshots = packing;
  },

  /** @param {string} name one of Pyodide's files @param {ArrayBuffer} bytes */
  take: (name, bytes) => runtime.take(name, bytes),

  /**
   * @param {{solver: ArrayBuffer, offensive: ArrayBuffer}} files
   * @param {{regexMs: number, snapshot?: ArrayBuffer, makeSnapshot: boolean}} settings
   */
  async boot(files, settings) {
    regexMs = settings.regexMs;
    pyodide = await runtime.boot({
      env: { PYTHONPATH: SOLVER },
      _loadSnapshot: settings.snapshot && snapshots.unpackSnapshot(settings.snapshot),
      _makeSnapshot: settings.makeSnapshot,
      fsInit(/** @type {any} */ FS) {
        FS.writeFile(SOLVER, new Uint8Array(files.solver));
        FS.mkdirTree(`${FOLDER}/definitions`);
        FS.writeFile(`${FOLDER}/offensive.txt`, new Uint8Array(files.offensive));
      },
    });
    if (settings.makeSnapshot) {
      pyodide.runPython("import solver.browser.bridge, solver.api.find, solver.api.info");
      snapshot = pyodide.makeMemorySnapshot();
    }
    const module = pyodide.pyimport("solver.browser.bridge");
    if (settings.snapshot) module.forget_archives();
    bridge = module.Bridge(FOLDER, timeRegex);
    // For the tests, as a snapshot that always failed would cost only time.
    Object.assign(globalThis, { isRestored: Boolean(settings.snapshot) });
  },

  /** @param {string} name @param {ArrayBuffer} bytes */
  supply(name, bytes) {
    pyodide.FS.writeFile(`${FOLDER}/${name}`, new Uint8Array(bytes), { canOwn: true });
  },

  /** @param {string | ArrayBuffer} words an asset, or the shelves that an earlier visit prepared */
  open(words) {
    if (typeof words === "string") return bridge.open(words);
    methods.supply("shelves", words);
    return bridge.open_shelves();
  },

  /** @param {string} request */
  ask: (request) => bridge.ask(request),

  /** @param {string} name @param {number} size */
  checkListSize: (name, size) => bridge.check_list_size(name, size),

  /** @param {string} name @param {string} reading the options, as JSON */
  readList: (name, reading) =>
    bridge.read_list(name, reading, (/** @type {number} */ progress) => postMessage({ progress })),

  /** @param {string} asset */
  listAsText: (asset) => bridge.list_as_text(asset),

  /**
   * Something that shortens the next visit's start.
   * @param {"snapshot" | "shelves"} name
   * @returns {Uint8Array | undefined}
   */
  prepare(name) {
    if (name === "snapshot") {
      const taken = snapshot;
      snapshot = undefined;
      return taken && snapshots.packSnapshot(taken);
    }
    bridge.save_shelves(PREPARED);
    const bytes = pyodide.FS.readFile(PREPARED);
    pyodide.FS.unlink(PREPARED);
    return bytes;
  },
};

// For tests and benchmarks, which look into the worker.
Object.assign(globalThis, { methods, heapBytes: () => pyodide._module.HEAPU8.length });

// Held for life. The page waits for the same lock, and so learns at once if the browser ends this worker.
navigator.locks?.request(self.name, () => new Promise(() => postMessage({ locked: true }))).catch(() => {});

self.onmessage = async ({ data: { method, args } }) => {
  postMessage({ alive: true });
  try {
    const result = await Reflect.get(methods, method)(...args);
    postMessage({ done: true, result }, { transfer: result instanceof Uint8Array ? [result.buffer] : [] });
  } catch (error) {
    postMessage({ failure: String(error) });
  }
};
