// Copying.

/**
 * Call it straight from the click, even if the text is yet to come: Safari allows no later copying.
 * @param {string | Promise<string>} text
 * @returns {Promise<boolean>} whether it worked
 */
export async function copy(text) {
  const blob = Promise.resolve(text).then((ready) => new Blob([ready], { type: "text/plain" }));
  try {
    await Promise.all([blob, navigator.clipboard?.write([new ClipboardItem({ "text/plain": blob })])]);
    return Boolean(navigator.clipboard);
  } catch {
    return false;
  }
}
