// A new message is seen, and nothing is scrolled for it. One whose place is out of view, or behind a sticky part,
// floats at the nearest edge until the visitor scrolls or taps it. Its place is kept meanwhile, so nothing else moves.

const MESSAGES = "[role=alert], .message";
const MARGIN = 12;

/** The text that each was last seen with. @type {WeakMap<Element, string | null>} */
const seen = new WeakMap();
/** Those that are new since the visitor last scrolled. @type {Set<HTMLElement>} */
const fresh = new Set();
let scrolled = 0;

/** @param {HTMLElement} message @param {number} [shift] with none, it is back in its place */
function float(message, shift) {
  message.style.translate = shift === undefined ? "" : `0 ${shift}px`;
  message.toggleAttribute("data-afloat", shift !== undefined);
}

/** The part of the screen that a phone's keyboard, or a dialog's edge, leaves in view. @param {Element} message */
function viewOf(message) {
  const { offsetTop = 0, height = innerHeight } = visualViewport ?? {};
  const { top = -Infinity, bottom = Infinity } = message.closest("dialog")?.getBoundingClientRect() ?? {};
  return { top: Math.max(offsetTop, top), bottom: Math.min(offsetTop + height, bottom) };
}

/** @param {Element} message @param {DOMRect} box */
const isCovered = (message, { left, width, top, bottom }) =>
  [top + 1, bottom - 1].some((y) => !message.contains(document.elementFromPoint(left + width / 2, y)));

/**
 * The top that is nearest to a message's own, in view and clear of the things that it must not cover.
 * @param {DOMRect} box @param {{top: number, bottom: number}} view @param {DOMRect[]} taken
 */
function nearestTop(box, view, taken) {
  const [first, last] = [view.top + MARGIN, view.bottom - MARGIN - box.height];
  const beside = taken.flatMap(({ top, bottom }) => [top - MARGIN - box.height, bottom + MARGIN]);
  const inView = [box.top, first, last, ...beside]
    .filter((top) => top >= first && top <= last)
    .sort((one, other) => Math.abs(one - box.top) - Math.abs(other - box.top));
  const isClear = (/** @type {number} */ top) => taken.every((one) => top >= one.bottom || top + box.height <= one.top);
  return inView.find(isClear) ?? inView[0] ?? first;
}

/** @param {Element | undefined} pressed which no message may cover, nor the focus */
export function keepMessagesInView(pressed) {
  scrolled = scrollY;
  const within = document.querySelector("dialog[open]") ?? document;
  for (const message of /** @type {NodeListOf<HTMLElement>} */ (within.querySelectorAll(MESSAGES))) {
    if (seen.get(message) === message.textContent || (message.textContent && !message.offsetParent)) continue;
    seen.set(message, message.textContent);
    fresh.add(message);
  }
  for (const message of fresh) {
    float(message);
    if (!message.textContent || !message.offsetParent || !within.contains(message)) fresh.delete(message);
  }
  if (!fresh.size) return;
  const isInSight = (/** @type {HTMLElement} */ message) => {
    const [box, view] = [message.getBoundingClientRect(), viewOf(message)];
    return box.top >= view.top && box.bottom <= view.bottom && !isCovered(message, box);
  };
  const controls = [pressed, document.activeElement].filter((one) => one?.matches("button, a, input, select, label"));
  const taken = [...controls, ...[...fresh].filter(isInSight)].flatMap((one) => one?.getBoundingClientRect() ?? []);
  for (const message of [...fresh].filter((one) => !isInSight(one))) {
    const box = message.getBoundingClientRect();
    float(message, nearestTop(box, viewOf(message), taken) - box.top);
    taken.push(message.getBoundingClientRect());
  }
}

function settle() {
  for (const message of fresh) float(message);
  fresh.clear();
}

// The page's own scrolling, to hold a control still, has been noted by the time that this is heard.
addEventListener("scroll", () => scrollY === scrolled || settle());
addEventListener("click", ({ target }) => target instanceof Element && target.closest("[data-afloat]") && settle());
