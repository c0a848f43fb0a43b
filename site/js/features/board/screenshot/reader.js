// Has the solver read a screenshot. This is loaded when the first one is given.

import { FileError } from "../../../storage/files.js";
import { fromScreenshot } from "../intake/incoming.js";
import { decoded, ImageError, pixelsOf } from "./pixels.js";

/**
 * @import { Client } from "../../../engine/client.js"
 * @import { Ask } from "../../../engine/client.js"
 * @import { Incoming } from "../intake/incoming.js"
 */

/**
 * The data files that are fetched while the image is decoded. The solver would ask for them itself, but would then be
 * sent the pixels again for each.
 */
const READER_FILES = ["solver-screenshot.zip", "glyphs.bin"];

/**
 * Returns the position in an image, or why it was not read, or nothing if a newer request has taken its place.
 * @param {Client} client @param {Ask} ask @param {File} file @param {string} shownGame
 * @returns {Promise<{incoming: Incoming} | {refusal: string} | undefined>}
 */
export async function readScreenshot(client, ask, file, shownGame) {
  const info = await ask({ op: "info" });
  if (!info?.limits) return info && { refusal: info.error.message };
  try {
    const [canvas] = await Promise.all([
      decoded(file, info.limits),
      ...READER_FILES.map((name) => client.supply(name)),
    ]);
    const reading = await ask({ op: "read", ...(await pixelsOf(canvas)) });
    if (!reading || reading.error) return reading && { refusal: reading.error.message };
    return { incoming: fromScreenshot(reading, canvas, shownGame, Object.hasOwn(info.games, reading.tiles ?? "")) };
  } catch (error) {
    if (error instanceof ImageError || error instanceof FileError) return { refusal: error.message };
    throw error;
  }
}
