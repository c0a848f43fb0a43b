// The views' way to the solver, which runs in a worker. The client queues their requests, opens word lists, fetches the
// data files that the solver asks for, and replaces a worker that has died.
//
// Each view has a *channel*, a name under which only its newest request is answered. A word list's *asset* is its
// packed text, as in data/words.json. Its *shelves* are the same words unpacked, which open sooner.

import { FileError } from "../storage/files.js";
import { prepare, prepared, SHELVES } from "../storage/prepared.js";
import { fetchCompiled, fetcher, startPython } from "./boot.js";
import { RegexTimeout } from "./python-worker.js";

/**
 * @import { Manifest } from "../storage/files.js"
 * @import { Fetcher } from "./boot.js"
 * @import { PythonWorker } from "./python-worker.js"
 * @import { Info } from "./replies.js"
 *
 * @typedef {object} WordSource where a word list comes from
 * @property {string} id changes whenever the list's asset does
 * @property {boolean} [isStock] whether it is the project's own list, and not a visitor's or a site owner's
 * @property {(fetchFile: Fetcher) => Promise<string>} read returns the asset
 * @property {(fetchFile: Fetcher) => Promise<ArrayBuffer | undefined>} [readShelves] returns the build's, if it has any
 *
 * @typedef {(request: object) => Promise<any>} Ask returns the reply, or nothing once a newer question has been asked
 *
 * @typedef {object} Job a request that has yet to be answered
 * @property {{tiles?: string}} request
 * @property {(reply: any) => void} resolve
 * @property {boolean} [hasCrashed] whether a worker has died on it, after which it gets one more try
 */

/** How long the visitor must have asked nothing, for that to count as a pause. */
const QUIET_MS = 120;
// A list is large at about twice the built-in one: in words, and in characters of its asset.
const LARGE_LIST_WORDS = 500_000;
const LARGE_ASSET_LENGTH = 2_000_000;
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
// This has no message, as `onFailure` has given one.
const NOT_STARTED = { error: { field: "solver", code: "not_started", message: "" } };

/** A word list that cannot be opened. Its message is for the visitor. */
export class WordListError extends Error {}

/**
 * Returns the `info` in the reply to opening a word list, or throws a WordListError.
 * @param {string} reply
 * @returns {Info}
 */
function readInfo(reply) {
  const info = JSON.parse(reply);
  if (info.error) throw new WordListError(info.error.message);
  return info;
}

/**
 * Returns a list in the form that opens soonest: the build's shelves, or an earlier visit's, or else its asset.
 * @param {WordSource} source
 * @param {Manifest} manifest
 * @param {Fetcher} fetchFile
 */
async function readQuickest(source, manifest, fetchFile) {
  const shelves = (await source.readShelves?.(fetchFile)) ?? (await prepared(manifest, SHELVES, source.id));
  return shelves ?? source.read(fetchFile);
}

/**
 * Returns the reply to a request whose data file did not arrive: what the solver could say without it, marked as
 * `partial`, or else an error.
 * @param {object | undefined} otherwise the solver's reply without the file
 * @param {FileError} failure
 */
function replyWithoutFile(otherwise, { code, message, file }) {
  const error = { field: "data", code, message, file };
  if (!otherwise) return { error };
  return { ...otherwise, partial: { ...error, message: `Only this list’s own definitions were used. ${message}` } };
}

/** The page's one connection to the solver. */
export class Client {
  /** @type {PythonWorker | undefined} */
  #worker;
  /** @type {WordSource | undefined} */
  #source;
  /** The latest job on each channel, until it is answered. @type {Map<string, Job>} */
  #latestJobs = new Map();
  /** The channels whose jobs are ready to run, oldest first. @type {Set<string>} */
  #readyChannels = new Set();
  /** The data files that the worker has, or is about to. @type {Map<string, Promise<void>>} */
  #supplies = new Map();
  /** The names of what the worker has yet to prepare for the next visit. @type {string[]} */
  #unprepared = [];
  #isRunningJobs = false;
  #lastAskedAt = 0;
  #hasFailed = false;
  /** Whether the bytecode has been found to lack a standard module. Python then starts from source, with no snapshot. */
  #needsSource = false;
  /** What the solver has told of the list in use, its games and its limits. @type {Info | undefined} */
  info;
  /** Called when the solver cannot be started. @type {(error: Error) => void} */
  onFailure = () => {};
  /** The data files on their way, by name. @type {Map<string, {loaded: number, total: number}>} */
  downloads = new Map();
  /** Called when more of one of `downloads` has arrived. */
  onDownload = () => {};
  /** Called when there is a new `info`, before any request is answered by its list. */
  onInfo = () => {};

  /** @param {Promise<Manifest>} manifest */
  constructor(manifest) {
    this.manifest = manifest;
  }

  /**
   * Changes to a word list. The old one answers until then, and stays if this throws.
   * @param {Promise<WordSource>} finding the list, which Python need not wait for to start
   * @param {(loaded: number, total: number) => void} [onProgress]
   */
  async open(finding, onProgress) {
    // It is awaited below, unless the manifest fails first.
    finding.catch(() => {});
    const manifest = await this.manifest;
    const fetchFile = fetcher(manifest, onProgress);
    const worker = this.#worker;
    // A large list gets a new worker and so does the list after it, as a heap never shrinks.
    if (worker && !this.#hasFailed && !this.#hasLargeList) {
      const source = await finding;
      const asset = await source.read(fetchFile);
      if (asset.length <= LARGE_ASSET_LENGTH) {
        // If the worker has died, a new one is needed after all.
        const reply = await worker.call("open", [asset]).catch(() => undefined);
        if (reply) return this.#adopt(worker, source, readInfo(reply), [...this.#unprepared, SHELVES]);
      }
    }
    await this.#openInNewWorker(finding, fetchFile);
  }

  /**
   * Starts a worker, opens a list in it, and puts it in the old one's place. If this throws, the old one stays.
   * @param {WordSource | Promise<WordSource>} finding
   * @param {Fetcher} fetchFile
   */
  async #openInNewWorker(finding, fetchFile) {
    const isReplacement = finding === this.#source;
    const manifest = await this.manifest;
    const starting = startPython(manifest, fetchFile, { useShortcuts: !this.#needsSource });
    try {
      const reading = Promise.resolve(finding).then((source) => readQuickest(source, manifest, fetchFile));
      let [{ worker, unprepared }, source, words] = await Promise.all([starting, finding, reading]);
      let reply = await worker.call("open", [words]);
      // Shelves that do not open can be made again from the asset.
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

  /** Whether the list in use has made the worker's heap large. */
  get #hasLargeList() {
    return (this.info?.words ?? 0) > LARGE_LIST_WORDS;
  }

  /**
   * Makes this the worker and the list that answer requests, and ends any other worker.
   * @param {PythonWorker} worker
   * @param {WordSource} source
   * @param {Info} info
   * @param {string[]} unprepared
   */
  #adopt(worker, source, info, unprepared) {
    const old = this.#worker;
    this.#worker = worker;
    this.#source = source;
    this.#unprepared = [...new Set(unprepared)];
    this.info = info;
    this.#hasFailed = false;
    if (old !== worker) {
      this.#supplies = new Map();
      old?.end();
    }
    this.onInfo();
    this.#runReadyJobs();
  }

  /**
   * Returns the solver's reply to a request, or nothing if a newer one on the same channel has taken its place. It
   * never throws: a failure is a reply with an `error`.
   * @param {string} channel
   * @param {object} request
   * @returns {Promise<any>}
   */
  ask(channel, request) {
    this.cancel(channel);
    this.#lastAskedAt = performance.now();
    return new Promise((resolve) => {
      this.#latestJobs.set(channel, { request, resolve });
      this.#readyChannels.add(channel);
      this.#runReadyJobs();
    });
  }

  /**
   * Returns the name of the game to play: the chosen one, or the first if the list's language lacks that.
   * @param {string} chosen
   */
  gameNamed(chosen) {
    return !this.info || Object.hasOwn(this.info.games, chosen) ? chosen : Object.keys(this.info.games)[0];
  }

  /** Returns a game's rules, or nothing until the solver has started. @param {string} chosen */
  game(chosen) {
    return this.info?.games[this.gameNamed(chosen)];
  }

  /** Returns a game's points for each letter, which are none until the solver has started. @param {string} chosen */
  valuesOf(chosen) {
    return this.info?.tiles[this.gameNamed(chosen)].values ?? {};
  }

  /** The id of the list in use, which changes whenever the words do. */
  get listId() {
    return this.#source?.id;
  }

  /** Whether it is known which of the list's words are North American. */
  get hasUsages() {
    return !this.#source || Boolean(this.#source.isStock);
  }

  /** Fills in `info.off`, the English-only features that this list turns off, if that is still null. It may download. */
  async learnWhatIsOff() {
    const { info } = this;
    if (info?.off !== null) return;
    const reply = await this.ask("info", { op: "info", thorough: true });
    if (info === this.info) info.off = reply?.off ?? null;
  }

  /** Drops a channel's request, if it has one, so that its `ask` returns nothing. @param {string} channel */
  cancel(channel) {
    this.#latestJobs.get(channel)?.resolve(undefined);
    this.#latestJobs.delete(channel);
    this.#readyChannels.delete(channel);
  }

  /** Gives up on the solver, and answers every waiting request with an error. @param {Error} error */
  fail(error) {
    this.#hasFailed = true;
    this.onFailure(error);
    this.#runReadyJobs();
  }

  /**
   * Hands the worker a file of data/, once, while other requests go on. It throws a FileError if the file does not
   * arrive.
   * @param {string} name
   */
  supply(name) {
    const worker = this.#worker;
    const supplies = this.#supplies;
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

  /**
   * Fetches some of the solver's folders side by side. The worker would otherwise ask for them one after another, as
   * each imports the next.
   * @param {string[]} folders
   */
  prefetchSolver(...folders) {
    // A request that needs one will try again, and say if that fails.
    for (const folder of folders) this.supply(`solver-${folder}.zip`).catch(() => {});
  }

  /**
   * Returns whether a request that needs this file of data/ would be answered with no wait for it.
   * @param {string} name
   */
  has(name) {
    return this.#supplies.has(name) && !this.downloads.has(name);
  }

  /**
   * Returns the bytes of a file of data/, and keeps `downloads` up to date meanwhile.
   * @param {Manifest} manifest
   * @param {string} name
   */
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

  /** Makes and stores what will shorten the next visit's start, each part when the visitor pauses. */
  async prepareNextVisit() {
    const worker = this.#worker;
    const source = this.#source;
    for (const name of this.#unprepared.splice(0)) {
      await prepare(await this.manifest, name, source?.id ?? "", async () => {
        while (this.#isRunningJobs || performance.now() - this.#lastAskedAt < QUIET_MS) {
          await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
        }
        const bytes = await /** @type {PythonWorker} */ (worker).call("prepare", [name]);
        // The worker may hold another list by now, which must not be kept under this one's id.
        return name === SHELVES && source !== this.#source ? undefined : bytes;
      });
    }
  }

  /** Runs the jobs that are ready, one at a time, unless that is under way or there is no worker yet. */
  async #runReadyJobs() {
    if (this.#isRunningJobs || !(this.#worker || this.#hasFailed)) return;
    this.#isRunningJobs = true;
    // A Set's iterator takes in what is added while it runs.
    for (const channel of this.#readyChannels) {
      this.#readyChannels.delete(channel);
      await this.#run(channel, /** @type {Job} */ (this.#latestJobs.get(channel)));
    }
    this.#isRunningJobs = false;
  }

  /**
   * Sends one job to the worker. It is queued again if the solver first needs a data file, or if the worker dies on it
   * for the first time.
   * @param {string} channel
   * @param {Job} job
   */
  async #run(channel, job) {
    /** @param {object} reply */
    const finish = (reply) => {
      if (this.#latestJobs.get(channel) === job) this.#latestJobs.delete(channel);
      job.resolve(reply);
    };
    const requeue = () => {
      if (this.#latestJobs.get(channel) !== job) return;
      this.#readyChannels.add(channel);
      this.#runReadyJobs();
    };
    const worker = this.#worker;
    if (this.#hasFailed || !worker) return finish(NOT_STARTED);
    try {
      const { tiles } = job.request;
      const request = tiles ? { ...job.request, tiles: this.gameNamed(tiles) } : job.request;
      const reply = JSON.parse(await worker.call("ask", [JSON.stringify(request)]));
      if (!reply.need) return finish(reply.stopped ? REGEX_STOPPED : reply);
      this.supply(reply.need).then(requeue, (failure) => finish(replyWithoutFile(reply.otherwise, failure)));
    } catch (error) {
      // The worker was ended for one with another list, which is no fault of this job.
      if (worker !== this.#worker) return requeue();
      if (error instanceof RegexTimeout) finish(REGEX_STOPPED);
      else if (job.hasCrashed) finish(CRASHED);
      job.hasCrashed = true;
      await this.#replaceDeadWorker(error);
      requeue();
    }
  }

  /** Starts a new worker on the same list, and gives up if that fails. @param {unknown} cause of the old one's death */
  async #replaceDeadWorker(cause) {
    const source = /** @type {WordSource} */ (this.#source);
    const fetchFile = fetcher(await this.manifest);
    this.#needsSource ||= /ModuleNotFoundError/.test(String(cause));
    try {
      await this.#openInNewWorker(source, fetchFile);
    } catch (failure) {
      // Unless the visitor has opened another list meanwhile, which has a worker of its own.
      if (source === this.#source) this.fail(/** @type {Error} */ (failure));
    }
  }

  /** Returns the worker that answers searches, once it has started. It throws if the solver has failed. */
  async runningWorker() {
    // Through the queue, which waits for a worker and replaces a dead one.
    await this.ask(`worker ${Math.random()}`, { op: "info" });
    if (!this.#worker || this.#hasFailed) throw new Error("The solver is not running. Reload the page, and try again.");
    return this.#worker;
  }
}
