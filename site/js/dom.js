// Small helpers for building the page. Text only ever goes in as text.

/** @import { Fault } from "./engine/replies.js" */

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | undefined>} [attributes] false and undefined are left out
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const name in attributes) {
    const value = attributes[name];
    if (value !== undefined && value !== false) made.setAttribute(name, value === true ? "" : String(value));
  }
  for (const child of children) if (child) made.append(child);
  return made;
}

/** @param {Element} parent @param {Child[]} children */
export function fill(parent, ...children) {
  parent.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
}

/**
 * @param {Child} label
 * @param {() => void} onClick
 * @param {Parameters<typeof element>[1]} [attributes]
 */
export function button(label, onClick, attributes = {}) {
  const made = element("button", { type: "button", ...attributes }, label);
  made.addEventListener("click", onClick);
  return made;
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const inputById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** For inputs that take letters and not prose. */
export const PLAIN_TYPING = { autocomplete: "off", autocorrect: "off", autocapitalize: "off", spellcheck: "false" };

const NUMBERS = new Intl.NumberFormat("en");

/** @param {number} number */
export const formatted = (number) => NUMBERS.format(number);

/** @param {number} number @param {string} noun */
export const counted = (number, noun) => `${formatted(number)} ${noun}${number === 1 ? "" : "s"}`;

/**
 * Shows a message in its place, or with none clears it. One that has not changed is left alone, so
 * that it is announced once.
 * @param {Element} place
 * @param {string} [message]
 * @param {Element} [input] the field that it is about
 */
export function showMessage(place, message, input) {
  if (place.textContent !== (message ?? "")) {
    fill(place, message && element("p", { role: "alert", class: "error" }, message));
  }
  if (input) input.ariaInvalid = message ? "true" : null;
}

/**
 * Shows each fault beside the form's field of that name, and clears the other fields' messages.
 * @param {HTMLFormElement} form
 * @param {Fault[]} faults
 */
export function showFaults(form, faults) {
  for (const place of form.querySelectorAll("[data-faults]")) {
    const fields = place.getAttribute("data-faults")?.split(" ") ?? [];
    const fault = faults.find(({ field, clue }) => fields.includes(field) && clue === undefined);
    showMessage(place, fault?.message, form.querySelector(`[aria-describedby~="${place.id}"]`) ?? undefined);
  }
}

/**
 * A message with a way to try again, for a fault that is not the visitor's.
 * @param {Fault | undefined} fault
 * @param {() => void} retry
 */
export function retryNotice(fault, retry) {
  if (fault?.field !== "data") return undefined;
  const advice = navigator.onLine ? "" : " You are offline.";
  return element(
    "div",
    { class: "notice", role: "alert" },
    element("p", {}, fault.message + advice),
    button("Retry", fault.reload ? () => location.reload() : retry, { class: "primary" }),
  );
}

/**
 * Call it straight from the click, even if the text is yet to come: Safari allows no later copying.
 * @param {string | Promise<string>} text
 * @returns {Promise<string | undefined>} what went wrong, if anything did
 */
export async function copy(text) {
  try {
    const blob = Promise.resolve(text).then((ready) => new Blob([ready], { type: "text/plain" }));
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    return undefined;
  } catch {
    return "Could not copy.";
  }
}
