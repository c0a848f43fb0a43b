// Decodes an image, gives the solver its pixels, and cuts out what the solver found. Nothing of it is stored or sent.

import { element } from "../../../ui/dom.js";
import { inBase64 } from "../intake/base64.js";

/** @import { Info } from "../../../engine/replies.js" */

const RGB_BYTES = 3;
const RGBA_BYTES = 4;
/** How a HEIC file begins, after its first four bytes. */
const HEIC = /^ftyp(hei[cxms]|hev[cx]|m[is]f1)/;
const HEIC_HEADER = [4, 12];

/** An image that cannot be read. Its message is for the visitor. */
export class ImageError extends Error {}

/** @param {HTMLCanvasElement} canvas */
const contextOf = (canvas) =>
  /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));

/** Returns why the browser could not decode a file. @param {Blob} file */
async function whyUndecoded(file) {
  const header = await file
    .slice(...HEIC_HEADER)
    .text()
    .catch(() => "");
  if (HEIC.test(header)) return "That is a HEIC image, which this browser cannot open. Save it as a PNG or a JPEG.";
  return "That file is damaged, or is no image. Choose a PNG or JPEG screenshot.";
}

/**
 * Returns a file as an image. It throws an ImageError if the file is too large, or is no image that this browser opens.
 * @param {Blob} file
 * @param {Info["limits"]} limits
 * @returns {Promise<HTMLImageElement>}
 */
export async function opened(file, { image_bytes: maxBytes, image_pixels: maxPixels }) {
  const limit = `The limit is ${maxBytes / 1e6} MB and ${maxPixels / 1e6} million pixels`;
  const tooLarge = new ImageError(`That image is too large. ${limit}, so choose a screenshot.`);
  if (file.size > maxBytes) throw tooLarge;
  const image = new Image();
  // Once it has loaded its size is known, though it is not yet decoded.
  const hasLoaded = await new Promise((resolve) => {
    Object.assign(image, {
      onload: () => resolve(true),
      onerror: () => resolve(false),
      src: URL.createObjectURL(file),
    });
  });
  URL.revokeObjectURL(image.src);
  if (!hasLoaded) throw new ImageError(await whyUndecoded(file));
  if (image.naturalWidth * image.naturalHeight > maxPixels) throw tooLarge;
  return image;
}

/** Returns an image on a canvas, scaled by so much. @param {HTMLImageElement} image @param {number} scale */
export function drawn(image, scale) {
  const [width, height] = [image.naturalWidth, image.naturalHeight].map((side) => Math.floor(side * scale) || 1);
  const canvas = element("canvas", { width, height });
  const context = contextOf(canvas);
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, width, height);
  return canvas;
}

/** Returns whether a canvas gives back what was drawn on it. Against fingerprinting, some browsers give noise or white. */
function canReadCanvas() {
  const colour = [40, 120, 200];
  const context = contextOf(element("canvas", { width: 4, height: 4 }));
  context.fillStyle = `rgb(${colour.join(" ")})`;
  context.fillRect(0, 0, 4, 4);
  try {
    const { data } = context.getImageData(0, 0, 4, 4);
    // Others change only the lowest bits, which does no harm.
    return colour.every((level, channel) => Math.abs(data[channel] - level) < 8);
  } catch {
    return false;
  }
}

/**
 * Returns the fields of a `read` request: a canvas's width, and its red, green and blue bytes in Base64. It throws an
 * ImageError if the browser will not let them be read.
 * @param {HTMLCanvasElement} canvas
 */
export async function pixelsOf(canvas) {
  if (!canReadCanvas()) {
    throw new ImageError(
      "This browser’s protection against fingerprinting stops the page from reading pictures. Allow canvas access for this site, and try again.",
    );
  }
  const { width, height } = canvas;
  const { data } = contextOf(canvas).getImageData(0, 0, width, height);
  const opaque = new Uint8Array(width * height * RGB_BYTES);
  for (let from = 0, to = 0; from < data.length; from += RGBA_BYTES, to += RGB_BYTES) {
    opaque[to] = data[from];
    opaque[to + 1] = data[from + 1];
    opaque[to + 2] = data[from + 2];
  }
  return { width, pixels: await inBase64(new Blob([opaque])) };
}

/**
 * Returns a part of a canvas, once that has been turned clockwise about its centre.
 * @param {HTMLCanvasElement} whole
 * @param {number[]} box the part's left, top, right and bottom
 * @param {number} degrees
 */
export function cutOut(whole, [left, top, right, bottom], degrees) {
  const part = element("canvas", { width: right - left, height: bottom - top });
  const context = contextOf(part);
  context.translate(whole.width / 2 - left, whole.height / 2 - top);
  context.rotate((degrees * Math.PI) / 180);
  context.drawImage(whole, -whole.width / 2, -whole.height / 2);
  return part;
}
