// Runs inside the page, for test_still.py and test_answer_first.py: finds things to press, and says what a press disturbed.
// It names no view and no control, so that a new one is tested with the rest.

const CONTROLS = "button, a[href^='#'], input, select, textarea, label.switch, summary, [data-square]";
const MESSAGES = "[role=alert], .message";
const nextFrame = () => new Promise(requestAnimationFrame);
const nameOf = (node) => `${node.id || node.ariaLabel || node.textContent.slice(0, 40) || node.tagName}`;
const section = () => document.querySelector("main > section:not([hidden])");
const isShown = (node) => node.checkVisibility({ visibilityProperty: true, opacityProperty: true });
const messages = () => [...document.querySelectorAll(MESSAGES)].filter((one) => one.textContent && isShown(one));

function isInSight(node) {
  const { left, right, top, bottom } = node.getBoundingClientRect();
  const isOnTop = (y) => node.contains(document.elementFromPoint((left + right) / 2, y));
  return top >= 0 && bottom <= innerHeight && isOnTop(top + 3) && isOnTop(bottom - 3);
}

const bests = () => [...document.querySelectorAll("[data-best]")].filter(isShown);

/** The view's best answer, and what keeps it from being seen. */
function best() {
  const [one, ...others] = bests();
  const isOpen = Boolean(document.querySelector("dialog[open]"));
  const { left, right } = one?.getBoundingClientRect() ?? {};
  const isSeen = one && (isOpen || (isInSight(one) && left >= 0 && right <= innerWidth));
  return {
    text: one?.textContent,
    count: others.length + Number(Boolean(one)),
    isSeen,
    isAfloat: one?.matches("[data-afloat]"),
  };
}

async function settled() {
  do await nextFrame();
  while (document.querySelector("[aria-busy=true]"));
  await nextFrame();
}

/** The links that fill the view on show: its examples. */
const examples = () => [...section().querySelectorAll("a[href^='#']:not(#clear)")].map((link) => link.hash.slice(1));

let before;

function note(control) {
  // A button that gives way leaves its place to the rows that it brings, so it is their list that must stay.
  const held = control.closest(control.matches("[data-gives-way]") ? "section" : "[data-still]") ?? control;
  const [{ top, left }, known] = [held.getBoundingClientRect(), held.parentElement.closest("[id]")];
  const said = new Map(messages().map((one) => [one, one.textContent]));
  const outOfSight = [...section().querySelectorAll("input")].filter((field) => !isInSight(field));
  before = { view: section(), held, top, left, known, twins: twinsOf(held, known), said, outOfSight };
}

/** A control may be drawn anew. It is then the one with the same looks, and as many of those before it. */
const twinsOf = (control, within) =>
  [...within.querySelectorAll(control.tagName)].filter(
    (other) => other.className === control.className && other.textContent === control.textContent,
  );

/** Scrolls some control to some height. Each argument is from 0 to 1. Each kind of control is as likely as any other. */
async function aim(kind, which, height) {
  const all = [...document.querySelectorAll(`main :is(${CONTROLS})`)].filter(
    (one) => isShown(one) && !one.closest("[inert], #forms") && !one.matches("[type=file], [type=checkbox], :disabled"),
  );
  const kindOf = (one) => one.id || `${one.closest("[id]").id} ${one.tagName} ${one.classList[0]}`;
  const kinds = [...new Set(all.map(kindOf))];
  const alike = all.filter((one) => kindOf(one) === kinds[Math.floor(kind * kinds.length)]);
  const control = alike[Math.floor(which * alike.length)];
  for (const share of [height, 0.97]) {
    const box = control.getBoundingClientRect();
    scrollBy(0, box.top - share * (innerHeight - box.height));
    await settled();
    if (!isInSight(control)) continue;
    note(control);
    const { x, y, width, height: tall } = control.getBoundingClientRect();
    return { control, name: nameOf(control), spot: [x + width / 2, y + tall / 2], options: control.options?.length };
  }
  return undefined;
}

/** Whether there is a field in sight to type in. */
function aimKey() {
  const field = document.activeElement;
  const { top, bottom } = field.getBoundingClientRect();
  if (!field.matches("main input:not([type]), main textarea") || top < 0 || bottom > innerHeight) return false;
  note(field);
  return true;
}

function moved() {
  const { held, top, left, known, twins, outOfSight } = before;
  // Going on to a field that was out of sight is going somewhere.
  if (held !== document.activeElement && outOfSight.includes(document.activeElement)) return false;
  const now = held.isConnected ? held : twins.length === 1 && twinsOf(held, known)[0];
  if (!now || !isShown(now) || (now !== held && now.closest("[data-answer]"))) return false;
  const box = now.getBoundingClientRect();
  const [down, across] = [box.top - top, box.left - left].map(Math.round);
  return Math.hypot(down, across) > 1.5 && `${nameOf(now)} moved ${down} px down and ${across} across`;
}

async function flaws() {
  await settled();
  const isOpen = Boolean(document.querySelector("dialog[open]"));
  const unseen = messages().filter((one) => before.said.get(one) !== one.textContent && !isInSight(one));
  const focus = document.activeElement;
  const { left, right, top, bottom } = focus.getBoundingClientRect();
  const over = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
  const isCovered = focus === before.held && over && !focus.contains(over) && isShown(focus);
  const isSameView = before.view === section();
  const found = [
    isSameView && moved(),
    ...unseen.map((one) => isSameView && `“${one.textContent}” is out of sight`),
    isCovered && !focus.matches(".overlaid") && !isOpen && `${nameOf(over)} covers the focus`,
    document.documentElement.scrollWidth > innerWidth && "the page scrolls sideways",
  ];
  return { found: found.filter(Boolean), isOpen, said: messages().length };
}

Object.assign(window, { finger: { aim, aimKey, best, flaws, examples, settled } });
