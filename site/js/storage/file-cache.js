// How a build's files are named, checked, fetched and kept. The page and the service worker must agree on all of it.
//
// A *build* is one version of all the site's files. Its *manifest* gives each file a *pin*: its hash and its size. The
// *runtime* is Pyodide, whose files may come from a CDN.
//
// Firefox has no module service workers before 147, so this has no imports or exports. The service worker runs it as a
// classic script, and the page as a module.

/**
 * @typedef {{integrity: string, size: number}} Pin
 * @typedef {{
 *   build: string,
 *   list_name?: string | null,
 *   files: Record<string, Pin>,
 *   lists?: Record<string, Pin>,
 *   runtime: {version: string, cdn: string | null, files: Record<string, Pin>},
 * }} Manifest
 */

/**
 * Returns the constants and the functions for the site that is at this address. Keep this name: a new sw.js may be
 * given the last build's copy of this file, from the browser's own cache.
 * @param {URL} root
 */
function keepingUnder(root) {
  /**
   * Returns the pin of one of the site's files or word lists, or of one of Pyodide's files.
   * @param {Manifest} manifest
   * @param {string} name
   */
  const pinOf = (manifest, name) => manifest.files[name] ?? manifest.lists?.[name] ?? manifest.runtime.files[name];

  /** Returns the hash of some bytes, as a pin writes it. @param {ArrayBuffer | Uint8Array<ArrayBuffer>} bytes */
  async function integrityOf(bytes) {
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    return `sha256-${btoa(String.fromCharCode(...digest))}`;
  }

  /**
   * Returns whether bytes have this hash.
   * @param {ArrayBuffer} bytes
   * @param {string} integrity
   */
  async function isIntact(bytes, integrity) {
    if (globalThis.isSecureContext) return (await integrityOf(bytes)) === integrity;
    // Over plain http, as when a phone opens a laptop's copy, there is no digest, but fetch still checks.
    const url = URL.createObjectURL(new Blob([bytes]));
    const response = await fetch(url, { integrity }).catch(() => undefined);
    URL.revokeObjectURL(url);
    return Boolean(response);
  }

  /** Returns a file's key in the cache, which is made of its hash and not its name. @param {Pin} pin */
  const keyOf = (pin) => new URL(`kept/${encodeURIComponent(pin.integrity)}`, root).href;

  /**
   * Returns a file's bytes from the cache, or nothing if they are missing or damaged.
   * @param {Cache | undefined} cache
   * @param {Pin} pin
   */
  async function keptCopy(cache, pin) {
    const reading = cache?.match(keyOf(pin)).then((response) => response?.arrayBuffer());
    const bytes = await reading?.catch(() => undefined);
    return bytes && (await isIntact(bytes, pin.integrity)) ? bytes : undefined;
  }

  /**
   * Returns a file's bytes from the first place that has them whole: the CDN for one of Pyodide's, and then the site.
   * @param {Manifest} manifest
   * @param {string} name
   * @param {(url: URL, cache: RequestCache) => Promise<ArrayBuffer>} download
   * @returns {Promise<{bytes?: ArrayBuffer, failures: any[]}>} for each place that failed, what it threw or "damaged"
   */
  async function downloadIntact(manifest, name, download) {
    const { cdn, files } = manifest.runtime;
    const isRuntimeFile = name in files;
    const siteUrl = new URL(isRuntimeFile ? `pyodide/${name}` : name, root);
    const urls = isRuntimeFile && cdn ? [new URL(name, cdn), siteUrl] : [siteUrl];
    const failures = [];
    for (const url of urls) {
      try {
        // The browser's own cache may hold the last build's copy.
        for (const cache of /** @type {const} */ (["default", "reload"])) {
          const bytes = await download(url, cache);
          if (await isIntact(bytes, pinOf(manifest, name).integrity)) return { bytes, failures };
        }
        failures.push("damaged");
      } catch (error) {
        failures.push(error);
      }
    }
    return { failures };
  }

  return {
    MANIFEST: "data/manifest.json",
    /** The files under here are not needed for the page to be ready offline. */
    ON_DEMAND: "data/definitions/",
    /**
     * Opens one of this site's caches. Its name has the site's path, as sites may share an origin.
     * @param {string} name
     */
    cacheCalled: (name) => caches.open(`unjumble ${name} ${root.pathname}`),
    /** Returns where `build_dict.py --compile` puts what it makes of a file. @param {string} name */
    compiledName: (name) => `data/compiled/${name.replace("data/", "")}`,
    pinOf,
    integrityOf,
    isIntact,
    keyOf,
    keptCopy,
    downloadIntact,
  };
}

// In a module, a function is not global of itself.
Object.assign(globalThis, { keepingUnder });
