// Choosing, adding and removing word lists.

import { button, byId, counted, element, fill, inputById, showMessage } from "../dom.js";
import { WordListError } from "../engine/client.js";
import { readList } from "../engine/list-reader.js";
import { pinOf } from "../storage/files.js";
import { activeName, removeList, setActive, storedAsset, storedLists, storeList } from "../storage/lists.js";

/** @import { Client, WordSource } from "../engine/client.js" */

const BUILT_IN = "";
const WORDS = "data/words.json";
const MOST_UNVALUED = 12;

/** @param {string} name @param {Client} client @returns {Promise<WordSource>} */
async function sourceOf(name, client) {
  if (name === BUILT_IN) {
    const { integrity } = pinOf(await client.manifest, WORDS);
    return { id: integrity, read: async (fetchFile) => new TextDecoder().decode(await fetchFile(WORDS)) };
  }
  // Held, so that a worker can be replaced even if another tab has removed the list.
  const [lists, asset] = await Promise.all([storedLists(), storedAsset(name)]).catch(() => []);
  const list = lists?.find((other) => other.name === name);
  if (!list || asset === undefined) throw new WordListError("It is no longer in this browser’s storage.");
  return { id: String(list.added), read: async () => asset };
}

/** @param {unknown} error */
const reason = (error) => (error instanceof Error ? error.message : String(error));

export class WordLists {
  #dialog = /** @type {HTMLDialogElement} */ (byId("lists"));
  #progress = /** @type {HTMLProgressElement} */ (byId("list-progress"));
  #client;
  #active = BUILT_IN;
  /** The last file chosen, to read again with other options. @type {File | undefined} */
  #file;
  /** Changes are made one at a time. @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** Called when another list has been opened. */
  onChange = () => {};

  /** @param {Client} client */
  constructor(client) {
    this.#client = client;
    byId("lists-button").addEventListener("click", () => this.#dialog.showModal());
    const picker = inputById("list-file");
    picker.addEventListener("change", () => {
      this.#add(picker.files?.[0]);
      // Or choosing the same file again, after mending it, would be no change.
      picker.value = "";
    });
    for (const id of ["list-encoding", "list-accents"]) {
      byId(id).addEventListener("change", () => this.#add(this.#file));
    }
    addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
    addEventListener("drop", (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      if (!this.#dialog.open) this.#dialog.showModal();
      this.#add(event.dataTransfer.files[0]);
    });
  }

  /**
   * Opens the list that was last in use, or the built-in one if that fails.
   * @param {(loaded: number, total: number) => void} onProgress
   */
  start(onProgress) {
    const started = this.#openLast(onProgress).then(() => void this.#draw());
    this.#queue = started.catch(() => {});
    return started;
  }

  /** @param {(loaded: number, total: number) => void} onProgress */
  async #openLast(onProgress) {
    const name = (await activeName().catch(() => undefined)) ?? BUILT_IN;
    try {
      await this.#client.open(await sourceOf(name, this.#client), onProgress);
      this.#active = name;
    } catch (error) {
      if (name === BUILT_IN || !(error instanceof WordListError)) throw error;
      await this.#client.open(await sourceOf(BUILT_IN, this.#client), onProgress);
      showMessage(byId("page-message"), `“${name}” did not open, so the built-in list is in use. ${error.message}`);
    }
  }

  /** @param {string} doing @param {() => Promise<void>} work */
  #change(doing, work) {
    const status = byId("list-status");
    const showWorking = () => {
      showMessage(byId("list-message"));
      status.textContent = doing;
      byId("lists-button").classList.add("working");
      this.#progress.removeAttribute("value");
      this.#progress.hidden = false;
    };
    // At once, though it may have to wait for the solver to start.
    showWorking();
    this.#queue = this.#queue.then(async () => {
      showWorking();
      try {
        await work();
      } catch (error) {
        showMessage(byId("list-message"), `${reason(error)} The list in use has not changed.`);
        if (!this.#dialog.open) this.#dialog.showModal();
      }
      await this.#draw();
      if (status.textContent === doing) status.textContent = "";
      this.#progress.hidden = true;
      byId("lists-button").classList.remove("working");
    });
  }

  /** @param {string} name */
  async #use(name) {
    await this.#client.open(await sourceOf(name, this.#client));
    this.#active = name;
    showMessage(byId("page-message"));
    this.onChange();
    // If the choice cannot be remembered, it still holds for this visit.
    await setActive(name).catch(() => {});
  }

  /** @param {File | undefined} file */
  #add(file) {
    if (!file) return;
    this.#file = file;
    const options = { encoding: inputById("list-encoding").value, keepAccents: inputById("list-accents").checked };
    this.#change(`Reading “${file.name}”…`, async () => {
      const { error, asset, ...report } = await readList(this.#client, file, options, (share) => {
        this.#progress.value = share;
      });
      if (error) throw new Error(error.message);
      this.#progress.removeAttribute("value");
      await storeList({ name: file.name, added: Date.now(), ...report }, asset).catch((cause) => {
        const isFull = cause?.name === "QuotaExceededError";
        throw new Error(`This browser’s storage is ${isFull ? "full" : "not available"}, so the list was not kept.`);
      });
      await this.#use(file.name);
      byId("list-status").textContent = `Now using “${file.name}”. ${report.summary}`;
    });
  }

  /** @param {string} name */
  #remove(name) {
    if (name === this.#file?.name) this.#file = undefined;
    this.#change(`Removing “${name}”…`, async () => {
      if (name === this.#active) await this.#use(BUILT_IN);
      await removeList(name);
    });
  }

  /** @param {string} name @param {string[]} notes */
  #row(name, notes) {
    const radio = element("input", { type: "radio", name: "list", checked: name === this.#active });
    radio.addEventListener("change", () => this.#change("Opening the list…", () => this.#use(name)));
    return element(
      "li",
      {},
      element("label", {}, radio, element("b", {}, name || "Built-in list")),
      name !== BUILT_IN && button("Remove", () => this.#remove(name), { "aria-label": `Remove ${name}` }),
      ...notes.map((note) => element("small", {}, note)),
    );
  }

  async #draw() {
    const { words = 0, unvalued = "" } = this.#client.info ?? {};
    byId("list-name").textContent = this.#active || "Built-in list";
    byId("list-count").textContent = counted(words, "word");
    const letters = [...unvalued];
    const shown = letters.slice(0, MOST_UNVALUED).join(" ") + (letters.length > MOST_UNVALUED ? " …" : "");
    byId("unvalued").textContent = unvalued && `These letters have no tile value and score 0: ${shown}`;
    const lists = await storedLists().catch(() => []);
    const choices = byId("list-choices");
    const hadFocus = choices.contains(document.activeElement);
    fill(
      choices,
      this.#row(BUILT_IN, ["Not an official tournament list."]),
      ...lists.map(({ name, summary, warnings }) => this.#row(name, [summary, ...warnings])),
    );
    if (hadFocus) /** @type {HTMLElement} */ (choices.querySelector(":checked"))?.focus();
  }
}
