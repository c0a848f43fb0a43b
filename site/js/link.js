// The state of a view, as the address's fragment. A fragment is never sent to the host.

// Safari throws after 100 changes of address in 30 seconds, and Chromium ignores a flood of them.
const WINDOW_MS = 30_000;
const FREE_WRITES = 50;
const SLOW_MS = 700;

/** @type {number[]} */
let writes = [];
let timer = 0;

export const readLink = () => new URLSearchParams(location.hash.slice(1));

/** @param {URLSearchParams} state */
export function linkTo(state) {
  const url = new URL(location.href);
  url.hash = state.toString();
  return url.href;
}

/** @param {URLSearchParams} state @param {boolean} [isNewPlace] whether Back should return to the old one */
export function writeLink(state, isNewPlace = false) {
  const now = performance.now();
  writes = writes.filter((time) => now - time < WINDOW_MS);
  const write = () => {
    writes.push(performance.now());
    history[isNewPlace ? "pushState" : "replaceState"](null, "", linkTo(state));
  };
  clearTimeout(timer);
  if (isNewPlace || writes.length < FREE_WRITES) write();
  else timer = setTimeout(write, Math.max(0, (writes.at(-1) ?? 0) + SLOW_MS - now));
}

// A write that is still due would undo the visitor's own change of address.
addEventListener("hashchange", () => clearTimeout(timer));

/** @param {HTMLFormElement} form @returns {(HTMLInputElement | HTMLSelectElement)[]} */
const fieldsOf = (form) => [.../** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll("[name]"))];

/**
 * The named fields that differ from their defaults.
 * @param {HTMLFormElement} form
 */
export function stateOf(form) {
  const state = new URLSearchParams();
  for (const field of fieldsOf(form)) {
    if (field instanceof HTMLSelectElement) {
      if (field.selectedIndex > 0) state.set(field.name, field.value);
    } else if (field.type === "checkbox" ? field.checked : field.value) {
      state.set(field.name, field.type === "checkbox" ? "1" : field.value);
    }
  }
  return state;
}

/**
 * Sets every named field. A value that a field cannot take gives its default.
 * @param {HTMLFormElement} form
 * @param {URLSearchParams} state
 */
export function restore(form, state) {
  for (const field of fieldsOf(form)) {
    const value = state.get(field.name) ?? "";
    if (field instanceof HTMLSelectElement) {
      field.value = value;
      field.selectedIndex = Math.max(0, field.selectedIndex);
    } else if (field.type === "checkbox") {
      field.checked = value === "1" || value === "true";
    } else {
      field.value = value;
    }
  }
}
