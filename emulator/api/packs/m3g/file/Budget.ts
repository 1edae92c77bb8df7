import { IOException } from "../../../cldc/io/exceptions.ts";

/** What one call of `Loader.load` may take, with all the files that it refers to. */
const LIMITS = {
  "bytes, packed and unpacked": 2 ** 24,
  objects: 2 ** 16,
  "tracks, parameters and bone references": 2 ** 16,
  files: 256,
  pixels: 2 ** 23,
  "weighted vertices": 2 ** 20,
};

export class Budget {
  private readonly left = { ...LIMITS };

  spend(kind: keyof typeof LIMITS, amount: number): void {
    this.left[kind] -= amount;
    if (this.left[kind] < 0) throw new IOException(`it is over the limit of ${LIMITS[kind]} ${kind}`);
  }
}
