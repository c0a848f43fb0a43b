// The table of the page's features. Each has a folder of its name here, and is loaded when it is first opened.
//
// The folder has `view.html`, `view.css` and `view.js`, whose default export is a class that is made with the `Shell`
// of ui/view.js. The rack is the exception: it is the first screen, named "words", so its markup is in index.html and it
// loads at once.

/** The places, which are the page's main tabs, by name. @type {Record<string, string>} */
export const PLACES = { words: "Words", board: "Board", puzzles: "Puzzles", study: "Study" };

/**
 * @typedef {object} ViewEntry
 * @property {string} place the one that it is in
 * @property {string} [tab] the text of its tab, if its place has a second row of them
 */

/** The views, by the name that links have for each, in the order of their tabs. @type {Record<string, ViewEntry>} */
export const VIEWS = {
  words: { place: "words" },
  board: { place: "board" },
  review: { place: "board" },
  jumble: { place: "puzzles", tab: "Jumble" },
  wordle: { place: "puzzles", tab: "Wordle" },
  crossword: { place: "puzzles", tab: "Crossword" },
  bee: { place: "puzzles", tab: "Bee" },
  boxed: { place: "puzzles", tab: "Boxed" },
  trace: { place: "puzzles", tab: "Grid" },
  phrases: { place: "puzzles", tab: "Phrases" },
  study: { place: "study" },
  quiz: { place: "study" },
  sheet: { place: "study" },
};

/** The dialogs. They are also loaded once the first words are on show, so that a press opens them at once. */
export const DIALOGS = ["card", "lists"];
