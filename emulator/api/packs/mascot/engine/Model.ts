import { saveAs } from "../../../../kernel/forms.ts";
import { readMbac, type Shape } from "./mbac.ts";

/** An MBAC file, read. It never changes. */
export class Model {
  readonly shape: Shape;

  constructor(readonly file: Uint8Array) {
    this.shape = readMbac(file);
  }

  /** What it takes beyond its file. */
  get unpackedBytes(): number {
    return Object.values(this.shape).reduce((sum, part) => sum + (part?.byteLength ?? 0), 0);
  }
}

saveAs("MascotModel", Model, {
  version: 1,
  fields: { file: "Uint8Array" },
  derived: ({ file }) => ({ shape: readMbac(file) }),
});
