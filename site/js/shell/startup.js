// Progress while the solver starts, and what to do if it cannot.

import { FileError, MANIFEST } from "../storage/files.js";
import { byId, fill } from "../ui/dom.js";
import { notice } from "../ui/messages.js";
import { megabytes } from "../ui/numbers.js";

const bar = /** @type {HTMLProgressElement} */ (byId("startup-progress"));

/** Shows how many bytes have been downloaded. @param {number} loaded @param {number} total */
export function showProgress(loaded, total) {
  if (loaded < total) bar.value = loaded / total;
  else bar.removeAttribute("value");
  byId("startup-text").textContent =
    loaded < total ? `Loading: ${megabytes(loaded)} of ${megabytes(total)} MB` : "Starting the solver…";
}

export function showReady() {
  byId("startup").hidden = true;
}

/** Returns what the visitor can do about a failure. @param {Error} error */
function explanation(error) {
  if (!(error instanceof FileError)) return "Press Retry. If it fails again, update your browser.";
  const isUnbuilt = error.code === "missing" && [MANIFEST, "data/words.json"].includes(error.file);
  if (isUnbuilt) return "This site has not been built. If it is your copy, run python build_dict.py or ./serve.sh.";
  return error.message;
}

/** Says that the solver could not start, and offers to try again. @param {Error} error */
export function showFailure(error) {
  showReady();
  // The detail is for whoever looks after the site.
  console.error(error);
  const message = `The solver could not start. ${explanation(error)}`;
  const file = error instanceof FileError ? error.file : undefined;
  fill(
    byId("page-failure"),
    notice({ message, file }, () => location.reload()),
  );
}
