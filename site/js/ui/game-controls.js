// The controls for the visitor's own game, which Words and Board share. They choose the game, its usage (whose English
// words it allows, international or North American), and the words that it has refused.

import { button, element, redraw, setText, setValue } from "./dom.js";
import { keepingFocus } from "./focus.js";
import { AMERICAN, INTERNATIONAL } from "./link-fields.js";
import { counted } from "./numbers.js";

/**
 * @import { Client } from "../engine/client.js"
 * @import { Shell } from "./view.js"
 */

const USAGES = { [INTERNATIONAL]: "International", [AMERICAN]: "North American" };
/** How many refused words are shown until the line is unfolded. */
const REFUSED_IN_SIGHT = 2;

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
  setValue(/** @type {HTMLInputElement} */ (menu), client.gameNamed(chosen));
}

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
    setValue(this.#menu, usage);
    setText(this.#note, whyOff);
    if (this.#menu.hidden === this.#client.hasUsages) this.#menu.hidden = !this.#client.hasUsages;
  }
}

/** The line above the results that names the refused words. Pressing one takes it back. */
export class RefusedLine {
  #place;
  #shell;
  #isUnfolded = false;

  /** @param {HTMLElement} place @param {Shell} shell */
  constructor(place, shell) {
    this.#place = place;
    this.#shell = shell;
  }

  /** Shows the words that a game has refused. @param {string} tiles the game @param {string[]} words */
  draw(tiles, words) {
    const place = this.#place;
    // Counted with the title, which is a control only while there are many words.
    const focusedChild = [...place.children].indexOf(/** @type {Element} */ (document.activeElement));
    const drawLine = () => redraw(place, [tiles, words, this.#isUnfolded], () => this.#contents(tiles, words));
    keepingFocus(place, drawLine, { preferred: () => place.children[focusedChild], fallback: place.parentElement });
  }

  /** Returns the line's title, and a chip for each word in sight. @param {string} tiles @param {string[]} words */
  #contents(tiles, words) {
    if (!words.length) return [];
    const shown = this.#isUnfolded ? [...words].sort() : words.slice(0, REFUSED_IN_SIGHT);
    const title = words.length > REFUSED_IN_SIGHT ? this.#foldButton(tiles, words) : element("span", {}, "Refused:");
    return [title, ...shown.map((word) => this.#chip(tiles, word))];
  }

  /**
   * Returns the button that counts the words, and shows or folds away the rest.
   * @param {string} tiles @param {string[]} words
   */
  #foldButton(tiles, words) {
    const toggle = () => {
      this.#isUnfolded = !this.#isUnfolded;
      this.draw(tiles, words);
    };
    const attributes = { class: "link unfold", "aria-expanded": String(this.#isUnfolded) };
    return button(counted(words.length, "refused word"), toggle, attributes);
  }

  /** Returns the button that allows a word again. @param {string} tiles @param {string} word */
  #chip(tiles, word) {
    const attributes = { class: "chip", "aria-label": `Take back ${word}`, title: "Allow it again" };
    return button(element("span", { translate: "no" }, word), () => this.#shell.refuse(tiles, word, false), attributes);
  }
}
