import { RuntimeException } from "../../../../jvm/lang/exceptions.ts";
import { opacityOf } from "../../../../raster/alpha.ts";
import { decodeImage } from "../../../../raster/codecs/decodeImage.ts";
import { ImageFormatError } from "../../../../raster/codecs/ImageFormatError.ts";
import type { Surface } from "../../../../raster/Surface.ts";
import { IOException } from "../../../cldc/io/exceptions.ts";
import { Phone } from "../../../midp/Phone.ts";
import { findResource } from "../../../midp/resources.ts";
import { constantIn } from "../arguments.ts";
import { Image2D } from "../Image2D.ts";
import type { Object3D } from "../Object3D.ts";
import { Budget } from "./Budget.ts";
import { ObjectFields, type Reading } from "./ObjectFields.ts";
import {
  readAppearance,
  readBackground,
  readCompositingMode,
  readController,
  readFog,
  readImage,
  readMaterial,
  readPolygonMode,
  readSequence,
  readStrips,
  readTexture,
  readTrack,
  readVertexArray,
  readVertexBuffer,
} from "./readComponents.ts";
import {
  readCamera,
  readGroup,
  readLight,
  readMesh,
  readMorphingMesh,
  readSkinnedMesh,
  readSprite,
  readWorld,
} from "./readNodes.ts";
import { chunksIn, isM3gFile } from "./sections.ts";

/** By object type, from 1. */
const READERS: readonly ((data: ObjectFields) => Object3D)[] = [
  ...[readController, readTrack, readAppearance, readBackground, readCamera, readCompositingMode, readFog],
  ...[readPolygonMode, readGroup, readImage, readStrips, readLight, readMaterial, readMesh, readMorphingMesh],
  ...[readSkinnedMesh, readTexture, readSprite, readSequence, readVertexArray, readVertexBuffer, readWorld],
];
const EXTERNAL_REFERENCE = 0xff;

/** One call of `Loader.load`, with the files that it leads to. */
export class Load {
  private readonly budget = new Budget();
  /** The resources that are being read, each of which refers to the next. */
  private readonly open = new Set<Uint8Array>();

  constructor(private readonly tableOf: Reading["tableOf"]) {}

  /** `folder` is where a relative name starts, with a slash at each end. */
  resource(name: string, folder = "/"): Object3D[] {
    if (/^[a-z][a-z\d+.-]+:/i.test(name))
      throw new IOException(`only resources of the suite can be loaded, not "${name}"`);
    const path = resolved(name, folder);
    const phone = Phone.current();
    const bytes = findResource(phone, path);
    if (!bytes) throw new IOException(`there is no resource "${path}"`);
    if (this.open.has(bytes)) throw new IOException(`the external references of "${path}" lead back to it`);
    this.open.add(bytes);
    const roots = this.file(bytes, `"${path}"`, path.replace(/[^/]*$/, ""));
    this.open.delete(bytes);
    return roots;
  }

  file(bytes: Uint8Array, title: string, folder = "/"): Object3D[] {
    return explained(`cannot load ${title}`, () => {
      this.budget.spend("files", 1);
      return isM3gFile(bytes) ? this.scene(bytes, folder) : [this.image(bytes)];
    });
  }

  private scene(bytes: Uint8Array, folder: string): Object3D[] {
    const { budget, tableOf } = this;
    const reading: Reading = { objects: [null, null], roots: new Set(), heights: new Map(), budget, tableOf };
    for (const { type, data } of chunksIn(bytes, budget)) {
      const object = explained(`object ${reading.objects.length}`, () => {
        const fields = new ObjectFields(data, reading);
        if (type === EXTERNAL_REFERENCE) return this.resource(fields.text(), folder)[0];
        const read = READERS[constantIn(type, 1, READERS.length, "type of object") - 1];
        fields.object3D();
        return fields.finish(read(fields));
      });
      reading.objects.push(object);
      reading.roots.add(object);
    }
    return [...reading.roots];
  }

  private image(bytes: Uint8Array): Image2D {
    const surface = decodeImage(bytes);
    this.budget.spend("pixels", surface.pixels.length);
    return new Image2D(formatOf(bytes, surface), surface);
  }
}

function resolved(name: string, folder: string): string {
  const steps: string[] = [];
  for (const step of (/^[\\/]/.test(name) ? name : folder + name).split(/[\\/]/)) {
    if (step === "..") steps.pop();
    else if (step !== "." && step !== "") steps.push(step);
  }
  return `/${steps.join("/")}`;
}

/** Whatever the API would refuse is an error in the file. */
function explained<Result>(context: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    const isInFile =
      error instanceof IOException || error instanceof RuntimeException || error instanceof ImageFormatError;
    throw isInFile ? new IOException(`${context}: ${error.message}`) : error;
  }
}

const PNG_COLOR_TYPE_AT = 25;
const [HAS_COLOR, HAS_ALPHA] = [2, 4];

/** A PNG says what it holds. Any other image is in colour. */
function formatOf(bytes: Uint8Array, surface: Surface): number {
  if (bytes[0] !== 0x89) return opacityOf(surface) === "opaque" ? Image2D.RGB : Image2D.RGBA;
  const type = bytes[PNG_COLOR_TYPE_AT];
  const isClear = type & HAS_ALPHA || hasTransparencyChunk(bytes);
  if (type & HAS_COLOR) return isClear ? Image2D.RGBA : Image2D.RGB;
  return isClear ? Image2D.LUMINANCE_ALPHA : Image2D.LUMINANCE;
}

function hasTransparencyChunk(png: Uint8Array): boolean {
  const view = new DataView(png.buffer, png.byteOffset, png.byteLength);
  for (let at = 8; at + 8 <= png.length; at += 12 + view.getUint32(at)) {
    const name = String.fromCharCode(...png.subarray(at + 4, at + 8));
    if (name === "tRNS" || name === "IEND") return name === "tRNS";
  }
  return false;
}
