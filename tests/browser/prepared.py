"""Lends a new browser what a real visit prepared, so that it starts as a returning visitor does."""

import base64

from tests.browser.harness import SUB_PATH

CACHE = f"unjumble prepared {SUB_PATH}"
READ = """async (name) => {
    const cache = await caches.open(name);
    return Promise.all((await cache.keys()).map(async (key) => {
        const response = await cache.match(key);
        const content = new Uint8Array(await response.arrayBuffer()).toBase64();
        return { name: key.url.split("/prepared/")[1], headers: [...response.headers], content };
    }));
}"""
WRITE = """async ([name, entries]) => {
    const cache = await caches.open(name);
    for (const { name, headers } of entries) {
        const bytes = await (await fetch(`../lent/${name}`)).arrayBuffer();
        await cache.put(`../prepared/${name}`, new Response(bytes, { headers }));
    }
}"""


def copy_prepared(page):
    """The page's prepared files: each one's name, headers and content."""
    return [entry | {"content": base64.b64decode(entry["content"])} for entry in page.evaluate(READ, CACHE)]


def lend_prepared(page, host, prepared):
    host.extras = {f"lent/{entry['name']}": entry["content"] for entry in prepared}
    page.goto(host.url + "icons/icon.svg")
    entries = [{"name": entry["name"], "headers": entry["headers"]} for entry in prepared]
    page.evaluate(WRITE, [CACHE, entries])
    host.requests.clear()
