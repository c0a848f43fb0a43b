// The page's end of one worker, whose other end is worker/worker.js. It calls the worker's methods one at a time, and
// ends a worker that stops answering.
//
// A worker that has hung sends no event, nor does a dead one in a browser with no Web Locks. So each call has a
// deadline, which every message from the worker renews.

import { TIMEOUTS } from "../timeouts.js";

/** The reason that a worker was ended, when it had failed to stop a slow regex by itself. */
export class RegexTimeout extends Error {}

/** One worker that runs Python. Once it has ended, every call to it throws. */
export class PythonWorker {
  #worker;
  /** Settles when the last call so far has. @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** How many calls are running or waiting. */
  #pendingCalls = 0;
  /** Why the worker was ended, once it has been. @type {Error | undefined} */
  #endedBy;
  /** Makes the running call throw. @type {((error: Error) => void) | undefined} */
  #rejectCall;
  #deadlineTimer = 0;
  /** Whether Python has started. Until then the worker parses scripts between calls, which is slow on a phone. */
  #isBooted = false;
  /** Called with the share of a word list that has been read, from 0 to 1. @type {(share: number) => void} */
  onProgress = () => {};

  /** Starts a worker. @param {ArrayBuffer} source the checked bytes of worker/worker.js */
  constructor(source) {
    const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    const name = `solver ${Math.random()}`;
    this.#worker = new Worker(url, { type: "module", name });
    this.#worker.addEventListener("message", ({ data }) => {
      // The worker holds this lock for life, so the page is granted it only when the worker is gone.
      if (data.locked) navigator.locks.request(name, () => this.end(new Error("The browser ended the solver.")));
    });
    this.#worker.onerror = (event) => this.end(new Error(event.message || "The worker could not start."));
    this.#worker.addEventListener("message", () => URL.revokeObjectURL(url), { once: true });
  }

  /**
   * Returns the result of one of the worker's methods, which runs after all earlier calls. It throws if the worker
   * fails or is ended.
   * @param {string} method
   * @param {unknown[]} [args]
   * @param {Transferable[]} [transfer]
   * @returns {Promise<any>}
   */
  call(method, args = [], transfer = []) {
    const send = () => this.#send(method, args, transfer).finally(() => this.#pendingCalls--);
    const isIdle = this.#pendingCalls === 0;
    this.#pendingCalls++;
    // An idle worker is sent the call at once, so that it searches while the page draws.
    const result = isIdle ? send() : this.#queue.then(send);
    this.#queue = result.catch(() => {});
    return result;
  }

  /**
   * Makes a call that is not waited for. Should it fail, so does every call after it.
   * @param {string} method
   * @param {unknown[]} args
   * @param {Transferable[]} transfer
   */
  post(method, args, transfer) {
    this.call(method, args, transfer).catch(() => {});
  }

  /** Stops the worker for good, and makes its running and waiting calls throw. @param {Error} [reason] */
  end(reason = new Error("The worker was ended.")) {
    this.#endedBy ??= reason;
    clearTimeout(this.#deadlineTimer);
    this.#worker.terminate();
    this.#rejectCall?.(reason);
  }

  /**
   * Sets a new deadline, at which the worker is ended with this kind of error.
   * @param {number} ms
   * @param {new (message: string) => Error} [Reason]
   */
  #expectWithin(ms, Reason = Error) {
    clearTimeout(this.#deadlineTimer);
    this.#deadlineTimer = setTimeout(() => this.end(new Reason("The solver stopped answering.")), ms);
  }

  /**
   * Posts one call to the worker, and returns its result.
   * @param {string} method
   * @param {unknown[]} args
   * @param {Transferable[]} transfer
   */
  #send(method, args, transfer) {
    return new Promise((resolve, reject) => {
      if (this.#endedBy) throw this.#endedBy;
      this.#rejectCall = reject;
      this.#worker.onmessage = ({ data }) => {
        if (data.locked) return;
        if (data.done) {
          this.#isBooted ||= method === "boot";
          clearTimeout(this.#deadlineTimer);
          resolve(data.result);
        } else if (data.failure) {
          // Bad input is a reply, so this is Python out of memory or worse, and not to be trusted again.
          this.end(new Error(data.failure));
        } else if (data.regex) {
          this.#expectWithin(TIMEOUTS.regex + TIMEOUTS.regexGrace, RegexTimeout);
        } else {
          this.#expectWithin(TIMEOUTS.workerBusy);
          if ("progress" in data) this.onProgress(data.progress);
        }
      };
      this.#worker.postMessage({ method, args }, transfer);
      this.#expectWithin(this.#isBooted ? TIMEOUTS.workerAnswer : TIMEOUTS.workerStart);
    });
  }
}
