// Draws what is said under Board's answer of words that the game may not allow: those on the board that the list lacks,
// and those of the *doubtful* move, which beats the listed ones. One press accepts any of them.

import { button, byId, element, redraw, setText } from "../../../ui/dom.js";
import { keepingFocus } from "../../../ui/focus.js";
import { rulingButton, rulingButtons } from "../../../ui/game-controls.js";
import * as board from "../state.js";
import { asListWord } from "./card-button.js";
import { inCapitals } from "./move-parts.js";

/**
 * @import { Child } from "../../../ui/dom.js"
 * @import { Moves, Stray } from "../replies.js"
 * @import Board from "../view.js"
 */

// A board in another language has dozens of faults, which would push the moves out of sight.
const MOST_STRAYS = 6;
const MOST_WARNINGS = 2;

/**
 * Draws a part of the cautions, and keeps the focus near it.
 * @param {Element} place @param {unknown} source @param {() => Child[]} contents
 */
function redrawCaution(place, source, contents) {
  keepingFocus(place, () => redraw(place, source, contents), { fallback: byId("move-list") });
}

/** Draws the solver's first few warnings about the position. @param {string[]} warnings */
export function drawWarnings(warnings) {
  const more = warnings.length - MOST_WARNINGS;
  setText(
    byId("board-warnings"),
    [...warnings.slice(0, MOST_WARNINGS), ...(more > 0 ? [`And ${more} more.`] : [])].join(" "),
  );
}

/** Draws the words on the board that the list lacks. @param {Board} view @param {Stray[]} strays */
export function drawStrays({ rule, game, client }, strays) {
  redrawCaution(byId("board-strays"), [game, strays], () => {
    if (!strays.length) return [];
    if (strays.length > MOST_STRAYS) {
      return [element("p", {}, `${strays.length} words are not in this list. Is it the game’s language?`)];
    }
    const named = strays.flatMap(({ word, at }, place) => [place > 0 && ", ", inCapitals(word), ` at ${at}`]);
    const words = strays.map(({ word }) => asListWord(word, client.info?.language));
    return [element("p", {}, "Not in this list: ", ...named, "."), rulingButtons(words, "accepted", rule)];
  });
}

/** Draws the doubtful move, which a press shows on the board. @param {Board} view @param {Moves["doubtful"]} doubtful */
export function drawDoubtful(view, doubtful) {
  const isChosen = doubtful !== undefined && view.state.chosen === board.keyOf(doubtful);
  redrawCaution(byId("doubtful"), [view.game, doubtful, isChosen], () => {
    if (!doubtful) return [];
    const { at, word, score, lacks } = doubtful;
    const show = () => view.change(board.chose(view.state, board.keyOf(doubtful)));
    const sentence = button(`${at} `, show, { class: "doubt", "aria-pressed": String(isChosen) });
    sentence.append(element("b", {}, inCapitals(word)), ` for ${score} is better, but your game may refuse `);
    sentence.append(inCapitals(lacks.join(", ")), ".");
    return [sentence, element("p", { class: "ruling" }, rulingButton(lacks, "accepted", view.rule))];
  });
}
