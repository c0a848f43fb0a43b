// Stands in for a view whose code is loaded when it is first opened, and holds its link meanwhile.

import { byId, element, fill } from "../dom.js";
import { notice } from "../views/messages.js";
import { View } from "../views/view.js";

/** @import { Client } from "../engine/client.js" */

/** @param {string} href */
export function loadStyles(href) {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(element("link", { rel: "stylesheet", href }), { onload, onerror }));
  });
}

/** @extends {View<URLSearchParams, never>} */
export class Later extends View {
  defaults = {};
  #name;
  #load;
  #isLoading = false;

  /** @param {Client} client @param {string} name @param {() => Promise<void>} load which puts the real view in its place */
  constructor(client, name, load) {
    super(client, name, new URLSearchParams());
    this.#name = name;
    this.#load = load;
  }

  /** @param {URLSearchParams} link */
  fromLink = (link) => new URLSearchParams([...link].filter(([key]) => key !== "view"));
  /** @param {URLSearchParams} link */
  toLink = (link) => link;
  /** @param {URLSearchParams} link */
  edited = (link) => link;

  /** @param {URLSearchParams} link */
  show(link) {
    this.state = link;
    if (this.#isLoading) return;
    this.#isLoading = true;
    const place = byId(`${this.#name}-loading`);
    const failure = { message: "This view did not load. Check your connection, and try again." };
    // A browser remembers a failed import for as long as the page lives.
    this.#load().then(
      () => place.remove(),
      () =>
        fill(
          place,
          notice(failure, () => location.reload()),
        ),
    );
  }

  refresh() {}

  draw() {}
}
