// Keeps a hurried double tap from doing two things. When the first tap puts something else under the finger, as Show
// more does with a word, the second is a stray tap, and is dropped.

const DOUBLE_TAP_MS = 500;
const SAME_SPOT_PX = 24;
/** A click's `detail` counts the taps of a run. */
const SECOND_TAP = 2;

/** The latest tap that a listener of `onFirstTap` acted on. @type {{act: unknown, time: number} | undefined} */
let lastActed;

/**
 * Returns the control that an event's target is part of, or else the target itself if it is an element.
 * @param {EventTarget | null} target
 */
export const controlAt = (target) =>
  target instanceof Element ? (target.closest("button, a, input, select, textarea, label, summary") ?? target) : null;

/**
 * Returns a text that tells controls apart. Rows are drawn anew, so a control is the same if it looks the same.
 * @param {Element | null} control
 */
const looksOf = (control) => `${control?.id} ${control?.className} ${control?.textContent}`;

/**
 * Returns a listener for a control whose second tap would undo the first, or act on something that has yet to be seen.
 * It acts on every press of a key, and on every tap but the second of a hurried run.
 * @param {(event: MouseEvent) => unknown} act
 * @returns {(event: MouseEvent) => void}
 */
export const onFirstTap = (act) => (event) => {
  // The count alone would not do, as a browser starts it again in a longer run.
  const isRepeat = lastActed?.act === act && event.timeStamp - lastActed.time < DOUBLE_TAP_MS;
  const isTap = event.detail > 0;
  lastActed = undefined;
  if (event.detail === SECOND_TAP || (isTap && isRepeat)) return;
  if (isTap) lastActed = { act, time: event.timeStamp };
  act(event);
};

/** Starts to drop stray taps, all over the page. */
export function dropStrayTaps() {
  /**
   * The latest tap, and the control that was under it.
   * @type {{x: number, y: number, time: number, control: Element | null, looks: string} | undefined}
   */
  let lastTap;

  /** @param {MouseEvent} event */
  function isStray(event) {
    if (!lastTap || event.timeStamp - lastTap.time > DOUBLE_TAP_MS) return false;
    if (Math.hypot(event.clientX - lastTap.x, event.clientY - lastTap.y) > SAME_SPOT_PX) return false;
    // If the first control is still where it was tapped, this tap is meant for it or for its neighbour.
    const controlNow = controlAt(document.elementFromPoint(lastTap.x, lastTap.y));
    return controlNow !== lastTap.control && looksOf(controlNow) !== lastTap.looks;
  }

  // On mousedown too, which is what gives a field the focus and brings up a phone's keyboard.
  for (const type of /** @type {const} */ (["mousedown", "click"])) {
    addEventListener(
      type,
      (event) => {
        // A key press makes a click too, but with no count.
        if (!event.detail) return;
        if (isStray(event)) {
          event.preventDefault();
          event.stopPropagation();
        } else if (type === "click") {
          const control = controlAt(document.elementFromPoint(event.clientX, event.clientY));
          lastTap = { x: event.clientX, y: event.clientY, time: event.timeStamp, control, looks: looksOf(control) };
        }
      },
      { capture: true },
    );
  }
  // Whoever has typed or scrolled since is not in the middle of a double tap.
  for (const type of ["keydown", "input", "wheel", "touchmove"]) {
    addEventListener(
      type,
      (event) => {
        lastActed = undefined;
        if (event.target !== lastTap?.control || type !== "input") lastTap = undefined;
      },
      { capture: true, passive: true },
    );
  }
}
