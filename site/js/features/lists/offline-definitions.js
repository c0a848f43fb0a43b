// Keeping every definition on the device, for those who ask. Otherwise each is kept once it has been looked up.

import { FileError, keep, ON_DEMAND } from "../../storage/files.js";
import { readText, writeText } from "../../storage/store.js";
import { button, byId, element, fill } from "../../ui/dom.js";

/** @import { Manifest } from "../../storage/files.js" */

/** The key that is set once the visitor has asked. */
const WISH = "all definitions";

/** Puts the offer in the dialog, or carries it out if it has been taken up before. @param {Manifest} manifest */
export function offerDefinitions(manifest) {
  const place = byId("keep-definitions");
  const names = Object.keys(manifest.files).filter((name) => name.startsWith(ON_DEMAND));
  const size = names.reduce((sum, name) => sum + manifest.files[name].size, 0);

  async function keepAll() {
    writeText(WISH, "1");
    try {
      await keep(manifest, names, (loaded) =>
        fill(place, `Keeping definitions: ${Math.floor((100 * loaded) / size)}%`),
      );
      fill(place, "All definitions are kept too.");
    } catch (error) {
      const isFetching = error instanceof FileError;
      const advice = isFetching ? "Check your connection." : "Free some space on this device.";
      fill(
        place,
        element("span", { role: "alert" }, `Not all definitions are kept. ${advice} `),
        button("Try again", keepAll, { class: "link" }),
      );
    }
  }

  // A new build may have new definitions, so the wish is carried out on every visit. It fetches only what is missing.
  if (readText(WISH)) keepAll();
  else fill(place, button(`Keep all definitions too (${Math.round(size / 1e6)} MB)`, keepAll, { class: "link" }));
}
