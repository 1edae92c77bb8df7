import type { Opacity } from "../../../raster/alpha.ts";
import type { Surface } from "../../../raster/Surface.ts";

/** What a Graphics needs of an `Image`, which in its turn makes Graphics. */
export interface Picture {
  /** @internal */
  readonly surface: Surface;
  /** @internal */
  readonly opacity: Opacity;
  /** @internal */
  readonly name: string;
  getWidth(): number;
  getHeight(): number;
  isMutable(): boolean;
}
