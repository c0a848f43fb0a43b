// Moves the focus without scrolling, and keeps it when the control that has it is drawn anew.

const CONTROLS = "button, a[href], input, select, textarea, summary";

/**
 * Gives an element the focus and scrolls nothing. With no element it does nothing.
 * @param {Element | null | undefined} target
 */
export function focusInPlace(target) {
  if (!(target instanceof HTMLElement)) return;
  const scroller = target.closest("dialog") ?? document.documentElement;
  const { scrollTop } = scroller;
  target.focus({ preventScroll: true });
  // Chrome on Android does not heed `preventScroll`.
  if (scroller.scrollTop !== scrollTop) scroller.scrollTop = scrollTop;
}

/** Returns the controls in a part of the page that are not hidden. @param {Element} place */
const controlsIn = (place) => [...place.querySelectorAll(CONTROLS)].filter((control) => !control.closest("[hidden]"));

/**
 * Draws a part of the page. If that removes or hides the control that had the focus, the focus goes to `preferred`, or
 * else to the control that has taken its place or the last one there, or else to `fallback`.
 * @param {Element} place @param {() => unknown} draw
 * @param {{preferred?: () => Element | null | undefined, fallback?: Element | null}} [targets]
 */
export function keepingFocus(place, draw, { preferred, fallback } = {}) {
  const focused = document.activeElement;
  if (!focused || focused === place || !place.contains(focused)) return void draw();
  const index = controlsIn(place).indexOf(focused);
  draw();
  if (focused.isConnected && !focused.closest("[hidden]")) return;
  const controls = controlsIn(place);
  focusInPlace(preferred?.() ?? controls[index] ?? controls.at(-1) ?? fallback);
}
