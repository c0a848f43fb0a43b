// The tabs: one row for the places, and in a place that has several tabs, such as Puzzles, a second for its views.

import { PLACES, VIEWS } from "../features/table.js";
import { readText, writeText } from "../storage/store.js";
import { byId, element, fill, setAttribute } from "../ui/dom.js";

/** Returns the key under which a place's last view is stored. @param {string} place */
const lastViewKey = (place) => `last view ${place}`;

/** Returns the view that a place's tab opens: the last that was used there, or else its first. @param {string} place */
function viewOpenedBy(place) {
  const names = Object.keys(VIEWS).filter((name) => VIEWS[name].place === place);
  return names.find((name) => name === readText(lastViewKey(place))) ?? names[0];
}

/** Makes both rows of tabs from the table. */
export function addTabs() {
  const placeTabs = Object.entries(PLACES).map(([place, label]) => element("a", { "data-place": place }, label));
  const viewTabs = Object.entries(VIEWS).map(
    ([name, { tab }]) => tab && element("a", { href: `#view=${name}`, "data-view": name }, tab),
  );
  fill(byId("tabs"), ...placeTabs);
  fill(byId("forms"), ...viewTabs);
}

/** Marks the tabs of the view on show, and remembers it as the last of its place. @param {string} name */
export function drawTabs(name) {
  const { place, tab: hasTab } = VIEWS[name];
  if (hasTab && viewOpenedBy(place) !== name) writeText(lastViewKey(place), name);
  for (const tab of byId("tabs").querySelectorAll("a")) {
    const view = viewOpenedBy(tab.dataset.place ?? "");
    setAttribute(tab, "href", `#view=${view}`);
    setAttribute(tab, "data-view", view);
    setAttribute(tab, "aria-current", tab.dataset.place === place ? "page" : undefined);
  }
  byId("forms").hidden = !hasTab;
  for (const tab of byId("forms").querySelectorAll("a")) {
    const view = tab.dataset.view ?? "";
    tab.hidden = VIEWS[view].place !== place;
    setAttribute(tab, "aria-current", view === name ? "page" : undefined);
  }
}
