// The page runs this before its other modules have arrived, so that Python starts while they load.

import { fetchManifest } from "../storage/files.js";
import { fetcher, startPython } from "./boot.js";

/**
 * @typedef {object} HeadStart
 * @property {import("./boot.js").Fetcher} fetchFile its progress is that of Python's files and any others together
 * @property {ReturnType<typeof startPython>} starting
 * @property {(loaded: number, total: number) => void} [onProgress] set by whoever takes it over
 */

export const manifest = fetchManifest();

/** @returns {Promise<HeadStart>} */
async function start() {
  const build = await manifest;
  /** @type {Pick<HeadStart, "onProgress">} */
  const listener = {};
  const fetchFile = fetcher(build, (loaded, total) => listener.onProgress?.(loaded, total));
  const begun = Object.assign(listener, { fetchFile, starting: startPython(build, fetchFile) });
  // Any failure is reported once there is a page to show it.
  begun.starting.catch(() => {});
  return begun;
}

export const headStart = document.documentElement.dataset.tooOld ? undefined : start().catch(() => undefined);
