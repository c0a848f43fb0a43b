// The controls for the visitor's own game, which Words and Board share: the game, its usage and its refused words.

import { button, element, redraw, setText, setValue } from "./dom.js";
import { focusInPlace } from "./focus.js";
import { AMERICAN, INTERNATIONAL } from "./link-fields.js";
import { counted } from "./numbers.js";

/**
 * @import { Client } from "../engine/client.js"
 * @import { Shell } from "./view.js"
 */

const USAGES = { [INTERNATIONAL]: "International", [AMERICAN]: "North American" };
const REFUSED_IN_SIGHT = 2;

/** @param {Record<string, string>} labels */
const options = (labels) => Object.entries(labels).map(([value, label]) => element("option", { value }, label));

/**
 * The games of the list's language. Until the solver has named them, the menu only holds the choice.
 * @param {HTMLElement} menu @param {Client} client @param {string} chosen
 */
export function drawGames(menu, client, chosen) {
  const games = Object.entries(client.info?.games ?? { [chosen]: { label: "Game" } });
  const labels = Object.fromEntries(games.map(([name, { label }]) => [name, label]));
  redraw(menu, labels, () => options(labels));
  setValue(/** @type {HTMLInputElement} */ (menu), client.gameNamed(chosen));
}

export class UsageMenu {
  #menu;
  #note;
  #client;

  /** @param {HTMLElement} menu @param {HTMLElement} note @param {Client} client @param {(usage: string) => void} choose */
  constructor(menu, note, client, choose) {
    this.#menu = /** @type {HTMLInputElement} */ (menu);
    this.#note = note;
    this.#client = client;
    menu.append(...options(USAGES));
    menu.addEventListener("input", () => choose(this.#menu.value));
  }

  /** @param {string} usage @param {string} [whyOff] from a reply that has passed it over */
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

  /** @param {string} tiles @param {string[]} words */
  draw(tiles, words) {
    const place = this.#place;
    const focused = [...place.children].indexOf(/** @type {Element} */ (document.activeElement));
    const isNew = redraw(place, [tiles, words, this.#isUnfolded], () => {
      if (!words.length) return [];
      const shown = this.#isUnfolded ? [...words].sort() : words.slice(0, REFUSED_IN_SIGHT);
      const title = words.length > REFUSED_IN_SIGHT ? this.#fold(tiles, words) : element("span", {}, "Refused:");
      return [title, ...shown.map((word) => this.#chip(tiles, word))];
    });
    if (isNew && focused >= 0) focusInPlace(place.children[focused] ?? place.lastElementChild ?? place.parentElement);
  }

  /** @param {string} tiles @param {string[]} words */
  #fold(tiles, words) {
    const toggle = () => {
      this.#isUnfolded = !this.#isUnfolded;
      this.draw(tiles, words);
    };
    const attributes = { class: "link unfold", "aria-expanded": String(this.#isUnfolded) };
    return button(counted(words.length, "refused word"), toggle, attributes);
  }

  /** @param {string} tiles @param {string} word */
  #chip(tiles, word) {
    const attributes = { class: "chip", "aria-label": `Take back ${word}`, title: "Allow it again" };
    return button(element("span", { translate: "no" }, word), () => this.#shell.refuse(tiles, word, false), attributes);
  }
}
