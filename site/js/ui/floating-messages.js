// A new message is seen, and nothing is scrolled for it. One whose place is out of view, or behind a sticky part,
// floats at the nearest edge until the visitor scrolls or taps it. Its place is kept meanwhile, so nothing else moves.
// A view's best answer counts as a message, so a new one is seen too.

const MESSAGES = "[role=alert], .message, [data-best]";
/** In pixels, between a floating message and an edge or a control. */
const MARGIN = 12;
/** How far inside its edges a message is probed. On the very edge, rounding may give its neighbour. */
const INSET = 2;

/** The text that each message was last seen with. The best answer's is under the body. @type {WeakMap<Element, string | null>} */
const seen = new WeakMap();
/** The messages that are new since the visitor last scrolled. @type {Set<HTMLElement>} */
const fresh = new Set();
/** How far the page had itself scrolled, which tells the visitor's own scrolling from that. */
let scrolled = 0;

/** Moves a message down the screen. @param {HTMLElement} message @param {number} [shift] in pixels; with none, it is back in its place */
function float(message, shift) {
  message.style.translate = shift === undefined ? "" : `0 ${shift}px`;
  message.toggleAttribute("data-afloat", shift !== undefined);
}

/** Returns the part of the screen that a phone's keyboard, or a dialog's edge, leaves in view. @param {Element} message */
function viewOf(message) {
  const { offsetTop = 0, height = innerHeight } = visualViewport ?? {};
  const { top = -Infinity, bottom = Infinity } = message.closest("dialog")?.getBoundingClientRect() ?? {};
  return { top: Math.max(offsetTop, top), bottom: Math.min(offsetTop + height, bottom) };
}

/** Whether something lies over a message's top or bottom. @param {Element} message @param {DOMRect} box its own */
const isCovered = (message, { left, width, top, bottom }) =>
  [top + INSET, bottom - INSET].some((y) => !message.contains(document.elementFromPoint(left + width / 2, y)));

/**
 * Returns the top that is nearest to a message's own, in view and clear of the things that it must not cover.
 * @param {DOMRect} box @param {{top: number, bottom: number}} view @param {DOMRect[]} taken
 */
function nearestTop(box, view, taken) {
  const highest = view.top + MARGIN;
  const lowest = view.bottom - MARGIN - box.height;
  const beside = taken.flatMap(({ top, bottom }) => [top - MARGIN - box.height, bottom + MARGIN]);
  const inView = [box.top, highest, lowest, ...beside]
    .filter((top) => top >= highest && top <= lowest)
    .sort((one, other) => Math.abs(one - box.top) - Math.abs(other - box.top));
  const isClear = (/** @type {number} */ top) => taken.every((one) => top >= one.bottom || top + box.height <= one.top);
  return inView.find(isClear) ?? inView[0] ?? highest;
}

/** Floats each new message that is out of sight. @param {Element | undefined} pressed the control which no message may cover, nor the focus */
export function keepMessagesInView(pressed) {
  scrolled = scrollY;
  const within = document.querySelector("dialog[open]") ?? document;
  for (const message of /** @type {NodeListOf<HTMLElement>} */ (within.querySelectorAll(MESSAGES))) {
    // The best answer may pass from one element to another, and back.
    const key = message.matches("[data-best]") ? document.body : message;
    if (seen.get(key) === message.textContent) continue;
    // One in a hidden view is new once that view is shown.
    if (message.textContent && !message.offsetParent) continue;
    seen.set(key, message.textContent);
    fresh.add(message);
  }
  for (const message of fresh) {
    float(message);
    const isOnShow = message.textContent && message.offsetParent && within.contains(message);
    if (!isOnShow || !message.matches(MESSAGES)) fresh.delete(message);
  }
  if (!fresh.size) return;
  const isInSight = (/** @type {HTMLElement} */ message) => {
    const box = message.getBoundingClientRect();
    const view = viewOf(message);
    // Probing takes milliseconds, and the best answer changes at every key. Only scrolling can put it behind something.
    const mayBeCovered = scrolled > 0 || !message.matches("[data-best]");
    return box.top >= view.top && box.bottom <= view.bottom && !(mayBeCovered && isCovered(message, box));
  };
  const unseen = [...fresh].filter((one) => !isInSight(one));
  if (!unseen.length) return;
  const controls = [pressed, document.activeElement].filter((one) => one?.matches("button, a, input, select, label"));
  const others = [...fresh, ...within.querySelectorAll("[data-best]")].filter(
    (one) => !unseen.some((it) => it === one),
  );
  const taken = [...controls, ...others].flatMap((one) => one?.getBoundingClientRect() ?? []);
  for (const message of unseen) {
    const box = message.getBoundingClientRect();
    float(message, nearestTop(box, viewOf(message), taken) - box.top);
    taken.push(message.getBoundingClientRect());
  }
}

/** Puts every message back in its place. */
function settle() {
  for (const message of fresh) float(message);
  fresh.clear();
}

// The page's own scrolling, to hold a control still, has been noted by the time that this is heard.
addEventListener("scroll", () => scrollY === scrolled || settle());
addEventListener("click", ({ target }) => target instanceof Element && target.closest("[data-afloat]") && settle());
