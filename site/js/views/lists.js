// Choosing, adding and removing word lists: each event's work. lists-dialog.js draws.

import { byId, fieldValue, inputById } from "../dom.js";
import { WordListError } from "../engine/client.js";
import { listAsText, readList } from "../engine/list-reader.js";
import { sourceOf } from "../engine/word-source.js";
import * as lists from "../state/lists.js";
import { TooNewError } from "../storage/database.js";
import * as storage from "../storage/lists.js";
import { BUILT_IN } from "../storage/lists.js";
import { requestPersistence, watchPersistence } from "../storage/persistence.js";
import { saveAs } from "./download.js";
import { drawLists, READING_FIELDS } from "./lists-dialog.js";
import { showMessage } from "./messages.js";

/**
 * @import { Client } from "../engine/client.js"
 * @import { Import, ListsState, Outcome, Removal } from "../state/lists.js"
 * @import { ListInfo, Reading, StoredList } from "../storage/lists.js"
 */

const UNCHANGED = "The list in use has not changed.";

export class WordLists {
  element = /** @type {HTMLDialogElement} */ (byId("lists"));
  #client;
  #askToOpen;
  #state = lists.START;
  /** What the site calls its own list. @type {string | undefined} */
  #siteName;
  /** Which list of its name is in use, as another tab may replace it. */
  #sourceId = "";
  /** The file that was stored last. If it is read again with other options, it replaces itself. @type {unknown} */
  #storedFile;
  /** The removed lists' words, which nothing else has any more. @type {Map<ListInfo, StoredList>} */
  #bin = new Map();
  /** Changes are made one at a time. @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #queued = 0;
  /** Called when another list has been opened. */
  onChange = () => {};
  /** Offered a dropped file first, and says whether it was no word list. @type {(file: File) => boolean} */
  takeOtherFile = () => false;

  /** @param {Client} client @param {() => void} askToOpen */
  constructor(client, askToOpen) {
    this.#client = client;
    this.#askToOpen = askToOpen;
    byId("lists-button").addEventListener("click", askToOpen);
    const picker = inputById("list-file");
    picker.addEventListener("change", () => {
      this.#pick([...(picker.files ?? [])]);
      // Or choosing the same file again, after mending it, would be no change.
      picker.value = "";
    });
    for (const [option, id] of Object.entries(READING_FIELDS)) {
      byId(id).addEventListener("change", () => this.#setReading({ [option]: fieldValue(inputById(id)) }));
    }
    storage.watchLists(() => this.#followStorage());
    watchPersistence((isPersistent) => this.#set({ isPersistent }));
    addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
    addEventListener("drop", (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      if (this.takeOtherFile(event.dataTransfer.files[0])) return;
      askToOpen();
      this.#pick([...event.dataTransfer.files]);
    });
  }

  open() {
    if (!this.element.open) this.element.showModal();
    // Another tab may have changed them.
    this.#followStorage();
  }

  close() {
    this.element.close();
    this.#set(lists.closed(this.#state));
  }

  saved() {}

  /**
   * Opens the list that was last in use, or the built-in one if that fails.
   * @param {(loaded: number, total: number) => void} onProgress
   */
  start(onProgress) {
    const started = this.#openLast(onProgress);
    this.#queue = started.catch(() => {});
    return started;
  }

  /** @param {(loaded: number, total: number) => void} onProgress */
  async #openLast(onProgress) {
    let name = (await storage.activeName().catch((error) => this.#sayIfTooNew(error))) ?? BUILT_IN;
    this.#siteName = (await this.#client.manifest).list_name ?? undefined;
    if (!this.#queued) this.#set({ chosen: name });
    try {
      await this.#openList(name, onProgress);
    } catch (error) {
      if (name === BUILT_IN || !(error instanceof WordListError)) throw error;
      const advice = "To use it, add its file again.";
      const message = `“${name}” did not open, so the built-in list is in use. ${error.message} ${advice}`;
      name = BUILT_IN;
      await this.#openList(name, onProgress);
      showMessage(byId("page-message"), message);
    }
    this.#set({ inUse: name, chosen: this.#queued ? this.#state.chosen : name });
  }

  /** @param {string} name @param {(loaded: number, total: number) => void} [onProgress] */
  async #openList(name, onProgress) {
    const source = await sourceOf(name, this.#client);
    await this.#client.open(source, onProgress);
    this.#sourceId = source.id;
  }

  /** Other trouble with storage is mentioned only to those who try to use it. @param {Error} error */
  #sayIfTooNew(error) {
    if (error instanceof TooNewError)
      showMessage(byId("page-message"), `${error.message} The built-in list is in use.`);
    return undefined;
  }

  /** @param {Partial<ListsState>} changes */
  #set(changes) {
    this.#state = { ...this.#state, ...changes };
    drawLists(this.#state, this.#siteName, this.#client.info, {
      choose: (name) => this.#choose(name),
      remove: (info) => this.#remove(info),
      save: (info) => this.#save(info),
      putBack: (removal) => this.#putBack(removal),
      settle: (answer) => this.#settleClash(answer),
      answerOffer: (answer) => this.#answerOffer(answer),
    });
  }

  async #readStored() {
    const stored = await storage.storedLists().catch(() => this.#state.stored);
    // With a change still to come, storage is behind what the dialog shows.
    if (!this.#queued) this.#set({ stored });
  }

  #followStorage() {
    // The rows need not wait for the solver to start.
    this.#readStored();
    // If storage does not answer, or the other list does not open, the one in use still works.
    this.#queue = this.#queue.then(() => this.#followListInUse()).catch(() => {});
  }

  async #followListInUse() {
    const name = this.#state.inUse;
    if (name === BUILT_IN) return;
    const info = (await storage.storedLists()).find((other) => other.name === name);
    if (info && String(info.added) === this.#sourceId) return;
    const inUse = info ? name : BUILT_IN;
    await this.#openList(inUse);
    this.#set({ inUse, chosen: this.#queued ? this.#state.chosen : inUse, said: "" });
    const change = info
      ? "replaced outside this tab, and the new list"
      : "removed outside this tab, so the built-in list";
    showMessage(byId("page-message"), `“${name}” was ${change} is in use.`);
    this.onChange();
  }

  /** @param {string} doing @param {() => Promise<void>} work */
  #enqueue(doing, work) {
    this.#queued++;
    // At once, though it may have to wait for the solver to start.
    this.#set({ doing, progress: null, said: "", error: "" });
    this.#queue = this.#queue.then(async () => {
      this.#set({ doing, progress: null });
      await work().catch((error) => this.#set({ error: `${error.message} ${UNCHANGED}` }));
      // Before any more waiting, or a dialog that was closed on reading the message would open again.
      if ((this.#state.error || this.#state.clash || this.#state.offer) && !this.element.open) this.#askToOpen();
      const stored = await storage.storedLists().catch(() => this.#state.stored);
      if (!--this.#queued) this.#set({ stored, doing: "", chosen: this.#state.inUse });
    });
  }

  /** @param {string} name */
  async #use(name) {
    await this.#openList(name);
    this.#set({ inUse: name });
    showMessage(byId("page-message"));
    this.onChange();
    // If the choice cannot be remembered, it still holds for this visit.
    await storage.setActive(name).catch(() => {});
  }

  /** @param {string} name */
  #choose(name) {
    this.#set(lists.chosen(this.#state, name));
    this.#enqueue("Opening the list…", async () => {
      if (name === this.#state.chosen && name !== this.#state.inUse) await this.#use(name);
    });
  }

  /** @param {File[]} files */
  #pick(files) {
    if (files.length > 1) {
      this.#set({ said: "", error: `That is ${files.length} files, so none was read. Add them one at a time.` });
    } else if (files.length) {
      this.#set(lists.filePicked(this.#state, files[0]));
      this.#import();
    }
  }

  /** @param {Partial<Reading>} options */
  #setReading(options) {
    this.#set(lists.readingSet(this.#state, options));
    if (this.#state.importing && !this.#state.needsEncoding) this.#import();
  }

  /** @param {"take" | "decline" | "cancel"} answer */
  #answerOffer(answer) {
    const { offer } = this.#state;
    if (!offer) return;
    if (answer === "take") this.#setReading({ language: offer.language, keepAccents: false });
    else if (answer === "cancel") this.#set(lists.cancelled(this.#state));
    else this.#storeAsAnswered(offer.list, (asked) => this.#keep(asked, offer.list, false));
  }

  /** @param {"replace" | "keep both" | "cancel"} answer */
  #settleClash(answer) {
    const list = this.#state.clash;
    if (!list) return;
    if (answer === "cancel") this.#set(lists.cancelled(this.#state));
    else if (answer === "replace") this.#storeAsAnswered(list, (asked) => this.#keep(asked, list, true));
    else this.#storeAsAnswered(list, async (asked) => this.#keep(asked, await this.#renamed(list), false));
  }

  /** @param {StoredList} list @param {(asked: Import) => Promise<Outcome>} work */
  #storeAsAnswered(list, work) {
    this.#set(lists.storing(this.#state));
    this.#enqueueStep(`Storing “${list.info.name}”…`, work);
  }

  /**
   * A step of the import that is under way. It is passed over if another file or other options have come since.
   * @param {string} doing @param {(asked: Import) => Promise<Outcome>} work
   */
  #enqueueStep(doing, work) {
    const asked = /** @type {Import} */ (this.#state.importing);
    this.#enqueue(doing, async () => {
      let outcome = {};
      try {
        if (asked === this.#state.importing) outcome = await work(asked);
      } finally {
        this.#set(lists.stepEnded(this.#state, asked, outcome));
      }
    });
  }

  #import() {
    this.#enqueueStep(`Reading “${this.#state.importing?.file.name}”…`, async (asked) => {
      const file = /** @type {File} */ (asked.file);
      const read = await readList(this.#client, file, asked.reading, (progress) => this.#set({ progress }));
      if (asked !== this.#state.importing) return {};
      const { error, asset, notes, likely, reading, ...report } = read;
      this.#set({ progress: null, error: error ? `${error.message} ${UNCHANGED}` : "" });
      if (error) return { needsEncoding: error.code === "wrong_encoding" };
      const warnings = [...report.warnings, ...notes];
      const list = { info: { name: file.name, added: Date.now(), ...report, warnings, ...reading }, asset };
      if (likely) return { offer: { list, language: likely, notes } };
      this.#set(lists.storing(this.#state));
      return this.#keep(asked, list, false);
    });
  }

  /** @param {Import} asked @param {StoredList} list @param {boolean} mayReplace @returns {Promise<Outcome>} */
  async #keep({ file }, list, mayReplace) {
    const { name, summary } = list.info;
    if (!(await storage.storeList(list, mayReplace || file === this.#storedFile))) return { clash: list };
    // Under another name it was kept beside a list that it must not replace.
    this.#storedFile = name === file.name ? file : undefined;
    requestPersistence();
    await this.#use(name);
    this.#set({ said: `Now using “${name}”. ${summary}` });
    return { isStored: true };
  }

  /** The list under a name that no stored one has. @param {StoredList} list @returns {Promise<StoredList>} */
  async #renamed({ info, asset }) {
    const taken = (await storage.storedLists()).map(({ name }) => name);
    return { info: { ...info, name: lists.freeName(info.name, taken) }, asset };
  }

  /** @param {ListInfo} info */
  #save({ name }) {
    // A double tap would save it twice.
    if (this.#state.doing === `Saving “${name}”…`) return;
    this.#enqueue(`Saving “${name}”…`, async () => {
      const list = await storage.storedList(name);
      if (!list) throw new Error(`“${name}” is no longer in this browser’s storage.`);
      saveAs(name.replace(/(\.\w+)?$/, ".txt"), await listAsText(this.#client, list.asset), "text/plain");
    });
  }

  /** @param {ListInfo} info */
  #remove(info) {
    this.#set(lists.removed(this.#state, info));
    this.#enqueue(`Removing “${info.name}”…`, async () => {
      const taken = await storage.takeList(info).catch((error) => {
        this.#set(lists.putBack(this.#state, info));
        throw error;
      });
      if (taken) this.#bin.set(info, taken);
      if (this.#state.inUse === info.name) await this.#use(BUILT_IN);
    });
  }

  /** @param {Removal} removal */
  #putBack({ info, wasInUse }) {
    this.#set(lists.putBack(this.#state, info));
    this.#enqueue(`Putting “${info.name}” back…`, async () => {
      const binned = this.#bin.get(info);
      if (!binned) return;
      const list = await this.#renamed(binned);
      await storage.storeList(list, false).catch((error) => {
        this.#set(lists.removed(this.#state, info));
        throw error;
      });
      this.#bin.delete(info);
      if (wasInUse) await this.#use(list.info.name);
    });
  }
}
