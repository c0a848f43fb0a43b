// The worker in which Python runs. It relays the page's calls, from engine/python-worker.js, to
// solver/browser/bridge.py.
//
// The page posts `{method, args}`, which names one of `methods`. The worker posts:
//
//   {locked}         once, when it holds the lock that shows that it is alive
//   {alive}          when it begins a call
//   {regex}          when a visitor's regex starts or stops running
//   {progress}       while it reads a word list
//   {done, result}   when the call returns, or {failure} if it throws
//
// It is started from checked bytes, as a blob, so it has the page's Content-Security-Policy and cannot be of another
// build. That is why it imports nothing by address.

// These are paths in Pyodide's own file system.
const DATA_FOLDER = "/unjumble";
const SOLVER_ARCHIVE = "/solver.zip";
const SHELVES_FILE = "/prepared";
/** The signal that Python raises as KeyboardInterrupt. */
const SIGINT = 2;

/** @type {any} */
let pyodide;
/** The `Bridge` of solver/browser/bridge.py. @type {any} */
let bridge;
/** @type {typeof import("./snapshot.js")} */
let snapshots;
/** @type {import("./pyodide.js").Runtime} */
let runtime;
/** Python's memory before it was given anything, until the page takes it to keep. @type {Uint8Array | undefined} */
let snapshot;

/** Returns the module that has this source. @param {ArrayBuffer} source */
async function importBytes(source) {
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  return import(url).finally(() => URL.revokeObjectURL(url));
}

/** How long a regex may run. */
let regexMs = 0;
let regexDeadline = Infinity;
// This stands in for Pyodide's interrupt buffer, as static hosts allow no SharedArrayBuffer. Pyodide only reads index
// 0, and does so even in the middle of a match, so a getter can stop a regex that is past its deadline.
const interrupts = {
  get 0() {
    if (performance.now() < regexDeadline) return 0;
    regexDeadline = Infinity;
    return SIGINT;
  },
  set 0(_cleared) {},
};

/** Starts or stops the clock on a regex, and tells the page. Python calls this. @param {boolean} running */
function timeRegex(running) {
  regexDeadline = running ? performance.now() + regexMs : Infinity;
  pyodide.setInterruptBuffer(running ? interrupts : undefined);
  postMessage({ regex: running });
}

/** What the page may call. It starts Python with `begin`, then `take` for each file, and then `boot`. */
const methods = {
  /**
   * Loads the worker's other two modules.
   * @param {ArrayBuffer[]} helpers pyodide.js and snapshot.js
   * @param {boolean} avoidWasmGc
   */
  async begin(helpers, avoidWasmGc) {
    const [{ Runtime }, packing] = await Promise.all(helpers.map(importBytes));
    runtime = new Runtime(importBytes, avoidWasmGc);
    snapshots = packing;
  },

  /**
   * Takes one of Pyodide's files, and begins to compile it if it is code.
   * @param {string} name
   * @param {ArrayBuffer} bytes
   */
  take: (name, bytes) => runtime.take(name, bytes),

  /**
   * Starts Python and the solver, from a snapshot if there is one, and makes a snapshot if asked to.
   * @param {{solver: ArrayBuffer, offensive: ArrayBuffer}} files
   * @param {{regexMs: number, snapshot?: ArrayBuffer, makeSnapshot: boolean}} settings
   */
  async boot(files, settings) {
    regexMs = settings.regexMs;
    pyodide = await runtime.boot({
      env: { PYTHONPATH: SOLVER_ARCHIVE },
      _loadSnapshot: settings.snapshot && snapshots.unpackSnapshot(settings.snapshot),
      _makeSnapshot: settings.makeSnapshot,
      fsInit(/** @type {any} */ FS) {
        FS.writeFile(SOLVER_ARCHIVE, new Uint8Array(files.solver));
        FS.mkdirTree(`${DATA_FOLDER}/definitions`);
        FS.writeFile(`${DATA_FOLDER}/offensive.txt`, new Uint8Array(files.offensive));
      },
    });
    if (settings.makeSnapshot) {
      pyodide.runPython("import solver.browser.bridge, solver.words.find_operation, solver.api.info_operation");
      snapshot = pyodide.makeMemorySnapshot();
    }
    const module = pyodide.pyimport("solver.browser.bridge");
    if (settings.snapshot) module.forget_archives();
    bridge = module.Bridge(DATA_FOLDER, timeRegex);
    // The tests look at this, as a snapshot that always failed would otherwise show only as a slower start.
    Object.assign(globalThis, { isRestored: Boolean(settings.snapshot) });
  },

  /**
   * Puts a data file where the solver will look for it.
   * @param {string} name
   * @param {ArrayBuffer} bytes
   */
  supply(name, bytes) {
    pyodide.FS.writeFile(`${DATA_FOLDER}/${name}`, new Uint8Array(bytes), { canOwn: true });
  },

  /**
   * Opens a word list, and returns its `info` or an error, as JSON.
   * @param {string | ArrayBuffer} words an asset, or the shelves that an earlier visit prepared
   */
  open(words) {
    if (typeof words === "string") return bridge.open(words);
    methods.supply("shelves", words);
    return bridge.open_shelves();
  },

  /** Returns the solver's reply to a request. Both are JSON. @param {string} request */
  ask: (request) => bridge.ask(request),

  /**
   * Returns JSON that has an `error` if a file is too large to be a word list.
   * @param {string} name
   * @param {number} size
   */
  checkListSize: (name, size) => bridge.check_list_size(name, size),

  /**
   * Returns, as JSON, the word list in the file that was supplied as "list".
   * @param {string} name
   * @param {string} reading the options, as JSON
   */
  readList: (name, reading) =>
    bridge.read_list(name, reading, (/** @type {number} */ progress) => postMessage({ progress })),

  /** Returns, as JSON, the text of a file that would give the same list. @param {string} asset */
  listAsText: (asset) => bridge.list_as_text(asset),

  /**
   * Returns bytes that will shorten the next visit's start. A snapshot is given only once.
   * @param {"snapshot" | "shelves"} name
   * @returns {Uint8Array | undefined}
   */
  prepare(name) {
    if (name === "snapshot") {
      const taken = snapshot;
      snapshot = undefined;
      return taken && snapshots.packSnapshot(taken);
    }
    bridge.save_shelves(SHELVES_FILE);
    const bytes = pyodide.FS.readFile(SHELVES_FILE);
    pyodide.FS.unlink(SHELVES_FILE);
    return bytes;
  },
};

// For tests and benchmarks, which look into the worker.
Object.assign(globalThis, {
  methods,
  heapBytes: () => pyodide._module.HEAPU8.length,
  runPython: (/** @type {string} */ code) => pyodide.runPython(code),
});

// The lock is held for life. The page waits for the same lock, and so learns at once if the browser ends this worker.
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
