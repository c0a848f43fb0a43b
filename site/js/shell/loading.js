// Loads a feature of features/table.js on first use: its styles, its markup and its scripts.

import { byId } from "../ui/dom.js";
import { loadMarkup, loadStyles } from "../ui/feature-files.js";
import { notice } from "../ui/messages.js";

/** @import { Shell } from "../ui/view.js" */

/** Puts a feature's markup in the page, and returns its view or dialog. It rejects if a file fails. @param {string} name @param {Shell} shell */
export async function loadFeature(name, shell) {
  const [module, markup] = await Promise.all([
    import(`../features/${name}/view.js`),
    shell.client.manifest.then((manifest) => loadMarkup(manifest, `js/features/${name}/view.html`)),
    loadStyles(new URL(`../features/${name}/view.css`, import.meta.url)),
  ]);
  if (markup.matches("dialog")) document.body.append(markup);
  else byId("earlier").before(markup);
  return new module.default(shell);
}

/** Returns the notice for a feature that has failed to load. */
export function notLoadedNotice() {
  // A browser remembers a failed import for as long as the page lives, so only a reload can try again.
  const message = "This view did not load. Check your connection, and try again.";
  return notice({ message }, () => location.reload());
}
