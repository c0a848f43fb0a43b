// Shows errors, each beside its cause.

import { button, element, fill, redraw } from "./dom.js";

/** @import { ReplyError } from "../engine/replies.js" */

/**
 * Shows a message in its place, or with none clears it. One that has not changed is left alone, so
 * that it is announced once.
 * @param {Element} place
 * @param {string} [message]
 * @param {Element | null} [input] the field that it is about
 */
export function showMessage(place, message, input) {
  if (message) input?.setAttribute("aria-invalid", "true");
  else input?.removeAttribute("aria-invalid");
  if (place.textContent === (message ?? "")) return;
  fill(place, message && element("p", { role: "alert", class: "error" }, message));
}

/** Returns the button that closes a notice. Its cross is drawn by the styles. @param {() => unknown} close */
export const closeButton = (close) => button("", close, { class: "dismiss", "aria-label": "Close this notice" });

/**
 * Shows news of some trouble, which the visitor can close, or with none clears its place.
 * @param {Element} place @param {string} [message]
 */
export function showNotice(place, message) {
  const parts = () => [element("p", { role: "alert" }, message), closeButton(() => showNotice(place))];
  redraw(place, message || null, () => [message && element("div", { class: "notice" }, ...parts())]);
}

/**
 * Shows each error in the place that names its field, and clears the other places.
 * @param {Element} form
 * @param {ReplyError[]} errors
 */
export function showErrors(form, errors) {
  for (const place of form.querySelectorAll("[data-errors]")) {
    const fields = place.getAttribute("data-errors")?.split(" ") ?? [];
    const error = errors.find(({ field }) => fields.includes(field));
    const inputs = [...form.querySelectorAll(`[aria-describedby~="${place.id}"]`)];
    // Several fields may share a place.
    const input = inputs.find(({ id }) => id === error?.field) ?? inputs[0];
    for (const other of inputs) if (other !== input) other.removeAttribute("aria-invalid");
    showMessage(place, error?.message, input);
  }
}

/**
 * Returns a message with a Retry button. The file at fault is in an attribute, for the site's owner.
 * @param {{message: string, file?: string}} error @param {() => void} retry
 */
export function notice({ message, file }, retry) {
  const attributes = { class: "notice", role: "alert", "data-file": file };
  return element("div", attributes, element("p", {}, message), button("Retry", retry, { class: "primary" }));
}

/**
 * Shows an error that is not the visitor's doing, or for any other clears the place.
 * @param {Element} place
 * @param {ReplyError | undefined} error
 * @param {() => void} retry
 */
export function showRetry(place, error, retry) {
  const shown = error?.field === "data" ? error : undefined;
  // A file that does not match is most likely from a newer build, which only a reload brings.
  const again = shown?.code === "damaged" ? () => location.reload() : retry;
  redraw(place, shown, () => [shown && notice(shown, again)]);
}
