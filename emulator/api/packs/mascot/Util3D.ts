import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { cosine, sine } from "./engine/fixed.ts";

/** The specification says that a sine is scaled by 1024, but the phones scale it by 4096 like all else. */
export class Util3D {
  /** To the nearest. The argument is unsigned, so that a sum of squares may overflow into its sign. */
  static sqrt(square: number): number {
    return Math.min(Math.round(Math.sqrt(square >>> 0)), 0xffff);
  }

  static sin(angle: number): number {
    return sine(angle);
  }

  static cos(angle: number): number {
    return cosine(angle);
  }
}

declare({
  host: Util3D,
  java: `class com.mascotcapsule.micro3d.v3.Util3D @api(mascot-3d) @pure
    static int sqrt(int)
    static int sin(int)
    static int cos(int)`,
});
