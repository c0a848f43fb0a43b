// The table of the page's features. Each has a folder of its name here, and is loaded when it is first opened.
//
// The folder has `view.html`, `view.css` and `view.js`, whose default export is a class that is made with the `Shell`
// of ui/view.js. The rack is the exception: it is the first screen, so its markup is in index.html and it loads at once.

/**
 * @typedef {object} ViewEntry
 * @property {string} [tab] the text of its tab, if it has one
 * @property {string} [under] the view whose tab is marked while it is on show. Under Words, its own is in a second row.
 */

/** The views, by the name that links have for each, in the order of their tabs. @type {Record<string, ViewEntry>} */
export const VIEWS = {
  crossword: { tab: "Crossword", under: "words" },
  wordle: { tab: "Wordle", under: "words" },
  bee: { tab: "Bee", under: "words" },
  jumble: { tab: "Jumble" },
  phrases: { tab: "Phrases" },
  board: { tab: "Board" },
  review: { under: "board" },
};

/** The dialogs. They are also loaded once the first words are on show, so that a press opens them at once. */
export const DIALOGS = ["card", "lists"];
