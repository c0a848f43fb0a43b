// Sends a screenshot to the solver to be read. This is loaded when the first one is given.

import { FileError } from "../../../storage/files.js";
import { fromScreenshot } from "../intake/incoming.js";
import { cutOut, drawn, ImageError, opened, pixelsOf } from "./pixels.js";

/**
 * @import { Ask, Client } from "../../../engine/client.js"
 * @import { Info, ReplyError } from "../../../engine/replies.js"
 * @import { Incoming } from "../intake/incoming.js"
 * @import { Reading } from "../replies.js"
 */

/**
 * The data files that are fetched while the image is decoded. The solver would ask for them itself, but would then be
 * sent the pixels again for each.
 */
const READER_FILES = ["solver-screenshot.zip", "glyphs.bin"];
/** An image that is this many times as high as it is wide has the shape of a phone's screen. */
const PHONE_SHAPE = 1.6;
/** A smaller copy has lost nothing that matters if the board takes up this share of its width. */
const FILLS_THE_WIDTH = 0.85;

/**
 * Returns the scales at which to send an image, in turn. A phone's screen is first scaled up or down to the width that is read
 * best, which is quicker and is enough if the board fills it. Otherwise it goes as large as the solver takes.
 * @param {HTMLImageElement} image @param {Info["limits"]} limits
 */
function scalesFor({ naturalWidth: width, naturalHeight: height }, limits) {
  const fitsArea = Math.sqrt(limits.reading_pixels / (width * height));
  const full = Math.min(1, fitsArea, limits.reading_side / Math.max(width, height));
  if (height < PHONE_SHAPE * width) return [full];
  const [bestWidth, mostHeight] = limits.image_sides;
  const best = Math.min(bestWidth / width, mostHeight / height);
  return best < full ? [best, full] : [best];
}

/**
 * Returns the solver's reply for an image, with the canvas that it was sent. There is no reply if a newer request has
 * taken its place.
 * @param {HTMLImageElement} image @param {Ask} ask @param {number[]} scales
 * @returns {Promise<{canvas: HTMLCanvasElement, reading?: Reading & {error?: ReplyError}}>}
 */
async function readAt(image, ask, [scale, ...larger]) {
  const canvas = drawn(image, scale);
  const reading = await ask({ op: "read", ...(await pixelsOf(canvas)) });
  const [left, , right] = reading?.board_box ?? [0, 0, 0];
  const isEnough = !reading || !larger.length || right - left >= FILLS_THE_WIDTH * canvas.width;
  if (isEnough) return { canvas, reading };
  const closer = await readAt(image, ask, larger);
  return closer.reading?.error && !reading.error ? { canvas, reading } : closer;
}

/**
 * Returns the position in an image, or why it was not read, or nothing if a newer request has taken its place.
 * @param {Client} client @param {Ask} ask @param {File} file @param {string} shownGame
 * @returns {Promise<{incoming: Incoming} | {refusal: string} | undefined>}
 */
export async function readScreenshot(client, ask, file, shownGame) {
  const info = await ask({ op: "info" });
  if (!info?.limits) return info && { refusal: info.error.message };
  try {
    const [image] = await Promise.all([opened(file, info.limits), ...READER_FILES.map((name) => client.supply(name))]);
    const { canvas, reading } = await readAt(image, ask, scalesFor(image, info.limits));
    if (!reading) return undefined;
    if (reading.error) return { refusal: reading.error.message };
    const { board_box: boardBox, rack_box: rackBox, turned = 0 } = reading;
    const picture = { board: cutOut(canvas, boardBox, turned), rack: rackBox && cutOut(canvas, rackBox, turned) };
    const incoming = fromScreenshot(reading, picture, shownGame, Object.hasOwn(info.games, reading.tiles ?? ""));
    return { incoming: reading.language ? { ...incoming, file } : incoming };
  } catch (error) {
    if (error instanceof ImageError || error instanceof FileError) return { refusal: error.message };
    throw error;
  }
}
