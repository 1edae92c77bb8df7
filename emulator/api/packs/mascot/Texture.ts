import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { Phone } from "../../midp/Phone.ts";
import { Bitmap } from "./engine/Bitmap.ts";
import { type FileSource, fileOf } from "./files.ts";

export class Texture {
  /** @internal Undefined once it is disposed of, and then what needs it is not drawn. */
  bitmap: Bitmap | undefined;

  constructor(
    source: FileSource,
    private readonly isForModel: boolean,
  ) {
    this.bitmap = new Bitmap(fileOf(source), !isForModel);
    // The renderer keeps four bytes for each pixel, where a phone keeps one.
    Phone.current().allocating(4 * this.bitmap.file.length);
  }

  /** @internal */
  static checked(texture: Texture, use: "a model" | "a sphere map"): Texture {
    if (notNull(texture, "the texture").isForModel === (use === "a model")) return texture;
    throw new IllegalArgumentException(`the texture was not made for ${use}`);
  }

  dispose(): void {
    this.bitmap = undefined;
  }
}

/** What Motorola's class has too. */
export const TEXTURE_MEMBERS = `new(byte[], boolean)
    new(String, boolean) throws IOException`;

declare({
  host: Texture,
  java: `class com.mascotcapsule.micro3d.v3.Texture @api(mascot-3d)
    ${TEXTURE_MEMBERS}
    void dispose()`,
  saved: { version: 1, fields: { bitmap: "MascotBitmap?", isForModel: "boolean" } },
});
