// The views' way to the solver. Each view has a channel, on which the newest request wins.

import { FileError } from "../storage/files.js";
import { prepare, prepared, SHELVES } from "../storage/prepared.js";
import { fetchCompiled, fetcher, startPython } from "./boot.js";
import { RegexTimeout } from "./python-worker.js";

/**
 * @import { Manifest } from "../storage/files.js"
 * @import { Fetcher } from "./boot.js"
 * @import { PythonWorker } from "./python-worker.js"
 * @import { Info } from "./replies.js"
 * @typedef {{
 *   id: string,
 *   isStock?: boolean,
 *   read: (fetchFile: Fetcher) => Promise<string>,
 *   readShelves?: (fetchFile: Fetcher) => Promise<ArrayBuffer | undefined>,
 * }} WordSource `read` gives a word list's asset, and `id` changes whenever that does. A build may have it unpacked too.
 *   The stock list is the project's own, and not a visitor's or a site owner's.
 * @typedef {(request: object) => Promise<any>} Ask returns the reply, or nothing once a newer question has been asked
 * @typedef {{request: {tiles?: string}, resolve: (reply: any) => void, crashed?: boolean}} Job
 */

const QUIET_MS = 120;
// Each is about twice the built-in list: in words, and in characters of its asset.
const LARGE_LIST = 500_000;
const LARGE_ASSET = 2_000_000;
// The page's own errors, in the form of the solver's. The field `data` is for those that a retry may mend.
const REGEX_STOPPED = {
  error: {
    field: "regex",
    code: "regex_stopped",
    message: "This regex took too long and was stopped. The limit is 2 seconds, so write it more simply.",
  },
};
const CRASHED = {
  error: {
    field: "data",
    code: "crashed",
    message: "The solver could not finish this search. Narrow it, or try again.",
  },
};
// With no message, as `onFailure` has given one.
const NOT_STARTED = { error: { field: "solver", code: "not_started", message: "" } };

export class WordListError extends Error {}

/** @param {string} reply to opening a word list @returns {Info} */
function readInfo(reply) {
  const info = JSON.parse(reply);
  if (info.error) throw new WordListError(info.error.message);
  return info;
}

export class Client {
  /** @type {PythonWorker | undefined} */
  #worker;
  /** @type {WordSource | undefined} */
  #source;
  /** The latest job on each channel, until it is answered. @type {Map<string, Job>} */
  #latest = new Map();
  /** The channels whose jobs are ready to run, oldest first. @type {Set<string>} */
  #waiting = new Set();
  /** The data files that the worker has, or is about to. @type {Map<string, Promise<void>>} */
  #supplies = new Map();
  /** @type {string[]} */
  #unprepared = [];
  #pumping = false;
  #lastAsked = 0;
  #failed = false;
  /** Whether the bytecode has been found to lack a standard module, which the source has. */
  #needsSource = false;
  /** @type {Info | undefined} */
  info;
  /** @type {(error: Error) => void} */
  onFailure = () => {};
  /** The data files on their way, by name. @type {Map<string, {loaded: number, total: number}>} */
  downloads = new Map();
  onDownload = () => {};
  /** Called when there is a new `info`, before any request is answered by its list. */
  onInfo = () => {};

  /** @param {Promise<Manifest>} manifest */
  constructor(manifest) {
    this.manifest = manifest;
  }

  /**
   * Changes to a word list. The old one answers until then, and stays if this fails.
   * @param {WordSource} source
   * @param {(loaded: number, total: number) => void} [onProgress]
   */
  async open(source, onProgress) {
    const manifest = await this.manifest;
    const fetchFile = fetcher(manifest, onProgress);
    const worker = this.#worker;
    // A large list gets a new worker and so does the list after it, as a heap never shrinks.
    if (worker && !this.#failed && !this.#isLarge) {
      const asset = await source.read(fetchFile);
      if (asset.length <= LARGE_ASSET) {
        // If the worker has died, a new one is needed after all.
        const reply = await worker.call("open", [asset]).catch(() => undefined);
        if (reply) return this.#adopt(worker, source, readInfo(reply), [...this.#unprepared, SHELVES]);
      }
    }
    await this.#openInNewWorker(source, fetchFile);
  }

  /** @param {WordSource} source @param {Fetcher} fetchFile */
  async #openInNewWorker(source, fetchFile) {
    const isReplacement = source === this.#source;
    const manifest = await this.manifest;
    const starting = startPython(manifest, fetchFile, { useShortcuts: !this.#needsSource });
    try {
      const readQuickest = async () =>
        (await source.readShelves?.(fetchFile)) ??
        (await prepared(manifest, SHELVES, source.id)) ??
        source.read(fetchFile);
      let [{ worker, unprepared }, words] = await Promise.all([starting, readQuickest()]);
      let reply = await worker.call("open", [words]);
      if (JSON.parse(reply).error && typeof words !== "string") {
        words = await source.read(fetchFile);
        reply = await worker.call("open", [words]);
      }
      const info = readInfo(reply);
      // The visitor chose another list while a dead worker was being replaced.
      if (isReplacement && source !== this.#source) return worker.end();
      this.#adopt(worker, source, info, typeof words === "string" ? [SHELVES, ...unprepared] : unprepared);
    } catch (error) {
      starting.then(({ worker }) => worker.end()).catch(() => {});
      throw error;
    }
  }

  get #isLarge() {
    return (this.info?.words ?? 0) > LARGE_LIST;
  }

  /** @param {PythonWorker} worker @param {WordSource} source @param {Info} info @param {string[]} unprepared */
  #adopt(worker, source, info, unprepared) {
    const old = this.#worker;
    this.#worker = worker;
    this.#source = source;
    this.#unprepared = [...new Set(unprepared)];
    this.info = info;
    this.#failed = false;
    if (old !== worker) {
      this.#supplies = new Map();
      old?.end();
    }
    this.onInfo();
    this.#pump();
  }

  /**
   * @param {string} channel
   * @param {object} request
   * @returns {Promise<any>} the reply, or nothing if a newer request has taken its place
   */
  ask(channel, request) {
    this.cancel(channel);
    this.#lastAsked = performance.now();
    return new Promise((resolve) => {
      this.#latest.set(channel, { request, resolve });
      this.#waiting.add(channel);
      this.#pump();
    });
  }

  /** The visitor's choice outlives a list, and this one's language may not have that game. @param {string} chosen */
  gameNamed(chosen) {
    return !this.info || Object.hasOwn(this.info.games, chosen) ? chosen : Object.keys(this.info.games)[0];
  }

  /** @param {string} chosen */
  game(chosen) {
    return this.info?.games[this.gameNamed(chosen)];
  }

  /** @param {string} chosen */
  valuesOf(chosen) {
    return this.info?.tiles[this.gameNamed(chosen)].values ?? {};
  }

  /** It changes whenever the words do. */
  get listId() {
    return this.#source?.id;
  }

  /** Whether it is known which of the list's words are North American. */
  get hasUsages() {
    return !this.#source || Boolean(this.#source.isStock);
  }

  /** Finds out whether a list that has no language is English, which may take a download. */
  async learnWhatIsOff() {
    const { info } = this;
    if (info?.off !== null) return;
    const reply = await this.ask("info", { op: "info", thorough: true });
    if (info === this.info) info.off = reply?.off ?? null;
  }

  /** @param {string} channel */
  cancel(channel) {
    this.#latest.get(channel)?.resolve(undefined);
    this.#latest.delete(channel);
    this.#waiting.delete(channel);
  }

  /** Gives up, and ends every wait. @param {Error} error */
  fail(error) {
    this.#failed = true;
    this.onFailure(error);
    this.#pump();
  }

  /** Hands the worker a file of data/. Other requests go on meanwhile. @param {string} name */
  supply(name) {
    const [worker, supplies] = [this.#worker, this.#supplies];
    const supplying =
      supplies.get(name) ??
      this.manifest
        .then((manifest) => this.#download(manifest, name))
        .then((bytes) => worker?.call("supply", [name, bytes], [bytes]))
        .catch((error) => {
          supplies.delete(name);
          // Anything else is a dead worker, whose successor will ask for itself.
          if (error instanceof FileError) throw error;
        });
    supplies.set(name, supplying);
    return supplying;
  }

  /** Whether a request that needs this file of data/ would be answered with no wait for it. @param {string} name */
  has(name) {
    return this.#supplies.has(name) && !this.downloads.has(name);
  }

  /** @param {Manifest} manifest @param {string} name */
  async #download(manifest, name) {
    this.downloads.set(name, { loaded: 0, total: manifest.files[`data/${name}`]?.size ?? 1 });
    const fetchFile = fetcher(manifest, (loaded, total) => {
      this.downloads.set(name, { loaded, total });
      this.onDownload();
    });
    try {
      // A part of the solver comes as bytecode, if the build has that.
      return (await fetchCompiled(manifest, fetchFile, `data/${name}`)) ?? (await fetchFile(`data/${name}`));
    } finally {
      this.downloads.delete(name);
    }
  }

  /** Prepares for the next visit, whenever the visitor pauses. */
  async prepareNextVisit() {
    const [worker, source] = [this.#worker, this.#source];
    for (const name of this.#unprepared.splice(0)) {
      await prepare(await this.manifest, name, source?.id ?? "", async () => {
        while (this.#pumping || performance.now() - this.#lastAsked < QUIET_MS) {
          await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
        }
        const bytes = await /** @type {PythonWorker} */ (worker).call("prepare", [name]);
        // The worker may hold another list by now, which must not be kept under this one's id.
        return name === SHELVES && source !== this.#source ? undefined : bytes;
      });
    }
  }

  async #pump() {
    if (this.#pumping || !(this.#worker || this.#failed)) return;
    this.#pumping = true;
    // A Set's iterator takes in what is added while it runs.
    for (const channel of this.#waiting) {
      this.#waiting.delete(channel);
      await this.#run(channel, /** @type {Job} */ (this.#latest.get(channel)));
    }
    this.#pumping = false;
  }

  /** @param {string} channel @param {Job} job */
  async #run(channel, job) {
    /** @param {object} reply */
    const finish = (reply) => {
      if (this.#latest.get(channel) === job) this.#latest.delete(channel);
      job.resolve(reply);
    };
    const again = () => {
      if (this.#latest.get(channel) !== job) return;
      this.#waiting.add(channel);
      this.#pump();
    };
    const worker = this.#worker;
    if (this.#failed || !worker) return finish(NOT_STARTED);
    try {
      const { tiles } = job.request;
      const request = tiles ? { ...job.request, tiles: this.gameNamed(tiles) } : job.request;
      const reply = JSON.parse(await worker.call("ask", [JSON.stringify(request)]));
      if (!reply.need) return finish(reply.stopped ? REGEX_STOPPED : reply);
      this.supply(reply.need).then(again, ({ code, message, file }) => {
        const error = { field: "data", code, message, file };
        const partial = { ...error, message: `Only this list’s own definitions were used. ${message}` };
        finish(reply.otherwise ? { ...reply.otherwise, partial } : { error });
      });
    } catch (error) {
      if (worker !== this.#worker) return again();
      if (error instanceof RegexTimeout) finish(REGEX_STOPPED);
      else if (job.crashed) finish(CRASHED);
      job.crashed = true;
      const source = /** @type {WordSource} */ (this.#source);
      const fetchFile = fetcher(await this.manifest);
      this.#needsSource ||= /ModuleNotFoundError/.test(String(error));
      await this.#openInNewWorker(source, fetchFile).catch((failure) => this.fail(failure));
      again();
    }
  }

  /** The worker that answers searches, once it has started. */
  async runningWorker() {
    // Through the queue, which waits for a worker and replaces a dead one.
    await this.ask(`worker ${Math.random()}`, { op: "info" });
    if (!this.#worker || this.#failed) throw new Error("The solver is not running. Reload the page, and try again.");
    return this.#worker;
  }
}
