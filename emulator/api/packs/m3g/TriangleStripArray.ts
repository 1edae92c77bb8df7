import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IndexOutOfBoundsException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { charge } from "../../../kernel/work.ts";
import { checkArgument, indexIn, longEnough, type Numbers, reserve } from "./arguments.ts";
import { IndexBuffer, sumOf } from "./IndexBuffer.ts";
import { MOST_VERTICES } from "./limits.ts";

export class TriangleStripArray extends IndexBuffer {
  /** Takes the indices, or else the first of a run of them. */
  constructor(indices: Numbers | number, stripLengths: Numbers) {
    notNull(indices, "the array of indices");
    const lengths = Int32Array.from(notNull(stripLengths, "the array of lengths"));
    checkArgument(
      lengths.length > 0 && lengths.every((length) => length >= 3),
      "there must be strips, each of three vertices or more",
    );
    const total = sumOf(lengths);
    const isImplicit = typeof indices === "number";
    if (isImplicit && (indices < 0 || indices + total > MOST_VERTICES)) {
      throw new IndexOutOfBoundsException(`there cannot be ${total} vertices from ${indices}`);
    }
    super(isImplicit ? null : listed(indices, total), isImplicit ? indices | 0 : 0, lengths);
  }
}

function listed(indices: Numbers, total: number): Uint16Array {
  longEnough(indices, total);
  reserve(2 * total);
  charge("pixel", total);
  return new Uint16Array(total).map((_, at) => indexIn(indices[at], MOST_VERTICES + 1, "vertex"));
}

declare({
  host: TriangleStripArray,
  java: `class javax.microedition.m3g.TriangleStripArray extends IndexBuffer @api(jsr184)
    new(int, int[])
    new(int[], int[])`,
});
