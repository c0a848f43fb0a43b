// Draws the word lists' dialog from its state. state.js defines the terms, and view.js does what the controls ask for.

import { BUILT_IN } from "../../storage/lists.js";
import { button, byId, element, inputById, redraw, redrawEach, setAttribute, setText, setValue } from "../../ui/dom.js";
import { keepingFocus } from "../../ui/focus.js";
import { showMessage } from "../../ui/messages.js";
import { counted } from "../../ui/numbers.js";
import { licenceOf, NOT_THE_GAMES_OWN } from "./general-lists.js";
import { howRead, isAsked, readingShown, rows, status } from "./state.js";

/**
 * @import { Info } from "../../engine/replies.js"
 * @import { ListsState, LanguageOffer, Removal } from "./state.js"
 * @import { ListInfo, Reading } from "../../storage/lists.js"
 * @typedef {Record<string, string>} Languages their names, by code
 * @typedef {object} Actions what the dialog's controls do
 * @property {(name: string) => void} choose
 * @property {(language: string) => void} chooseLanguage
 * @property {(info: ListInfo) => void} remove
 * @property {(info: ListInfo) => void} save
 * @property {(removal: Removal) => void} putBack
 * @property {(answer: "replace" | "keep both" | "cancel") => void} settleClash
 * @property {(answer: "take" | "decline" | "cancel") => void} answerOffer
 */

const ABOUT_BUILT_IN = "English, in international usage or North American. Not an official tournament list.";
/** Each reading option's control. */
export const READING_FIELDS = {
  encoding: "list-encoding",
  language: "list-language",
  keepAccents: "list-accents",
  keepPhrases: "list-phrases",
};

/**
 * Returns the labelled radio button that chooses a list.
 * @param {string} name @param {string} label @param {Actions} actions
 */
function choice(name, label, actions) {
  const radio = element("input", { type: "radio", name: "list", value: name });
  // Not on a change, since a list that is only borrowed is checked already.
  radio.addEventListener("click", () => actions.choose(name));
  return element("label", {}, radio, element("b", {}, label));
}

/** Returns an element for each note. @param {string[]} notes */
const smallPrint = (notes) => notes.map((note) => element("small", {}, note));

/**
 * Returns the row of the list that comes with the site.
 * @param {string | undefined} siteName @param {Actions} actions
 */
function builtInRow(siteName, actions) {
  const note = siteName ? "This site’s own list." : ABOUT_BUILT_IN;
  return element("li", {}, choice(BUILT_IN, siteName ?? "Built-in list", actions), ...smallPrint([note]));
}

/**
 * Returns the row of a list that the visitor has added or fetched.
 * @param {ListInfo} info @param {string} how it was read @param {Actions} actions
 */
function storedRow(info, how, actions) {
  const remove = button("Remove", () => actions.remove(info), { "aria-label": `Remove ${info.name}` });
  const save = button("Save to a file", () => actions.save(info), {
    class: "link save",
    "aria-label": `Save to a file: ${info.name}`,
  });
  if (info.isGeneral) {
    const licence = element("a", { href: licenceOf(info.language ?? ""), target: "_blank" }, "Source and licence");
    const note = element("small", {}, `${NOT_THE_GAMES_OWN} `, licence);
    return element("li", {}, choice(info.name, info.name, actions), remove, note);
  }
  const notes = smallPrint([`${how} ${info.summary ?? ""}`, ...(info.warnings ?? [])]);
  return element("li", {}, choice(info.name, info.name, actions), remove, ...notes, save);
}

/**
 * Returns the row of a removed list. Undo is well away from where Remove was, so that a second tap does not press it.
 * @param {Removal} removal @param {Actions} actions
 */
function removedRow(removal, actions) {
  const undo = button("Undo", () => actions.putBack(removal), { "aria-label": `Undo removing ${removal.info.name}` });
  const explanation = element(
    "span",
    { class: "quiet" },
    `Removed “${removal.info.name}”. You can undo that until you leave the page.`,
  );
  return element("li", { class: "removed" }, undo, explanation);
}

/**
 * Returns the question of what to do with a file that has a stored list's name, or undefined if there is none.
 * @param {ListsState} state @param {Actions} actions
 */
function clashQuestion({ clash, stored }, actions) {
  if (!clash) return undefined;
  const { name, count } = clash.info;
  const old = stored.find((other) => other.name === name);
  const sizes = old ? ` It has ${counted(old.count, "word")}, and this file has ${counted(count, "word")}.` : "";
  const answers = element(
    "p",
    { class: "actions" },
    button("Keep both", () => actions.settleClash("keep both"), { class: "primary" }),
    button("Replace", () => actions.settleClash("replace")),
    button("Cancel", () => actions.settleClash("cancel")),
  );
  return element(
    "div",
    { role: "alert" },
    element("p", {}, `A list called “${name}” is stored already.${sizes}`),
    answers,
  );
}

/**
 * Returns the question of whether to read a file in the language that it seems to be in.
 * @param {LanguageOffer} offer @param {Languages} languages @param {Actions} actions
 */
function languageQuestion({ list, language, notes }, languages, actions) {
  const name = languages[language];
  const answers = element(
    "p",
    { class: "actions" },
    button(`Read it as ${name}`, () => actions.answerOffer("take"), { class: "primary" }),
    button("Keep it as it is", () => actions.answerOffer("decline")),
    button("Cancel", () => actions.answerOffer("cancel")),
  );
  const asking = `“${list.info.name}” may be ${name}, which has its own tiles. For another language, use the menu.`;
  return element("div", { role: "alert" }, element("p", {}, [...notes, asking].join(" ")), answers);
}

/**
 * Draws a row for each list. If a row that has the focus is drawn anew, its first button takes it.
 * @param {ListsState} state @param {string | undefined} siteName @param {Languages} languages @param {Actions} actions
 */
function drawRows(state, siteName, languages, actions) {
  const place = byId("list-choices");
  const focusedRow = [...place.children].findIndex((row) => row.contains(document.activeElement));
  const described = rows(state).map((row) => ({ ...row, how: howRead(row.info, languages) }));
  /** @param {{siteName: string | undefined} | (typeof described)[number]} row */
  const drawRow = (row) => {
    if (!("info" in row)) return builtInRow(siteName, actions);
    return row.removal ? removedRow(row.removal, actions) : storedRow(row.info, row.how, actions);
  };
  keepingFocus(place, () => redrawEach(place, [{ siteName }, ...described], drawRow), {
    preferred: () => place.children[focusedRow]?.querySelector("button"),
  });
  for (const radio of place.querySelectorAll("input")) radio.checked = radio.value === state.chosen;
}

/**
 * Draws a button for each language that the site has a list for. One that is stored keeps its button, so that no other
 * moves under the finger that pressed it.
 * @param {ListsState} state @param {Languages} languages @param {Actions} actions
 */
function drawLanguages({ onSite, stored, chosen }, languages, actions) {
  const place = byId("list-language-buttons");
  const codes = onSite.toSorted((one, other) => languages[one].localeCompare(languages[other]));
  redraw(place, codes, () =>
    codes.map((code) => button(languages[code], () => actions.chooseLanguage(code), { class: "chip", value: code })),
  );
  const inUse = stored.find((list) => list.isGeneral && list.name === chosen)?.language;
  for (const chip of place.querySelectorAll("button")) setAttribute(chip, "aria-pressed", String(chip.value === inUse));
}

/**
 * Draws the work that is going on, and any error or question that it has come to.
 * @param {ListsState} state @param {Languages} languages @param {Actions} actions
 */
function drawActivity(state, languages, actions) {
  const bar = /** @type {HTMLProgressElement} */ (byId("list-progress"));
  bar.hidden = !state.doing;
  if (state.progress === null) bar.removeAttribute("value");
  else bar.value = state.progress;
  setText(byId("list-status"), status(state));
  showMessage(byId("list-message"), state.error);
  redraw(byId("list-question"), [state.clash?.info, state.offer?.list.info, state.stored], () => [
    state.offer ? languageQuestion(state.offer, languages, actions) : clashQuestion(state, actions),
  ]);
  byId("lists-button").classList.toggle("working", Boolean(state.doing));
}

/**
 * Draws the whole dialog.
 * @param {ListsState} state
 * @param {string | undefined} siteName what the site calls its own list, if that is not the usual one
 * @param {Info | undefined} info of the list in use, once it is open
 * @param {Actions} actions
 */
export function drawLists(state, siteName, info, actions) {
  const languages = info?.languages ?? {};
  setText(byId("list-count"), info ? counted(info.words, "word") : "");
  drawRows(state, siteName, languages, actions);
  drawLanguages(state, languages, actions);
  redraw(byId("list-language"), languages, () =>
    Object.entries({ "": "As the file suggests", ...languages }).map(([value, name]) =>
      element("option", { value }, name),
    ),
  );
  for (const [option, value] of Object.entries(readingShown(state))) {
    const field = inputById(Reflect.get(READING_FIELDS, option));
    if (typeof value === "boolean") field.checked = value;
    else setValue(field, value);
    field.parentElement?.toggleAttribute("hidden", !isAsked(state, /** @type {keyof Reading} */ (option)));
  }
  byId("may-be-cleared").hidden = state.isPersistent || !state.stored.length;
  drawActivity(state, languages, actions);
}
