// Draws offers, each a link that carries a question to the view that it may belong in.

import { element, redraw } from "./dom.js";

/** @import { Offer } from "./offers.js" */

/** Draws a link for each offer, or with none clears the place. @param {Element} place @param {Offer[]} offers */
export function drawOffers(place, offers) {
  redraw(place, offers, () => offers.map(({ link, label }) => element("a", { href: link }, label)));
}
