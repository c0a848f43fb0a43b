// Draws what a screenshot left in doubt, which stands above the answer. One tap goes to each doubtful square.

import { button, byId, element, redraw } from "../../../ui/dom.js";
import { keepingFocus } from "../../../ui/focus.js";
import { counted } from "../../../ui/numbers.js";
import { faceOf } from "../../../ui/tile-text.js";
import { pictureOfSquare, standingReceipt } from "../intake/receipt-view.js";
import { isBlank, nameOf, sizeOf } from "../position/squares.js";
import { doubtsDismissed } from "../state.js";

/** @import Board from "../view.js" */

const MOST_LISTED = 12;

/** Returns what a square was read as, in words. @param {string} tile */
const readAs = (tile) => (isBlank(tile) ? `blank ${faceOf(tile).toUpperCase()}` : faceOf(tile) || "empty");

/**
 * Draws the doubts, whose place is empty if nothing is in doubt.
 * @param {Board} view
 * @param {(square: number) => void} goTo puts the cursor on a square
 */
export function drawDoubts(view, goTo) {
  const { squares, unsure, rack, tiles } = view.state.position;
  const size = sizeOf(squares);
  const receipt = standingReceipt(view.state);
  const picture = receipt?.incoming.picture;
  const place = byId("doubts");
  const listed = unsure.slice(0, MOST_LISTED).map((square) => ({ square, tile: squares[square] }));
  const isAsRead = receipt?.incoming.rack === rack && receipt.incoming.tiles === tiles;
  const sentences = isAsRead ? receipt.incoming.doubts.join(" ") : "";
  const contents = () => [sentences && element("p", {}, sentences), ...squareParts()];
  const squareParts = () => {
    if (!unsure.length) return [];
    const chips = listed.map(({ square, tile }) => {
      const chip = button(picture && pictureOfSquare(picture, square, size), () => goTo(square), { class: "chip" });
      chip.append(`${nameOf(square, size)}: ${readAs(tile)}?`);
      return chip;
    });
    const dismiss = button(
      unsure.length > 1 ? "All are right" : "It is right",
      () => view.change(doubtsDismissed(view.state)),
      { class: "link" },
    );
    // It scrolls with the squares and comes last, so that it is not pressed while some are out of sight.
    return [element("span", {}, `Check ${counted(unsure.length, "square")}:`), element("div", {}, ...chips, dismiss)];
  };
  keepingFocus(place, () => redraw(place, [sentences, unsure.length, listed, receipt?.laid], contents), {
    preferred: () => place.querySelector("button"),
    fallback: byId("move-list"),
  });
}
