// Small helpers for building the page. Text only ever goes in as text.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * Returns a new element. Children that are empty or false are left out.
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

/** Replaces all that is in an element. @param {Element} parent @param {Child[]} children */
export function fill(parent, ...children) {
  parent.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
}

/**
 * Returns a new button.
 * @param {Child} label
 * @param {(event: MouseEvent) => unknown} onClick
 * @param {Parameters<typeof element>[1]} [attributes]
 */
export function button(label, onClick, attributes = {}) {
  const made = element("button", { type: "button", ...attributes }, label);
  made.addEventListener("click", onClick);
  return made;
}

/** Returns the element that has an id, which must be in the page. @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** The same, for a field. @param {string} id */
export const inputById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** The attributes of a field that takes letters and not prose. */
export const PLAIN_TYPING = { autocomplete: "off", autocorrect: "off", autocapitalize: "off", spellcheck: "false" };

// Drawing happens at every key, so these touch the page only where it differs. That also keeps the caret, the
// focus and a tap that has begun, and a screen reader hears each status once.

/** @param {Element} node @param {string} text */
export function setText(node, text) {
  const onlyChild = node.firstChild === node.lastChild ? node.firstChild : null;
  // Text that changes in its node leaves the browser less to lay out again.
  if (onlyChild instanceof Text && text) {
    if (onlyChild.data !== text) onlyChild.data = text;
  } else if (node.textContent !== text) node.textContent = text;
}

/** @param {Element} node @param {string} name @param {string | undefined} value with none, it is removed */
export function setAttribute(node, name, value) {
  if (value === undefined) node.removeAttribute(name);
  else if (node.getAttribute(name) !== value) node.setAttribute(name, value);
}

/** Greys a button out, or in. Unlike `disabled` or `hidden`, this keeps its place and its focus. @param {Element} node @param {boolean} isOff */
export const setOff = (node, isOff) => setAttribute(node, "aria-disabled", String(isOff));

/** @param {HTMLInputElement} field @param {string} value @returns {boolean} whether that was a change */
export function setValue(field, value) {
  if (field.value === value) return false;
  field.value = value;
  return true;
}

/**
 * Shows the choice of a menu that is within a `.menu`. The menu lies unseen over that text, which so takes only the room that it needs.
 * @param {HTMLElement} menu @param {string} value @param {string} label
 */
export function showChoice(menu, value, label) {
  setValue(/** @type {HTMLInputElement} */ (menu), value);
  setText(/** @type {Element} */ (menu.previousElementSibling), label);
}

/** What each element was last drawn from. @type {WeakMap<Element, string | undefined>} */
const drawnFrom = new WeakMap();

/**
 * Fills a place with what `draw` returns, unless it was last drawn from the same source.
 * @param {Element} place
 * @param {unknown} source all that the content depends on
 * @param {() => Child[]} draw
 * @returns {boolean} whether it was drawn anew
 */
export function redraw(place, source, draw) {
  const key = JSON.stringify(source ?? null);
  if (drawnFrom.get(place) === key) return false;
  drawnFrom.set(place, key);
  fill(place, ...draw());
  return true;
}

/**
 * Gives a list a row for each source, and draws anew only the rows whose sources have changed.
 * @template Source
 * @param {Element} list @param {Source[]} sources @param {(source: Source) => Element} drawRow
 */
export function redrawEach(list, sources, drawRow) {
  while (list.children.length > sources.length) list.lastElementChild?.remove();
  sources.forEach((source, place) => {
    const key = JSON.stringify(source);
    const old = list.children[place];
    if (old && drawnFrom.get(old) === key) return;
    const row = drawRow(source);
    drawnFrom.set(row, key);
    if (old) old.replaceWith(row);
    else list.append(row);
  });
}

/** Returns the fields in a form that have names. @param {HTMLFormElement} form */
const fieldsOf = (form) => [.../** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll("[name]"))];

/** Returns a field's text, or whether a switch is on. @param {HTMLInputElement} field */
export const fieldValue = (field) => (field.type === "checkbox" ? field.checked : field.value);

/** @param {HTMLFormElement} form @returns {Record<string, any>} the named fields' values */
export const readForm = (form) => Object.fromEntries(fieldsOf(form).map((field) => [field.name, fieldValue(field)]));

/** Sets each named field of a form. @param {HTMLFormElement} form @param {Record<string, string | boolean>} values */
export function writeForm(form, values) {
  for (const field of fieldsOf(form)) {
    const value = values[field.name];
    if (typeof value === "boolean") field.checked = value;
    else setValue(field, value);
  }
}

/** Fills a form's menus. @param {HTMLFormElement} form @param {Record<string, Record<string, string>>} menus by name, each value's label */
export function addOptions(form, menus) {
  for (const field of fieldsOf(form)) {
    field.append(
      ...Object.entries(menus[field.name] ?? {}).map(([value, label]) => element("option", { value }, label)),
    );
  }
}

/** Returns whether a file is an image. Some systems give a HEIC file no type. @param {File} file */
export const isImage = (file) => file.type.startsWith("image/") || /\.hei[cf]$/i.test(file.name);
