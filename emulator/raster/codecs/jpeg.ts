/// <reference path="./jpeg-js.d.ts" />

import decode from "jpeg-js/lib/decoder.js";
import { concatenate } from "../../kernel/bytes.ts";
import { MAX_PIXELS, Surface } from "../Surface.ts";
import { checkSize } from "./checkSize.ts";
import { ImageFormatError } from "./ImageFormatError.ts";

const START_OF_SCAN = 0xda;
const END_OF_IMAGE = Uint8Array.of(0xff, 0xd9);
/** A progressive file has about ten. Each is a pass over the whole image, and can be a few bytes long. */
const MAX_SCANS = 100;
const LIMITS = { maxResolutionInMP: MAX_PIXELS / 1e6, maxMemoryUsageInMB: 128 };

export function decodeJpeg(bytes: Uint8Array): Surface {
  let scans = 0;
  for (let at = 1; at < bytes.length; at++) if (bytes[at] === START_OF_SCAN && bytes[at - 1] === 0xff) scans++;
  if (scans === 0) throw new ImageFormatError("the JPEG has no pixels");
  if (scans > MAX_SCANS) throw new ImageFormatError(`the JPEG has more than ${MAX_SCANS} scans`);

  const { width, height, data } = decodeToRgb(bytes);
  checkSize("JPEG", width, height);
  const surface = new Surface(width, height);
  for (let at = 0; at < data.length; at += 3) {
    surface.pixels[at / 3] = 0xff000000 | (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
  }
  return surface;
}

function decodeToRgb(bytes: Uint8Array): ReturnType<typeof decode> {
  // Games trim the end marker from their files, and the decoder insists on it.
  const ended = concatenate([bytes, END_OF_IMAGE]);
  try {
    return decode(ended, { useTArray: true, formatAsRGBA: false, ...LIMITS });
  } catch (error) {
    // The decoder's other messages can be the JavaScript engine's, which differ between hosts.
    const isTooLarge = String(error).includes("limit exceeded");
    const fault = isTooLarge ? `too large: the limit is ${MAX_PIXELS} pixels` : "damaged, or of an unsupported kind";
    throw new ImageFormatError(`the JPEG is ${fault}`);
  }
}
