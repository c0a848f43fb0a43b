// The rack's filters: their fields, those in use as chips, and what the solver suggests when a search goes wrong.

import { button, element, PLAIN_TYPING, redraw } from "../../ui/dom.js";
import { keepingFocus } from "../../ui/focus.js";
import { colourOf } from "../../ui/guess-text.js";
import { counted } from "../../ui/numbers.js";
import { facesIn } from "../../ui/tile-text.js";
import { chips, FILTERS } from "./state.js";

/**
 * @import { Advice } from "../../engine/replies.js"
 * @import { Chip, Search } from "./state.js"
 */

/** Adds a field for each of the filters. @param {Element} message the place for their errors, which they go before */
export function addFilterFields(message) {
  message.setAttribute("data-errors", [...Object.keys(FILTERS), "guesses"].join(" "));
  for (const [name, placeholder] of Object.entries(FILTERS)) {
    const typing = name.endsWith("length") ? { type: "number", min: 1, inputmode: "numeric" } : PLAIN_TYPING;
    // A field's name hides its form's own member of that name, such as `contains`, so these belong to no form.
    const input = element("input", {
      id: name,
      name,
      form: "",
      placeholder,
      "aria-describedby": message.id,
      ...typing,
    });
    const label = element("label", { for: name }, name[0].toUpperCase() + name.slice(1).replace("_", " "));
    message.before(element("div", { class: "field" }, label, input));
  }
}

/** Returns the button that removes a filter. @param {Chip} chip @param {boolean} isConflicting @param {() => void} remove */
function drawChip({ label, marks }, isConflicting, remove) {
  const squares = marks && facesIn(label).map((letter, place) => element("i", { "data-mark": marks[place] }, letter));
  const said = marks ? `guess ${label}: ${[...marks].map(colourOf).join(", ")}` : label;
  const attributes = { class: isConflicting ? "chip conflicting" : "chip", "aria-label": `Remove ${said}` };
  return button(element("span", { translate: "no" }, ...(squares || [label])), remove, attributes);
}

/**
 * Draws a chip for each filter in use.
 * @param {HTMLElement} place
 * @param {Search} search
 * @param {string[]} conflicting the fields that rule each other out
 * @param {(fields: Partial<Search>) => void} edit
 */
export function drawChips(place, search, conflicting, edit) {
  const inUse = chips(search);
  const pangrams = search.repeat ? search.exact : undefined;
  const buttons = () => [
    ...inUse.map((chip) => drawChip(chip, conflicting.includes(chip.field), () => edit(chip.without))),
    search.repeat &&
      button("Pangrams only", () => edit({ exact: !pangrams }), { class: "toggle", "aria-pressed": String(pangrams) }),
  ];
  keepingFocus(place, () => redraw(place, [inUse, conflicting, pangrams], buttons), { fallback: place });
}

/** Draws a button for each of the solver's suggestions. @param {HTMLElement} place @param {Advice[]} advice @param {(change: Advice["change"]) => void} take */
export function drawAdvice(place, advice, take) {
  redraw(place, advice, () =>
    advice.map(({ message, change, total }) => {
      const offer = button(message, () => take(change));
      if (total) offer.append(" ", element("small", {}, counted(total, "word")));
      return offer;
    }),
  );
}
