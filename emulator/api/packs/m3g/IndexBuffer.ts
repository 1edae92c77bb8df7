import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalStateException } from "../../../jvm/lang/exceptions.ts";
import { internal } from "../../../kernel/internal.ts";
import { charge } from "../../../kernel/work.ts";
import { fillIn, type Room } from "./arguments.ts";
import { Cache } from "./Cache.ts";
import { MOST_VERTICES } from "./limits.ts";
import { addFields, Object3D, type Object3DState } from "./Object3D.ts";

export interface IndexBufferState extends Object3DState {
  /** With none, they count up from `firstIndex`. */
  indices: Uint16Array | null;
  firstIndex: number;
  stripLengths: Int32Array;
}

export abstract class IndexBuffer extends Object3D {
  /** @internal */
  declare readonly [internal]: IndexBufferState;

  /** @internal */
  constructor(indices: Uint16Array | null, firstIndex: number, stripLengths: Int32Array) {
    super();
    addFields<IndexBuffer>(this, { indices, firstIndex, stripLengths });
  }

  getIndexCount(): number {
    return TRIANGLES.of(this).triangles.length;
  }

  getIndices(indices: Room): void {
    const { triangles } = TRIANGLES.of(this);
    fillIn(indices, triangles);
    charge("pixel", triangles.length);
  }
}

export const sumOf = (lengths: Int32Array) => lengths.reduce((sum, length) => sum + length, 0);

const TRIANGLES = new Cache(({ [internal]: { indices, firstIndex, stripLengths } }: IndexBuffer) => {
  const triangles = new Uint16Array(3 * (sumOf(stripLengths) - 2 * stripLengths.length));
  const vertexAt = (at: number) => (indices ? indices[at] : firstIndex + at);
  let [start, to] = [0, 0];
  for (const length of stripLengths) {
    for (let step = 0; step < length - 2; step++) {
      // Every other triangle of a strip winds the other way.
      const odd = step & 1;
      triangles[to++] = vertexAt(start + step + odd);
      triangles[to++] = vertexAt(start + step + 1 - odd);
      triangles[to++] = vertexAt(start + step + 2);
    }
    start += length;
  }
  return { triangles, highest: triangles.reduce((most, vertex) => Math.max(most, vertex), 0) };
});

/** Three vertices for each triangle, all of which must be among `vertexCount`. */
export function trianglesOf(buffer: IndexBuffer, vertexCount: number): Uint16Array {
  const { triangles, highest } = TRIANGLES.of(buffer);
  if (highest < vertexCount) return triangles;
  throw new IllegalStateException(`a triangle has vertex ${highest}, and there are only ${vertexCount}`);
}

declare({
  host: IndexBuffer,
  java: `abstract class javax.microedition.m3g.IndexBuffer extends Object3D @api(jsr184)
    int getIndexCount()
    void getIndices(int[])`,
  saved: {
    version: 1,
    fields: { [internal]: { indices: "Uint16Array|null", firstIndex: "0..65535", stripLengths: "Int32Array" } },
    check: ({ [internal]: { indices, stripLengths } }) =>
      stripLengths.every((length) => length >= 3) && sumOf(stripLengths) <= (indices?.length ?? MOST_VERTICES),
  },
});
