// Decodes an image, and gives the solver its pixels. Nothing of it is stored or sent.

import { element } from "../../../ui/dom.js";
import { inBase64 } from "../intake/base64.js";

/** @import { Info } from "../../../engine/replies.js" */

const RGB_BYTES = 3;
const RGBA_BYTES = 4;

/** An image that cannot be read. Its message is for the visitor. */
export class ImageError extends Error {}

/**
 * Returns a file as an image, whose size is then known though it is not yet decoded. It throws an ImageError if the
 * file is no image.
 * @param {Blob} file
 * @returns {Promise<HTMLImageElement>}
 */
function loaded(file) {
  const src = URL.createObjectURL(file);
  const damaged = new ImageError("That file is damaged, or is no image. Choose a PNG or JPEG screenshot.");
  /** @type {Promise<HTMLImageElement>} */
  const loading = new Promise((resolve, reject) => {
    const image = Object.assign(new Image(), { onload: () => resolve(image), onerror: () => reject(damaged), src });
  });
  return loading.finally(() => URL.revokeObjectURL(src));
}

/**
 * Returns an image on a canvas, at the size that the solver reads. It throws an ImageError if the file is too large, or
 * is no image.
 * @param {Blob} file
 * @param {Info["limits"]} limits
 * @returns {Promise<HTMLCanvasElement>}
 */
export async function decoded(file, limits) {
  const { image_bytes: maxBytes, image_pixels: maxPixels } = limits;
  const [shorter, longer] = limits.image_sides;
  const limit = `The limit is ${maxBytes / 1e6} MB and ${maxPixels / 1e6} million pixels`;
  const tooLarge = new ImageError(`That image is too large. ${limit}, so choose a screenshot.`);
  if (file.size > maxBytes) throw tooLarge;
  const image = await loaded(file);
  const { naturalWidth: width, naturalHeight: height } = image;
  if (width * height > maxPixels) throw tooLarge;
  const scale = Math.min(shorter / Math.min(width, height), longer / Math.max(width, height));
  const canvas = element("canvas", { width: Math.round(width * scale) || 1, height: Math.round(height * scale) || 1 });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/**
 * Returns the fields of a `read` request: a canvas's width, and its red, green and blue bytes in Base64.
 * @param {HTMLCanvasElement} canvas
 */
export async function pixelsOf(canvas) {
  const { width, height } = canvas;
  const { data } = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")).getImageData(0, 0, width, height);
  const opaque = new Uint8Array(width * height * RGB_BYTES);
  for (let from = 0, to = 0; from < data.length; from += RGBA_BYTES, to += RGB_BYTES) {
    opaque[to] = data[from];
    opaque[to + 1] = data[from + 1];
    opaque[to + 2] = data[from + 2];
  }
  return { width, pixels: await inBase64(new Blob([opaque])) };
}
