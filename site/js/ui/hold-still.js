// Nothing moves under a finger. When the page changes above the control that was last pressed or typed in, it is
// scrolled by just as much before it is painted. Browsers' own scroll anchoring is missing in Safari, and picks what to
// hold without regard to the finger.
//
// Two attributes choose something else to hold. `data-still` is on a frame within which a control is meant to move,
// and `data-gives-way` on a button, such as Show more, whose place is for what it brings.

import { byId } from "./dom.js";
import { controlAt } from "./double-taps.js";
import { keepMessagesInView } from "./floating-messages.js";

/**
 * @typedef {object} Held
 * @property {() => Element | undefined} find
 * @property {Element} scroller the page, or the dialog that it is in
 * @property {number} top on the screen
 * @property {number} scrolled
 */

const PAGE = document.documentElement;
/** @type {Held | undefined} */
let held;
/** The space above the view, for when the page would have to be scrolled up past its start. */
let gap = 0;
let isDue = false;

/**
 * A row may be drawn anew, and is then the same if it has the same place and the same text.
 * @param {Element} control
 * @returns {Held["find"]}
 */
function finderOf(control) {
  const known = /** @type {Element} */ (control.closest("[id], body"));
  const [path, text] = [/** @type {number[]} */ ([]), control === known ? "" : control.textContent];
  for (let node = control; node !== known && node.parentElement; node = node.parentElement) {
    path.unshift([...node.parentElement.children].indexOf(node));
  }
  return () => {
    if (control.isConnected) return control;
    const there = path.reduce((node, place) => node?.children[place], /** @type {Element | undefined} */ (known));
    return there?.textContent === text ? there : undefined;
  };
}

/** @param {number} pixels */
function setGap(pixels) {
  gap = pixels;
  byId("main").style.paddingTop = pixels ? `${pixels}px` : "";
}

/** A page that gets shorter would otherwise slide down under the finger. @param {number} scrolled */
function keepRoomFor(scrolled) {
  PAGE.style.minHeight = scrolled ? `${scrolled + innerHeight}px` : "";
}

/** @param {Event} event */
function hold({ type, target }) {
  const pressed = controlAt(target);
  if (!pressed?.closest("main, dialog")) return;
  const control =
    pressed.closest("[data-still]") ?? (pressed.matches("[data-gives-way]") ? pressed.closest("section") : pressed);
  if (!control) return;
  // Asking how far it has scrolled would lay the page out, in the middle of a key.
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

/** For going somewhere, when nothing is to stay where it was. */
export function letGo() {
  release();
  setGap(0);
  keepRoomFor(0);
}

/** @returns {Element | undefined} the control that is held, if it is still there */
function steady() {
  const control = held?.find();
  if (!held) return undefined;
  const { scroller } = held;
  if (scroller.scrollTop !== held.scrolled) return void release();
  if (!control?.getClientRects().length) {
    release();
    return void keepRoomFor(0);
  }
  const moved = control.getBoundingClientRect().top - held.top;
  if (Math.abs(moved) < 0.5) return control;
  let wanted = held.scrolled + moved;
  if (scroller === PAGE) {
    wanted -= gap;
    setGap(Math.max(-wanted, 0));
    keepRoomFor(Math.max(wanted, 0));
  }
  scroller.scrollTop = Math.round(wanted);
  held.scrolled = scroller.scrollTop;
  return control;
}

function beforeNextPaint() {
  if (isDue) return;
  isDue = true;
  requestAnimationFrame(() => {
    isDue = false;
    keepMessagesInView(steady());
  });
}

export function holdPageStill() {
  for (const type of ["pointerdown", "keydown", "click", "input"]) addEventListener(type, hold, { capture: true });
  const changes = { subtree: true, childList: true, characterData: true, attributeFilter: ["hidden", "class", "open"] };
  new MutationObserver(beforeNextPaint).observe(document.body, changes);
  // A phone's keyboard has come or gone.
  visualViewport?.addEventListener("resize", beforeNextPaint);
  addEventListener("scroll", () => {
    if (PAGE.style.minHeight && !held?.scrolled && scrollY + innerHeight <= document.body.offsetHeight) keepRoomFor(0);
  });
}
