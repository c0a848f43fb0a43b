// The views' way to the solver. Each view has a channel, on which the newest request wins.

import { FileError, obtain } from "../storage/files.js";
import { prepare, prepared, SHELVES } from "../storage/prepared.js";
import { fetcher, startPython } from "./boot.js";
import { RegexTimeout } from "./python-worker.js";

/**
 * @import { Manifest } from "../storage/files.js"
 * @import { Fetcher } from "./boot.js"
 * @import { PythonWorker } from "./python-worker.js"
 * @import { Info } from "./replies.js"
 * @typedef {{id: string, read: (fetchFile: Fetcher) => Promise<string>}} WordSource
 *   `read` gives a word list's asset, and `id` changes whenever that does
 * @typedef {{request: string, resolve: (reply: any) => void, crashed?: boolean}} Job
 */

const QUIET_MS = 120;
const REGEX_STOPPED = {
  error: { field: "regex", message: "This regex took too long and was stopped. The limit is 2 seconds." },
};

export class WordListError extends Error {}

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
  /** @type {Info | undefined} */
  info;
  /** @type {(error: Error) => void} */
  onFailure = () => {};

  /** @param {Promise<Manifest>} manifest */
  constructor(manifest) {
    this.manifest = manifest;
  }

  /**
   * Changes to a word list. It opens in a new worker, as a heap never shrinks; the old one answers
   * until then, and stays if this fails.
   * @param {WordSource} source
   * @param {(loaded: number, total: number) => void} [onProgress]
   */
  async open(source, onProgress) {
    const isReplacement = source === this.#source;
    const manifest = await this.manifest;
    const fetchFile = fetcher(manifest, onProgress);
    const starting = startPython(manifest, fetchFile);
    try {
      const loading = prepared(manifest, SHELVES, source.id).then(async (kept) => kept ?? source.read(fetchFile));
      let [{ worker, uncompiled }, words] = await Promise.all([starting, loading]);
      let info = JSON.parse(await worker.call("open", [words]));
      if (info.error && typeof words !== "string") {
        words = await source.read(fetchFile);
        info = JSON.parse(await worker.call("open", [words]));
      }
      if (info.error) throw new WordListError(info.error.message);
      // The visitor chose another list while a dead worker was being replaced.
      if (isReplacement && source !== this.#source) return worker.end();
      const unprepared = typeof words === "string" ? [SHELVES, ...uncompiled] : uncompiled;
      const old = this.#worker;
      [this.#worker, this.#source, this.#unprepared, this.info] = [worker, source, unprepared, info];
      this.#supplies = new Map();
      this.#failed = false;
      old?.end();
      this.#pump();
    } catch (error) {
      starting.then(({ worker }) => worker.end()).catch(() => {});
      throw error;
    }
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
      this.#latest.set(channel, { request: JSON.stringify(request), resolve });
      this.#waiting.add(channel);
      this.#pump();
    });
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
        .then((manifest) => obtain(manifest, `data/${name}`))
        .then((bytes) => worker?.call("supply", [name, bytes], [bytes]))
        .catch((error) => {
          supplies.delete(name);
          // Anything else is a dead worker, whose successor will ask for itself.
          if (error instanceof FileError) throw error;
        });
    supplies.set(name, supplying);
    return supplying;
  }

  /** Prepares for the next visit, a little at a time, whenever the visitor pauses. */
  async prepareNextVisit() {
    const [worker, list] = [this.#worker, this.#source?.id ?? ""];
    for (const name of this.#unprepared.splice(0)) {
      await prepare(await this.manifest, name, list, async () => {
        for (;;) {
          while (this.#pumping || performance.now() - this.#lastAsked < QUIET_MS) {
            await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
          }
          const bytes = await /** @type {PythonWorker} */ (worker).call("prepare", [name]);
          if (bytes) return bytes;
        }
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
    if (this.#failed || !worker) return finish({ error: { field: "solver", message: "" } });
    try {
      const reply = JSON.parse(await worker.call("ask", [job.request]));
      if (!reply.need) return finish(reply.stopped ? REGEX_STOPPED : reply);
      this.supply(reply.need).then(again, ({ message, fault }) =>
        finish({ error: { field: "data", message, reload: fault === "is damaged or out of date" } }),
      );
    } catch (error) {
      if (worker !== this.#worker) return again();
      if (error instanceof RegexTimeout) finish(REGEX_STOPPED);
      else if (job.crashed) finish({ error: { field: "data", message: "The solver could not finish this search." } });
      job.crashed = true;
      await this.open(/** @type {WordSource} */ (this.#source)).catch((failure) => this.fail(failure));
      again();
    }
  }

  /**
   * Asks the solver whether a word list of this size is allowed, before any of it is read.
   * @param {File} file
   */
  async checkListSize(file) {
    // Through the queue first, which waits for a worker and replaces a dead one.
    await this.ask("size", { op: "info" });
    return JSON.parse((await this.#worker?.call("checkListSize", [file.name, file.size])) ?? "{}");
  }
}
