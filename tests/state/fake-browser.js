// Runs the page's own markup and scripts under Node, in tabs that share a fake storage and each have a fake history.
//
// A load takes a fraction of a second, so a test can reload and restart hundreds of times. The solver is the real one.
// Only what needs a real browser is replaced: the worker, downloads, word lists, layout and the decoding of images.

import { readFileSync } from "node:fs";
import { SourceTextModule } from "node:vm";
import { JSDOM, VirtualConsole } from "jsdom";

const SITE = new URL("../../site/", import.meta.url);
const ORIGIN = "https://unjumble.test/";
/** How many turns of the event loop must pass with nothing pending, for the page to count as settled. */
const QUIET_TURNS = 4;

/** The source of the modules that stand in for the page's own, by path. `fakes` is a global of each tab. */
const STAND_INS = {
  "js/engine/client.js": `export class Client {
    manifest = Promise.resolve({});
    downloads = new Map();
    hasUsages = true;
    listId = "few words";
    info = fakes.info;
    ask = (_channel, request) => fakes.ask(request);
    gameNamed = (name) => name;
    game = (name) => this.info.games[name];
    valuesOf = (name) => this.info.tiles[name].values;
    cancel() {}
    prefetchSolver() {}
    async supply() {}
  }`,
  // Thinking ahead changes nothing that is stored, and would make each step take seconds.
  "js/features/board/simulation/simulation.js": `export class Simulation {
    state = null;
    constructor(_client, _channel, redraw) { this.update = this.show = redraw; }
    hide() {}
    refresh() {}
    resultFor() {}
  }`,
  "js/engine/list-in-use.js": "export class ListInUse { start = () => new Promise(() => {}); }",
  "js/ui/feature-files.js": `export async function loadStyles() {}
    export async function loadMarkup(_manifest, name) {
      return new DOMParser().parseFromString(fakes.sourceOf(name), "text/html").body.firstElementChild;
    }`,
  "js/ui/hold-still.js": "export function holdPageStill() {} export function letGo() {} export function goToTop() {}",
  // A test's image is the reading that it should give, as JSON.
  "js/features/board/screenshot/pixels.js": `export class ImageError extends Error {}
    export const opened = async (file) => ({ file, naturalWidth: 15, naturalHeight: 15 });
    export const drawn = ({ file }) => ({ file });
    export const cutOut = () => document.createElement("canvas");
    export const pixelsOf = async ({ file }) => ({ pixels: await file.text() });`,
};

const sources = new Map();

function sourceOf(path) {
  if (!sources.has(path)) sources.set(path, STAND_INS[path] ?? readFileSync(new URL(path, SITE), "utf8"));
  return sources.get(path);
}

/** A `Storage` over a Map. `onChange` hears of each change, and `isFull` says whether to refuse a write. */
function storageOver(items, { onChange = () => {}, isFull = () => false } = {}) {
  const methods = {
    getItem: (key) => items.get(key) ?? null,
    setItem(key, value) {
      if (isFull()) throw new DOMException("Full", "QuotaExceededError");
      if (items.get(key) !== value) onChange();
      items.set(key, value);
    },
    removeItem: (key) => items.delete(key) && onChange(),
  };
  return new Proxy(methods, {
    ownKeys: () => [...items.keys()],
    getOwnPropertyDescriptor: () => ({ enumerable: true, configurable: true }),
  });
}

export class FakeBrowser {
  /** What `localStorage` holds. */
  stored = new Map();
  isFull = false;
  tabs = new Set();
  /** The clock of every tab, in milliseconds since 1970. */
  now = Date.UTC(2027, 0, 1);
  #pending = 0;
  #errors = [];

  constructor(solver) {
    this.solver = solver;
  }

  async openTab(address = "") {
    const tab = new Tab(this, address);
    this.tabs.add(tab);
    await tab.reload();
    return tab;
  }

  /** Returns the promise, and `settle` waits for it. */
  track(promise) {
    this.#pending++;
    return promise.finally(() => this.#pending--);
  }

  fail(error) {
    this.#errors.push(error);
  }

  /** Waits until every tab has done all that it was going to, and throws the first error that any has met. */
  async settle() {
    for (let quiet = 0; quiet < QUIET_TURNS; quiet++) {
      await new Promise(setImmediate);
      const haveHeard = [...this.tabs].filter((tab) => tab.hearOtherTabs());
      if (this.#pending || haveHeard.length) quiet = -1;
    }
    if (this.#errors.length) throw this.#errors.shift();
  }

  close() {
    for (const tab of this.tabs) tab.close();
  }
}

class Tab {
  /** What `sessionStorage` holds. */
  session = new Map();
  /** A sleeping tab hears of no change to storage. */
  isAsleep = false;
  #browser;
  #dom;
  #entries;
  #place = 0;
  #hasNews = false;

  constructor(browser, address) {
    this.#browser = browser;
    this.#entries = [{ url: `${ORIGIN}#${address}`, state: null }];
  }

  get window() {
    return this.#dom.window;
  }

  get entry() {
    return this.#entries[this.#place];
  }

  close() {
    this.#dom?.window.close();
    this.#browser.tabs.delete(this);
  }

  async reload() {
    this.#dom?.window.close();
    const virtualConsole = new VirtualConsole().on("jsdomError", (error) => this.#browser.fail(error.detail ?? error));
    this.#dom = new JSDOM(sourceOf("index.html"), { url: this.entry.url, runScripts: "outside-only", virtualConsole });
    await this.#furnish();
    await this.#moduleLoader()("js/main.js");
    await this.#browser.settle();
  }

  /** Returns whether there was anything to hear. */
  hearOtherTabs() {
    if (!this.#hasNews || this.isAsleep) return false;
    this.#hasNews = false;
    this.window.dispatchEvent(new this.window.Event("storage"));
    return true;
  }

  /** Goes to an address within the open page, as a friend's link does. */
  async follow(address) {
    this.#push({ url: `${ORIGIN}#${address}`, state: null });
    await this.go(0);
  }

  /** Back, for -1, and Forward, for 1. At either end of the history it does nothing. */
  async go(steps) {
    if (!this.#entries[this.#place + steps]) return;
    this.#place += steps;
    this.#dom.reconfigure({ url: this.entry.url });
    this.window.dispatchEvent(new this.window.Event("popstate"));
    await this.#browser.settle();
  }

  /** The elements that match, less those in a part that is hidden. */
  all(selector) {
    return [...this.window.document.querySelectorAll(selector)].filter((one) => !one.closest("[hidden]"));
  }

  find(selector) {
    return this.all(selector)[0];
  }

  async press(control) {
    (typeof control === "string" ? this.find(control) : control).click();
    await this.#browser.settle();
  }

  async fill(selector, value) {
    const field = Object.assign(this.find(selector), { value });
    field.dispatchEvent(new this.window.Event("input", { bubbles: true }));
    await this.#browser.settle();
  }

  async pick(selector, file) {
    const picker = this.find(selector);
    Object.defineProperty(picker, "files", { value: [file], configurable: true });
    picker.dispatchEvent(new this.window.Event("change", { bubbles: true }));
    await this.#browser.track(file.text());
    await this.#browser.settle();
  }

  /** Presses a control, and returns the text of the file that it saves. */
  async download(selector) {
    let saved;
    this.window.URL.createObjectURL = (blob) => {
      saved = blob;
    };
    this.window.HTMLAnchorElement.prototype.click = () => {};
    await this.press(selector);
    delete this.window.HTMLAnchorElement.prototype.click;
    return saved.text();
  }

  #push(entry) {
    this.#entries.splice(++this.#place, Infinity, entry);
  }

  #history() {
    const entryOf = (state, url) => {
      this.#dom.reconfigure({ url });
      return { url, state: structuredClone(state) };
    };
    const history = {
      pushState: (state, _, url) => this.#push(entryOf(state, url)),
      replaceState: (state, _, url) => Object.assign(this.entry, entryOf(state, url)),
    };
    return Object.defineProperty(history, "state", { get: () => this.entry.state });
  }

  /** Gives the window what the page needs and jsdom lacks. */
  async #furnish() {
    const { window } = this;
    const browser = this.#browser;
    const tellOthers = () => {
      for (const tab of browser.tabs) tab.#hasNews ||= tab !== this;
    };
    const ask = async (request) => (request.op === "read" ? JSON.parse(request.pixels) : browser.solver.ask(request));
    const globals = {
      localStorage: storageOver(browser.stored, { onChange: tellOthers, isFull: () => browser.isFull }),
      sessionStorage: storageOver(this.session),
      history: this.#history(),
      fakes: { sourceOf, info: await ask({ op: "info" }), ask: (request) => browser.track(ask(request)) },
      fetch: () => new Promise(() => {}),
      matchMedia: () => ({ matches: false, addEventListener() {} }),
      scrollTo() {},
      TextDecoder,
      Blob,
    };
    for (const [name, value] of Object.entries(globals)) Object.defineProperty(window, name, { value });
    window.Date.now = () => browser.now++;
    Object.assign(window.Element.prototype, { scrollIntoView() {}, scrollBy() {} });
    window.HTMLCanvasElement.prototype.getContext = () => null;
  }

  /** Returns a function that loads and runs one of the page's modules, by its path, in this tab's window. */
  #moduleLoader() {
    const context = this.#dom.getInternalVMContext();
    const modules = new Map();
    const pathOf = (name, { identifier }) => new URL(name, ORIGIN + identifier).pathname.slice(1);
    const moduleAt = (path) => {
      const options = {
        context,
        identifier: path,
        initializeImportMeta: (meta) => Object.assign(meta, { url: ORIGIN + path }),
        importModuleDynamically: (name, importer) => load(pathOf(name, importer)),
      };
      if (!modules.has(path)) modules.set(path, new SourceTextModule(sourceOf(path), options));
      return modules.get(path);
    };
    const linkAndRun = async (path) => {
      const module = moduleAt(path);
      if (module.status === "unlinked") await module.link((name, importer) => moduleAt(pathOf(name, importer)));
      await module.evaluate();
      return module;
    };
    // One at a time, as Node cannot link two graphs that share a module at once.
    let queue = Promise.resolve();
    const load = (path) => {
      queue = queue.then(() => linkAndRun(path));
      queue.catch((error) => this.#browser.fail(error));
      return this.#browser.track(queue);
    };
    return load;
  }
}
