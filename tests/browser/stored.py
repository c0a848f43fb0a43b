"""What releases have stored in visitors' browsers."""

# Format 1, as a release stored it. Every later release must open it.
STORE_FORMAT_1 = """(asset) => new Promise((done) => {
    const names = ["lists", "assets", "settings"];
    const opening = indexedDB.open("unjumble", 1);
    opening.onupgradeneeded = () => {
        const [lists, assets, settings] = names.map((n) => opening.result.createObjectStore(n));
        const summary = "3 words read, 0 repeats merged, 0 lines skipped.";
        lists.put({ format: 1, name: "club.txt", added: 1, count: 3, summary, warnings: [] }, "club.txt");
        assets.put(asset, "club.txt");
        settings.put("club.txt", "active");
    };
    opening.onsuccess = () => done(opening.result.close());
})"""


def store_released_list(page, host, asset):
    page.goto(host.url + "data/licences.txt")
    page.evaluate(STORE_FORMAT_1, asset)


def stored(page):
    """The database's version, and all that it holds."""
    return page.evaluate("""() => new Promise((done) => {
        indexedDB.open("unjumble").onsuccess = ({ target: { result: database } }) => {
            const reading = database.transaction(["lists", "assets"]);
            const [lists, assets] = ["lists", "assets"].map((name) => reading.objectStore(name).getAll());
            reading.oncomplete = () => done([database.version, lists.result, assets.result]);
            database.close();
        };
    })""")
