// Draws an offer: the link that carries a question to the form that it belongs in.

import { element, redraw } from "./dom.js";

/** @import { Offer } from "./offers.js" */

/** Draws an offer's link, or with no offer clears the place. @param {Element} place @param {Offer | undefined} offer */
export function drawOffer(place, offer) {
  redraw(place, offer, () => [offer && element("a", { href: offer.link }, offer.label)]);
}
