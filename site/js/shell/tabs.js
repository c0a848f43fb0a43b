// The tabs: one row for the main views, and while Words is on show, a second for the kinds of search under it.

import { VIEWS } from "../features/table.js";
import { byId, element, setAttribute } from "../ui/dom.js";
import { HOME } from "./work-or-link.js";

/** Adds a tab for each view of the table. The first of each row is in index.html. */
export function addTabs() {
  for (const [name, { tab, under }] of Object.entries(VIEWS)) {
    if (tab)
      byId(under === HOME ? "forms" : "tabs").append(element("a", { href: `#view=${name}`, "data-view": name }, tab));
  }
}

/** Marks the tabs of the view on show. @param {string} name */
export function drawTabs(name) {
  const mainView = VIEWS[name]?.under ?? name;
  byId("forms").hidden = mainView !== HOME;
  for (const [row, current] of Object.entries({ tabs: mainView, forms: name })) {
    for (const tab of byId(row).children) {
      setAttribute(tab, "aria-current", tab.getAttribute("data-view") === current ? "page" : undefined);
    }
  }
}
