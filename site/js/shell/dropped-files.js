// Takes a file that is dropped on the page, or an image that is pasted, to the feature that reads it.

import { isImage } from "../ui/dom.js";

/**
 * @import { Shell } from "../ui/view.js"
 * @import { Navigation } from "./navigation.js"
 */

/** The files that are a game's wherever they are dropped, besides images. */
const GAME_FILES = /\.(gcg|cgp)$|^unjumble-(backup|boards).*\.json$/i;
/** The views on which any file is taken for a game's. */
const GAME_VIEWS = ["board", "review"];

/** @param {Shell} shell @param {File} file */
function takeGameFile(shell, file) {
  import("../features/board/intake/intake.js").then(
    ({ intakeFor }) => intakeFor(shell).takeFile(file),
    // If that cannot be loaded, nor can Board, which then says so.
    () => shell.goTo("board"),
  );
}

/** @param {Shell} shell @param {Navigation} navigation */
export function takeDroppedFiles(shell, navigation) {
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", async (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (!files.length) return;
    event.preventDefault();
    const isOnGameView = GAME_VIEWS.includes(navigation.name) && navigation.dialogs.open?.name !== "lists";
    if (isOnGameView || isImage(files[0]) || GAME_FILES.test(files[0].name)) return takeGameFile(shell, files[0]);
    navigation.openDialog("lists");
    (await navigation.dialogs.load("lists"))?.takeFiles?.(files);
  });
  document.addEventListener("paste", (event) => {
    const file = event.clipboardData?.files[0];
    // A spreadsheet copies a picture of its cells along with their text.
    if (!file || !isImage(file) || event.clipboardData?.getData("text").includes("\t")) return;
    event.preventDefault();
    takeGameFile(shell, file);
  });
}
