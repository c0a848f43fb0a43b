// The controls for the visitor's own game, which Words and Board share. They choose the game, its usage (whose English
// words it allows, international or North American), and the words that it has refused or accepted.

import { RULINGS } from "../storage/ruled-words.js";
import { button, element, redraw, setText, showChoice } from "./dom.js";
import { keepingFocus } from "./focus.js";
import { AMERICAN, INTERNATIONAL } from "./link-fields.js";
import { counted } from "./numbers.js";

/**
 * @import { Client } from "../engine/client.js"
 * @import { Ruling } from "../storage/ruled-words.js"
 * @import { Allowed, Shell } from "./view.js"
 */

const USAGES = { [INTERNATIONAL]: "International", [AMERICAN]: "North American" };
/** How many words of each ruling are shown until its line is unfolded. */
const RULED_IN_SIGHT = 2;
const TITLES = { refused: "Refused:", accepted: "Accepted:" };
/** How a player tells of each ruling. */
export const SAYINGS = { refused: "My game refused", accepted: "My game allows" };

/** Returns a menu's options, given each value's label. @param {Record<string, string>} labels */
const menuOptions = (labels) => Object.entries(labels).map(([value, label]) => element("option", { value }, label));

/**
 * Fills a menu with the games of the list's language. Until the solver has named them, it only holds the choice.
 * @param {HTMLElement} menu @param {Client} client @param {string} chosen
 */
export function drawGames(menu, client, chosen) {
  const games = Object.entries(client.info?.games ?? { [chosen]: { label: "Game" } });
  const labels = Object.fromEntries(games.map(([name, { label }]) => [name, label]));
  redraw(menu, labels, () => menuOptions(labels));
  showChoice(menu, client.gameNamed(chosen), labels[client.gameNamed(chosen)]);
}

/**
 * Returns the names of a game and its usage, for a view that has no menus for them.
 * @param {Client} client @param {string} tiles @param {string} usage
 */
export const gameAndUsage = (client, tiles, usage) =>
  [client.game(tiles)?.label, client.hasUsages && USAGES[usage]].filter(Boolean).join(", ");

/** The menu of usages, which is hidden for a word list that has none. */
export class UsageMenu {
  #menu;
  #note;
  #client;

  /**
   * `choose` is called with each usage that the visitor picks.
   * @param {HTMLElement} menu @param {HTMLElement} note @param {Client} client @param {(usage: string) => void} choose
   */
  constructor(menu, note, client, choose) {
    this.#menu = /** @type {HTMLInputElement} */ (menu);
    this.#note = note;
    this.#client = client;
    menu.append(...menuOptions(USAGES));
    menu.addEventListener("input", () => choose(this.#menu.value));
  }

  /** Shows the chosen usage. @param {string} usage @param {string} [whyOff] why a reply has passed it over */
  draw(usage, whyOff = "") {
    showChoice(this.#menu, usage, Reflect.get(USAGES, usage) ?? USAGES[INTERNATIONAL]);
    setText(this.#note, whyOff);
    this.#menu.parentElement?.toggleAttribute("hidden", !this.#client.hasUsages);
  }
}

/** The words that a game has refused and accepted, which are named beside its results. Pressing one takes it back. */
export class RuledWords {
  #place;
  #shell;
  /** The rulings whose words are all on show. @type {Set<Ruling>} */
  #unfolded = new Set();

  /** @param {HTMLElement} place @param {Shell} shell */
  constructor(place, shell) {
    this.#place = place;
    this.#shell = shell;
  }

  /** Shows a game's ruled words. @param {string} tiles the game @param {Pick<Allowed, Ruling>} words */
  draw(tiles, words) {
    const place = this.#place;
    const contents = () => RULINGS.flatMap((ruling) => this.#contents(tiles, words, ruling));
    const source = [tiles, words.refused, words.accepted, [...this.#unfolded]];
    keepingFocus(place, () => redraw(place, source, contents), { fallback: place.parentElement });
  }

  /**
   * Returns one ruling's title, and a chip for each of its words that is in sight.
   * @param {string} tiles @param {Pick<Allowed, Ruling>} all @param {Ruling} ruling
   */
  #contents(tiles, all, ruling) {
    const words = all[ruling];
    if (!words.length) return [];
    const isUnfolded = this.#unfolded.has(ruling);
    const toggle = () => {
      if (!this.#unfolded.delete(ruling)) this.#unfolded.add(ruling);
      this.draw(tiles, all);
    };
    const attributes = { class: "link unfold", "aria-expanded": String(isUnfolded) };
    const title =
      words.length > RULED_IN_SIGHT
        ? button(counted(words.length, `${ruling} word`), toggle, attributes)
        : element("span", {}, TITLES[ruling]);
    const shown = isUnfolded ? [...words].sort() : words.slice(0, RULED_IN_SIGHT);
    return [element("p", {}, title, ...shown.map((word) => this.#chip(tiles, word)))];
  }

  /** Returns the button that takes a word's ruling back. @param {string} tiles @param {string} word */
  #chip(tiles, word) {
    const attributes = { class: "chip", "aria-label": `Take back ${word}`, title: "Take this back" };
    return button(element("span", { translate: "no" }, word), () => this.#shell.rule(tiles, [word]), attributes);
  }
}

/**
 * @typedef {(words: string[], ruling: Ruling) => void} Rule notes a game's ruling on some words
 */

/**
 * Returns a button that gives one ruling to all of some words.
 * @param {string[]} words as the list has them @param {Ruling} ruling @param {Rule} rule
 * @param {string | Element} [label] in place of a saying such as "My game allows this"
 */
export function rulingButton(words, ruling, rule, label = `${SAYINGS[ruling]} this`) {
  const attributes = { class: "chip", "aria-label": `${SAYINGS[ruling]} this: ${words.join(", ")}` };
  return button(label, () => rule(words, ruling), attributes);
}

/**
 * Returns what lets the visitor tell their game's ruling on any one of some words: a button, or for several a chip each.
 * @param {string[]} words as the list has them @param {Ruling} ruling @param {Rule} rule
 */
export function rulingButtons(words, ruling, rule) {
  const distinct = [...new Set(words)];
  if (distinct.length === 1) return element("p", { class: "ruling" }, rulingButton(distinct, ruling, rule));
  const chips = distinct.map((word) =>
    rulingButton([word], ruling, rule, element("span", { class: "capitals", translate: "no" }, word)),
  );
  return element("p", { class: "ruling" }, `${SAYINGS[ruling]}:`, ...chips);
}
