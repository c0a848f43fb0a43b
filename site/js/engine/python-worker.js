// One worker, called one method at a time, and ended if it stops answering.
// One that has hung sends no event, nor does a dead one where there are no locks. Silence is the sign.

import { TIMEOUTS } from "../timeouts.js";

export class RegexTimeout extends Error {}

export class PythonWorker {
  #worker;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** How many are running or waiting. */
  #calls = 0;
  /** @type {Error | undefined} */
  #ended;
  /** @type {((error: Error) => void) | undefined} */
  #fail;
  #timer = 0;
  /** Until then it has scripts to parse between calls, which on a slow phone takes a while. */
  #isBooted = false;
  /** @type {(share: number) => void} */
  onProgress = () => {};

  /** @param {ArrayBuffer} source */
  constructor(source) {
    const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    const name = `solver ${Math.random()}`;
    this.#worker = new Worker(url, { type: "module", name });
    this.#worker.addEventListener("message", ({ data }) => {
      if (data.locked) navigator.locks.request(name, () => this.end(new Error("The browser ended the solver.")));
    });
    this.#worker.onerror = (event) => this.end(new Error(event.message || "The worker could not start."));
    this.#worker.addEventListener("message", () => URL.revokeObjectURL(url), { once: true });
  }

  /**
   * @param {string} method
   * @param {unknown[]} [args]
   * @param {Transferable[]} [transfer]
   * @returns {Promise<any>}
   */
  call(method, args = [], transfer = []) {
    const send = () => this.#send(method, args, transfer).finally(() => this.#calls--);
    // At once if it can be, so that the worker searches while the page draws.
    const result = this.#calls++ ? this.#queue.then(send) : send();
    this.#queue = result.catch(() => {});
    return result;
  }

  /**
   * A call that is not waited for. Should it fail, so does every call after it.
   * @param {string} method @param {unknown[]} args @param {Transferable[]} transfer
   */
  post(method, args, transfer) {
    this.call(method, args, transfer).catch(() => {});
  }

  /** @param {Error} [reason] */
  end(reason = new Error("The worker was ended.")) {
    this.#ended ??= reason;
    clearTimeout(this.#timer);
    this.#worker.terminate();
    this.#fail?.(reason);
  }

  /** @param {number} ms @param {new (message: string) => Error} [Reason] */
  #expectWithin(ms, Reason = Error) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.end(new Reason("The solver stopped answering.")), ms);
  }

  /** @param {string} method @param {unknown[]} args @param {Transferable[]} transfer */
  #send(method, args, transfer) {
    return new Promise((resolve, reject) => {
      if (this.#ended) throw this.#ended;
      this.#fail = reject;
      this.#worker.onmessage = ({ data }) => {
        if (data.locked) return;
        if (data.done) {
          this.#isBooted ||= method === "boot";
          clearTimeout(this.#timer);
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
