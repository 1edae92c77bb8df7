import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import type { ByteArray } from "../../cldc/io/InputStream.ts";
import { indexIn, requireM3g } from "./arguments.ts";
import { Load } from "./file/Load.ts";
import { hashtableOf } from "./javaTables.ts";
import type { Object3D } from "./Object3D.ts";

export class Loader {
  private constructor() {}

  /** The objects that no other in the file refers to. An object's user parameters are a `Map<number, Int8Array>`. */
  static load(name: string): Object3D[];
  static load(data: ByteArray, offset: number): Object3D[];
  static load(source: string | ByteArray, offset = 0): Object3D[] {
    requireM3g("Loader");
    return loadWith(new Load((parameters) => parameters), source, offset);
  }
}

function loadWith(load: Load, source: string | ByteArray, offset = 0): Object3D[] {
  if (typeof source === "string") return load.resource(source);
  const start = indexIn(offset, notNull(source, "the source").length, "byte");
  return load.file(new Uint8Array(source.buffer, source.byteOffset + start, source.length - start), "the bytes");
}

const loadForJava = (source: string | ByteArray, offset?: number) => loadWith(new Load(hashtableOf), source, offset);

declare({
  host: Loader,
  java: `class javax.microedition.m3g.Loader @api(jsr184)`,
  natives: {
    "static Object3D[] load(String) throws IOException": loadForJava,
    "static Object3D[] load(byte[], int) throws IOException": loadForJava,
  },
});
