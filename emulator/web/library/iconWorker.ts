import { toBase64 } from "@exodus/bytes/base64.js";
import { encodePng } from "../../handset/pictures.ts";
import { decodeImage } from "../../raster/codecs/decodeImage.ts";
import { connect } from "../workers/connect.ts";

/** Every icon is read whenever the page opens. */
const LARGEST_ICON = 256;

const service = {
  /** Encoded afresh, since phones read formats and damaged files that browsers do not. */
  toPng(file: Uint8Array): string | null {
    const icon = decodeImage(file);
    return Math.max(icon.width, icon.height) <= LARGEST_ICON ? toBase64(encodePng(icon)) : null;
  },
};
export type IconService = typeof service;

connect(self, service);
