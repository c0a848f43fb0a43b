// The dialog in which the visitor chooses, adds and removes word lists. This file does each event's work, one piece at
// a time. state.js has the state and defines its terms, and drawing.js draws it.

import { listAsText, readList } from "../../engine/list-reader.js";
import { noteLanguageLeft } from "../../storage/first-language.js";
import * as storage from "../../storage/lists.js";
import { BUILT_IN } from "../../storage/lists.js";
import { requestPersistence, watchPersistence } from "../../storage/persistence.js";
import { byId, fieldValue, inputById } from "../../ui/dom.js";
import { showNotice } from "../../ui/messages.js";
import { saveAs } from "../../ui/save-file.js";
import { drawLists, READING_FIELDS } from "./drawing.js";
import { hasGeneralList, NOT_THE_GAMES_OWN, storeGeneralList } from "./general-lists.js";
import { offerDefinitions } from "./offline-definitions.js";
import * as lists from "./state.js";

/**
 * @import { Shell } from "../../ui/view.js"
 * @import { Manifest } from "../../storage/files.js"
 * @import { Import, ListsState, Outcome, Removal } from "./state.js"
 * @import { ListInfo, Reading, StoredList } from "../../storage/lists.js"
 */

const UNCHANGED = "The list in use has not changed.";

export default class WordLists {
  element = /** @type {HTMLDialogElement} */ (byId("lists"));
  #client;
  #wordList;
  #askToOpen;
  #state = lists.START;
  /** The file that was stored last. If it is read again with other options, it replaces itself. @type {unknown} */
  #storedFile;
  /** The removed lists' words, which nothing else has any more. @type {Map<ListInfo, StoredList>} */
  #removedLists = new Map();
  /** Changes are made one at a time. @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** The language whose button was pressed last, unless a list has been chosen since. */
  #wantedLanguage = "";
  /** How many of the visitor's changes have yet to finish. */
  #queued = 0;

  /** @param {Shell} shell */
  constructor({ client, wordList, openDialog }) {
    this.#client = client;
    this.#wordList = wordList;
    this.#askToOpen = () => openDialog("lists");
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
    this.#noteListInUse();
    this.#queue = wordList.started.then(() => this.#noteListInUse());
    this.#queue.then(() => this.#noteLanguagesOnSite()).catch(() => {});
    // Another tab may have changed the list in use before this was loaded.
    this.#followStorage();
  }

  /** Shows the dialog, and chooses the general list of any language that it is given. @param {{language: string}} [wish] */
  open(wish) {
    if (!this.element.open) this.element.showModal();
    // Another tab may have changed them.
    this.#followStorage();
    if (wish) this.#chooseLanguage(wish.language);
  }

  /** Closes the dialog, and gives up any file that waits for an answer. */
  close() {
    this.element.close();
    this.#set(lists.closed(this.#state));
  }

  /** The history keeps nothing of this dialog. */
  saved() {}

  /** Shows the list that is in use, which a link may have borrowed. */
  refresh() {
    this.#noteListInUse();
  }

  /** Says that the page can be used offline, and offers to keep the definitions too. @param {Manifest} manifest */
  showOffline(manifest) {
    byId("offline-ready").hidden = false;
    offerDefinitions(manifest);
  }

  /** Takes the files that have been dropped on the page. @param {File[]} files */
  takeFiles(files) {
    this.#pick(files);
  }

  /** Shows which list is in use, unless the visitor has already chosen another. */
  #noteListInUse() {
    const { name } = this.#wordList;
    this.#set({ inUse: name, chosen: this.#queued ? this.#state.chosen : name });
  }

  /** Shows the languages that the site has general lists for. */
  async #noteLanguagesOnSite() {
    const manifest = await this.#client.manifest;
    const codes = Object.keys(this.#client.info?.languages ?? {});
    this.#set({ onSite: codes.filter((code) => hasGeneralList(manifest, code)) });
  }

  /** Changes the state, and draws it. @param {Partial<ListsState>} changes */
  #set(changes) {
    this.#state = { ...this.#state, ...changes };
    drawLists(this.#state, this.#wordList.siteName, this.#client.info, {
      choose: (name) => this.#choose(name),
      chooseLanguage: (language) => this.#chooseLanguage(language),
      remove: (info) => this.#remove(info),
      save: (info) => this.#save(info),
      putBack: (removal) => this.#putBack(removal),
      settleClash: (answer) => this.#settleClash(answer),
      answerOffer: (answer) => this.#answerOffer(answer),
    });
  }

  /** Shows the lists that storage has now. */
  async #readStored() {
    const stored = await storage.storedLists().catch(() => this.#state.stored);
    // With a change still to come, storage is behind what the dialog shows.
    if (!this.#queued) this.#set({ stored });
  }

  /** Catches up with whatever another tab has done to the stored lists. */
  #followStorage() {
    // The rows need not wait for the solver to start.
    this.#readStored();
    // If storage does not answer, or the other list does not open, the one in use still works.
    this.#queue = this.#queue.then(() => this.#followListInUse()).catch(() => {});
  }

  /** If another tab has replaced or removed the list in use, opens the new or the built-in one, and says so. */
  async #followListInUse() {
    const name = this.#state.inUse;
    if (name === BUILT_IN) return;
    const info = (await storage.storedLists()).find((other) => other.name === name);
    // A list's id is the time when it was added.
    if (info && String(info.added) === this.#client.listId) return;
    const inUse = info ? name : BUILT_IN;
    await this.#wordList.change(inUse);
    this.#set({ inUse, chosen: this.#queued ? this.#state.chosen : inUse, report: "" });
    const change = info
      ? "replaced outside this tab, and the new list"
      : "removed outside this tab, so the built-in list";
    showNotice(byId("page-message"), `“${name}” was ${change} is in use.`);
  }

  /**
   * Does some work after all that is queued, with `doing` as the status. If it throws, the dialog shows why.
   * @param {string} doing @param {() => Promise<void>} work
   */
  #enqueue(doing, work) {
    this.#queued++;
    // At once, though it may have to wait for the solver to start.
    this.#set({ doing, progress: null, report: "", error: "" });
    this.#queue = this.#queue.then(async () => {
      this.#set({ doing, progress: null });
      await work().catch((error) => this.#set({ error: `${error.message} ${UNCHANGED}` }));
      // Before any more waiting, or a dialog that was closed on reading the message would open again.
      const needsVisitor = this.#state.error || this.#state.clash || this.#state.offer;
      if (needsVisitor && !this.element.open) this.#askToOpen();
      // The dialog was closed while it worked, so the file's own options are old news by the next time.
      if (!needsVisitor && !this.element.open) this.#set({ ended: null, raised: [] });
      const stored = await storage.storedLists().catch(() => this.#state.stored);
      this.#queued--;
      if (!this.#queued) this.#set({ stored, doing: "", chosen: this.#state.inUse });
    });
  }

  /** Has the solver open a list, and remembers it for the next visit. @param {string} name */
  async #use(name) {
    const left = this.#wordList.ownLanguage;
    await this.#wordList.change(name);
    if (left && left !== this.#wordList.ownLanguage) noteLanguageLeft(left);
    this.#set({ inUse: name });
    showNotice(byId("page-message"));
    // If the choice cannot be remembered, it still holds for this visit.
    await storage.setActive(name).catch(() => {});
  }

  /** Marks a list as chosen, and opens it unless another is chosen before its turn comes. @param {string} name */
  #choose(name) {
    this.#wantedLanguage = "";
    this.#set(lists.chosen(this.#state, name));
    this.#enqueue("Opening the list…", async () => {
      const isInUse = name === this.#state.inUse && !this.#wordList.isBorrowed;
      if (name === this.#state.chosen && !isInUse) await this.#use(name);
    });
  }

  /** Fetches a language's general list if need be, and opens it unless another is chosen first. @param {string} language */
  #chooseLanguage(language) {
    if (this.#queued && language === this.#wantedLanguage) return;
    this.#wantedLanguage = language;
    this.#enqueue(`Fetching the ${this.#client.info?.languages[language]} list…`, async () => {
      if (language !== this.#wantedLanguage) return;
      const name = await storeGeneralList(this.#client, language, (progress) => this.#set({ progress }));
      if (language !== this.#wantedLanguage) return;
      this.#set({ doing: "Opening the list…", progress: null });
      if (name !== this.#state.inUse || this.#wordList.isBorrowed) await this.#use(name);
      this.#set({ report: `Now using “${name}”. ${NOT_THE_GAMES_OWN}` });
    });
  }

  /** Starts to import a file. Several at once are refused. @param {File[]} files */
  #pick(files) {
    if (files.length > 1) {
      this.#set({ report: "", error: `That is ${files.length} files, so none was read. Add them one at a time.` });
    } else if (files.length) {
      this.#set(lists.filePicked(this.#state, files[0]));
      this.#import();
    }
  }

  /** Changes the reading options, and reads again any file that they are for. @param {Partial<Reading>} options */
  #setReading(options) {
    this.#set(lists.readingSet(this.#state, options));
    if (this.#state.importing && !this.#state.needsEncoding) this.#import();
  }

  /** Acts on the answer to the suggestion that the file is in another language. @param {"take" | "decline" | "cancel"} answer */
  #answerOffer(answer) {
    const { offer } = this.#state;
    if (!offer) return;
    if (answer === "take") this.#setReading({ language: offer.language, keepAccents: false });
    else if (answer === "cancel") this.#set(lists.cancelled(this.#state));
    else this.#storeAsAnswered(offer.list, (importing) => this.#storeAndUse(importing, offer.list, false));
  }

  /** Acts on the answer to a clash of names. @param {"replace" | "keep both" | "cancel"} answer */
  #settleClash(answer) {
    const list = this.#state.clash;
    if (!list) return;
    if (answer === "cancel") this.#set(lists.cancelled(this.#state));
    else if (answer === "replace") this.#storeAsAnswered(list, (importing) => this.#storeAndUse(importing, list, true));
    else
      this.#storeAsAnswered(list, async (importing) => this.#storeAndUse(importing, await this.#renamed(list), false));
  }

  /**
   * Goes on to store a list, now that the visitor has answered the question about it.
   * @param {StoredList} list @param {(importing: Import) => Promise<Outcome>} work
   */
  #storeAsAnswered(list, work) {
    this.#set(lists.storing(this.#state));
    this.#enqueueStep(`Storing “${list.info.name}”…`, work);
  }

  /**
   * Queues a step of the import that is under way. It is passed over if another file or other options have come since.
   * @param {string} doing @param {(importing: Import) => Promise<Outcome>} work
   */
  #enqueueStep(doing, work) {
    const importing = /** @type {Import} */ (this.#state.importing);
    this.#enqueue(doing, async () => {
      let outcome = {};
      try {
        if (importing === this.#state.importing) outcome = await work(importing);
      } finally {
        this.#set(lists.stepEnded(this.#state, importing, outcome));
      }
    });
  }

  /** Reads the file that is under way, and stores it unless there is something to ask first. */
  #import() {
    this.#enqueueStep(`Reading “${this.#state.importing?.file.name}”…`, async (importing) => {
      const file = /** @type {File} */ (importing.file);
      const read = await readList(this.#client, file, importing.reading, (progress) => this.#set({ progress }));
      if (importing !== this.#state.importing) return {};
      const { error, asset, notes, likely, reading, raised, ...details } = read;
      // A file that seems to have no words may have nothing but phrases.
      const raisedByError = { encoding: error?.code === "wrong_encoding", keepPhrases: error?.code === "no_words" };
      this.#set(lists.optionsRaised(this.#state, raised ?? raisedByError));
      this.#set({ progress: null, error: error ? `${error.message} ${UNCHANGED}` : "" });
      if (error) return { needsEncoding: error.code === "wrong_encoding" };
      const warnings = [...details.warnings, ...notes];
      const list = { info: { name: file.name, added: Date.now(), ...details, warnings, ...reading }, asset };
      // A file that is being read again has been asked about already.
      if (likely && file !== this.#storedFile) return { offer: { list, language: likely, notes } };
      this.#set(lists.storing(this.#state));
      return this.#storeAndUse(importing, list, false);
    });
  }

  /**
   * Stores a list and puts it in use, or returns the clash if its name is taken.
   * @param {Import} importing @param {StoredList} list @param {boolean} mayReplace @returns {Promise<Outcome>}
   */
  async #storeAndUse({ file }, list, mayReplace) {
    const { name, summary } = list.info;
    if (!(await storage.storeList(list, mayReplace || file === this.#storedFile))) return { clash: list };
    // Read again with other options, a file replaces itself. A renamed copy must not, as the name is another list's.
    this.#storedFile = name === file.name ? file : undefined;
    requestPersistence();
    await this.#use(name);
    this.#set({ report: `Now using “${name}”. ${summary}` });
    return { isStored: true };
  }

  /** Returns the list under a name that no stored one has. @param {StoredList} list @returns {Promise<StoredList>} */
  async #renamed({ info, asset }) {
    const taken = (await storage.storedLists()).map(({ name }) => name);
    return { info: { ...info, name: storage.freeName(info.name, taken) }, asset };
  }

  /** Downloads a stored list as a text file. @param {ListInfo} info */
  #save({ name }) {
    // A double tap would save it twice.
    if (this.#state.doing === `Saving “${name}”…`) return;
    this.#enqueue(`Saving “${name}”…`, async () => {
      const list = await storage.storedList(name);
      if (!list) throw new Error(`“${name}” is no longer in this browser’s storage.`);
      saveAs(name.replace(/(\.\w+)?$/, ".txt"), await listAsText(this.#client, list.asset), "text/plain");
    });
  }

  /** Takes a list out of storage, and keeps it in memory for Undo. @param {ListInfo} info */
  #remove(info) {
    this.#set(lists.removed(this.#state, info));
    this.#enqueue(`Removing “${info.name}”…`, async () => {
      const taken = await storage.takeList(info).catch((error) => {
        this.#set(lists.putBack(this.#state, info));
        throw error;
      });
      if (taken) this.#removedLists.set(info, taken);
      if (this.#state.inUse === info.name) await this.#use(BUILT_IN);
    });
  }

  /** Stores a removed list again, and puts it back in use if it was. @param {Removal} removal */
  #putBack({ info, wasInUse }) {
    this.#set(lists.putBack(this.#state, info));
    this.#enqueue(`Putting “${info.name}” back…`, async () => {
      const removed = this.#removedLists.get(info);
      if (!removed) return;
      const list = await this.#renamed(removed);
      await storage.storeList(list, false).catch((error) => {
        this.#set(lists.removed(this.#state, info));
        throw error;
      });
      this.#removedLists.delete(info);
      if (wasInUse) await this.#use(list.info.name);
    });
  }
}
