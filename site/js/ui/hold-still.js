// Nothing moves under a finger. When the page changes above the control that was last pressed or typed in, it is
// scrolled by just as much before it is painted. Browsers' own scroll anchoring is missing in Safari, and picks what to
// hold without regard to the finger.
//
// Two attributes choose something else to hold. `data-still` is on a frame within which a control is meant to move,
// so the frame is held. `data-gives-way` is on a button such as Show more, whose section is held in its stead.
// A third, `data-sticks`, is on a part that may stick to the top of the screen.

import { byId } from "./dom.js";
import { controlAt } from "./double-taps.js";
import { keepMessagesInView } from "./floating-messages.js";

/**
 * @typedef {object} Held the control that is being kept in place
 * @property {() => Element | undefined} find returns it, or the one that has been drawn in its stead
 * @property {Element} scroller the page, or the dialog that it is in
 * @property {number} top on the screen
 * @property {number} scrolled how far the scroller was scrolled, when the page last set that
 */

const PAGE = document.documentElement;
/** @type {Held | undefined} */
let held;
/** The space above the view, for when the page would have to be scrolled up past its start. */
let gap = 0;
let isFrameRequested = false;

/**
 * Returns a function that finds a control again. A row may be drawn anew, and is then the same if it has the same place and the same text.
 * @param {Element} control
 * @returns {Held["find"]}
 */
function finderOf(control) {
  const known = /** @type {Element} */ (control.closest("[id], body"));
  const text = control === known ? "" : control.textContent;
  /** Which child leads to it at each level, from `known` down. @type {number[]} */
  const path = [];
  for (let node = control; node !== known && node.parentElement; node = node.parentElement) {
    path.unshift([...node.parentElement.children].indexOf(node));
  }
  return () => {
    if (control.isConnected) return control;
    const there = path.reduce((node, place) => node?.children[place], /** @type {Element | undefined} */ (known));
    return there?.textContent === text ? there : undefined;
  };
}

/** Sets the space above the view. @param {number} pixels */
function setGap(pixels) {
  gap = pixels;
  byId("main").style.paddingTop = pixels ? `${pixels}px` : "";
}

/** Keeps the page tall enough to stay scrolled so far, or one that gets shorter would slide under the finger. @param {number} scrolled */
function keepRoomFor(scrolled) {
  PAGE.style.minHeight = scrolled ? `${scrolled + innerHeight}px` : "";
}

/** Notes where the control is that has been pressed or typed in. @param {Event} event */
function hold({ type, target }) {
  const pressed = controlAt(target);
  if (!pressed?.closest("main, dialog")) return;
  const control =
    pressed.closest("[data-still]") ?? (pressed.matches("[data-gives-way]") ? pressed.closest("section") : pressed);
  if (!control) return;
  // An input event follows its key at once. Asking again how far it has scrolled would lay the page out for nothing.
  if (held?.find() === control && (type === "input" || held.scrolled === held.scroller.scrollTop)) return;
  const scroller = control.closest("dialog") ?? PAGE;
  held = { find: finderOf(control), scroller, top: control.getBoundingClientRect().top, scrolled: scroller.scrollTop };
  PAGE.classList.add("held");
  keepRoomFor(scrollY);
}

function release() {
  held = undefined;
  PAGE.classList.remove("held");
}

/** Stops holding anything and removes the room that was made for it, as when the visitor goes to another view. */
export function letGo() {
  release();
  setGap(0);
  keepRoomFor(0);
}

/** Goes to the top of the page, where the answer to a new question is, and holds nothing in its old place. */
export function goToTop() {
  letGo();
  scrollTo(0, 0);
}

/**
 * Returns whether the visitor has scrolled since the control was put in place. If it has just moved within the page, the
 * scrolling was the browser's, as when that follows the caret.
 * @param {Held} held
 */
function hasVisitorScrolled({ find, scroller, top, scrolled }) {
  const distance = scroller.scrollTop - scrolled;
  const control = distance ? find() : undefined;
  // A control that sticks to the screen moves within the page whenever the visitor scrolls.
  const isInFlow = control && !control.closest("[data-sticks]");
  const hasMovedInPage = isInFlow && Math.abs(control.getBoundingClientRect().top + distance - top) >= 1;
  return distance !== 0 && !hasMovedInPage;
}

/** Scrolls the held control back to where it was. @returns {Element | undefined} that control, if it is still there */
function restoreHeld() {
  const control = held?.find();
  if (!held) return undefined;
  const { scroller } = held;
  if (hasVisitorScrolled(held)) return void release();
  if (!control?.getClientRects().length) {
    release();
    return void keepRoomFor(0);
  }
  const moved = control.getBoundingClientRect().top - held.top;
  held.scrolled = scroller.scrollTop;
  if (Math.abs(moved) < 0.5) return control;
  let wanted = scroller.scrollTop + moved;
  if (scroller === PAGE) {
    // The space above the view is used up before the page is scrolled.
    wanted -= gap;
    setGap(Math.max(-wanted, 0));
    keepRoomFor(Math.max(wanted, 0));
  }
  scroller.scrollTop = Math.round(wanted);
  held.scrolled = scroller.scrollTop;
  return control;
}

/** Has the held control and any new message put in place, once, before the page is next painted. */
function beforeNextPaint() {
  if (isFrameRequested) return;
  isFrameRequested = true;
  requestAnimationFrame(() => {
    isFrameRequested = false;
    keepMessagesInView(restoreHeld());
  });
}

/** Does all of this from now on. */
export function holdPageStill() {
  for (const type of ["pointerdown", "keydown", "click", "input"]) addEventListener(type, hold, { capture: true });
  const changes = { subtree: true, childList: true, characterData: true, attributeFilter: ["hidden", "class", "open"] };
  new MutationObserver(beforeNextPaint).observe(document.body, changes);
  // A phone's keyboard has come or gone.
  visualViewport?.addEventListener("resize", beforeNextPaint);
  // At once, or a later change to the page would make the scrolling seem to have been the browser's.
  addEventListener("scroll", () => held && hasVisitorScrolled(held) && release(), { capture: true });
  addEventListener("scroll", () => {
    const isRoomStillNeeded = Boolean(held?.scrolled);
    if (!PAGE.style.minHeight || isRoomStillNeeded) return;
    const isSpareRoomOutOfSight = scrollY + innerHeight <= document.body.offsetHeight;
    if (isSpareRoomOutOfSight) keepRoomFor(0);
  });
}
