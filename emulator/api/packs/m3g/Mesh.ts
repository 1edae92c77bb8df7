import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { internal } from "../../../kernel/internal.ts";
import type { Appearance } from "./Appearance.ts";
import { checkArgument, indexIn, longEnough } from "./arguments.ts";
import { type Geometry, geometryOf } from "./geometry.ts";
import type { IndexBuffer } from "./IndexBuffer.ts";
import { Node, type NodeState } from "./Node.ts";
import { addFields, type Object3D, references } from "./Object3D.ts";
import type { VertexBuffer } from "./VertexBuffer.ts";

export const shape = Symbol("shape");

export type Submeshes = IndexBuffer | readonly IndexBuffer[];
export type Appearances = Appearance | readonly (Appearance | null)[] | null;

export interface MeshState extends NodeState {
  vertices: VertexBuffer;
  submeshes: IndexBuffer[];
  appearances: (Appearance | null)[];
}

export class Mesh extends Node {
  /** @internal */
  declare readonly [internal]: MeshState;

  constructor(vertices: VertexBuffer, submeshes: Submeshes, appearances: Appearances) {
    super();
    const parts = [submeshes].flat().map((submesh) => notNull(submesh, "a submesh"));
    const looks = [appearances].flat();
    addFields<Mesh>(this, {
      vertices: notNull(vertices, "the vertex buffer"),
      submeshes: parts,
      appearances: parts.map((_, index) => looks[index] ?? null),
    });
    checkArgument(parts.length > 0, "a mesh needs a submesh");
    if (appearances) longEnough(looks, parts.length);
  }

  /** @internal */
  [references](): readonly (Object3D | null)[] {
    const { vertices, submeshes, appearances, children } = this[internal];
    return [vertices, ...submeshes.flatMap((submesh, index) => [submesh, appearances[index]]), ...children];
  }

  /** @internal Its vertices as they now are. */
  [shape](): Geometry {
    return geometryOf(this[internal].vertices);
  }

  setAppearance(index: number, appearance: Appearance | null): void {
    const { appearances } = this[internal];
    appearances[indexIn(index, appearances.length, "submesh")] = appearance ?? null;
  }

  getAppearance(index: number): Appearance | null {
    const { appearances } = this[internal];
    return appearances[indexIn(index, appearances.length, "submesh")];
  }

  getIndexBuffer(index: number): IndexBuffer {
    const { submeshes } = this[internal];
    return submeshes[indexIn(index, submeshes.length, "submesh")];
  }

  getVertexBuffer(): VertexBuffer {
    return this[internal].vertices;
  }

  getSubmeshCount(): number {
    return this[internal].submeshes.length;
  }
}

declare({
  host: Mesh,
  java: `class javax.microedition.m3g.Mesh extends Node @api(jsr184)
    new(VertexBuffer, IndexBuffer, Appearance)
    new(VertexBuffer, IndexBuffer[], Appearance[])
    void setAppearance(int, Appearance)
    Appearance getAppearance(int)
    IndexBuffer getIndexBuffer(int)
    VertexBuffer getVertexBuffer()
    int getSubmeshCount()`,
  saved: {
    version: 1,
    fields: {
      [internal]: { vertices: "VertexBuffer", submeshes: "List<IndexBuffer>", appearances: "List<Appearance|null>" },
    },
    check: ({ [internal]: { submeshes, appearances } }) => submeshes.length === appearances.length,
  },
});
