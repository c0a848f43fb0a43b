// Progress while the solver starts, and what to do if it cannot.

import { button, byId, element, fill } from "../dom.js";
import { FileError } from "../storage/files.js";

const bar = /** @type {HTMLProgressElement} */ (byId("startup-progress"));

/** @param {number} bytes */
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

/** @param {number} loaded @param {number} total */
export function showProgress(loaded, total) {
  if (loaded < total) bar.value = loaded / total;
  else bar.removeAttribute("value");
  byId("startup-text").textContent =
    loaded < total ? `Loading: ${megabytes(loaded)} of ${megabytes(total)} MB` : "Starting the solver…";
}

export function showReady() {
  byId("startup").hidden = true;
}

/** @param {Error} error */
export function showFailure(error) {
  showReady();
  const isFile = error instanceof FileError;
  const isUnbuilt = isFile && /^(manifest|words)\.json is missing/.test(error.message);
  const advice = isUnbuilt
    ? [
        "If this is your copy, run ",
        element("code", {}, "python build_dict.py"),
        " or ",
        element("code", {}, "./serve.sh"),
        ".",
      ]
    : [isFile ? "Check your connection." : "It needs a recent browser, with WebAssembly."];
  const cause = error.message.trim().split("\n").at(-1);
  fill(
    byId("page-message"),
    element(
      "div",
      { class: "notice", role: "alert" },
      element("p", {}, element("b", {}, "The solver could not start. "), `${cause} `, ...advice),
      button("Retry", () => location.reload(), { class: "primary" }),
    ),
  );
}
