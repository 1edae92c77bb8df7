import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalStateException, IndexOutOfBoundsException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { internal } from "../../../kernel/internal.ts";
import { charge } from "../../../kernel/work.ts";
import { IDENTITY, product } from "../../../raster/mesh/matrices.ts";
import { checkArgument, fillIn, longEnough, type Room } from "./arguments.ts";
import { Cache } from "./Cache.ts";
import { adopt, Group } from "./Group.ts";
import type { Geometry } from "./geometry.ts";
import { MOST_BONES_PER_VERTEX, MOST_VERTICES } from "./limits.ts";
import { type Appearances, Mesh, type MeshState, type Submeshes, shape } from "./Mesh.ts";
import { forNormals, influencesOf, skinned } from "./maths/skinning.ts";
import { bonesInUse, lineOf, type Node, transformBetween } from "./Node.ts";
import { addFields } from "./Object3D.ts";
import { matrixOf, type Transform } from "./Transform.ts";
import type { VertexBuffer } from "./VertexBuffer.ts";

export interface SkinnedMeshState extends MeshState {
  bones: Node[];
  /** For each bone, the transformation to it from the mesh at rest. */
  rests: Float32Array[];
  /** For each bone, as `influencesOf` takes them. */
  spans: number[][];
}

/** A vertex takes as much virtual time as blending this many pixels. */
const VERTEX_PIXELS = 10;

export class SkinnedMesh extends Mesh {
  /** @internal */
  declare readonly [internal]: SkinnedMeshState;

  constructor(vertices: VertexBuffer, submeshes: Submeshes, appearances: Appearances, skeleton: Group) {
    notNull(skeleton, "the skeleton");
    super(vertices, submeshes, appearances);
    addFields<SkinnedMesh>(this, { bones: [], rests: [], spans: [] });
    adopt(this, skeleton);
  }

  /** @internal */
  [bonesInUse](): readonly Node[] {
    return this[internal].bones;
  }

  /** @internal */
  [shape](): Geometry {
    const atRest = super[shape]();
    const { bones, rests } = this[internal];
    const influences = INFLUENCES.of(this);
    if (influences.count > atRest.count) {
      throw new IllegalStateException(
        `a bone moves vertex ${influences.count - 1}, and there are only ${atRest.count}`,
      );
    }
    charge("blend", VERTEX_PIXELS * influences.count);
    const matrices = bones.map((bone, index) => product(transformBetween(bone, this) ?? IDENTITY, rests[index]));
    return {
      ...atRest,
      positions: skinned(atRest.positions, influences, matrices),
      normals: atRest.normals && skinned(atRest.normals, influences, matrices.map(forNormals)),
    };
  }

  getSkeleton(): Group {
    return this[internal].children[0] as Group;
  }

  addTransform(bone: Node, weight: number, firstVertex: number, numVertices: number): void {
    const { bones, rests, spans } = this[internal];
    const known = numberOf(this, bone);
    checkArgument(weight > 0 && numVertices > 0, `a bone cannot have a weight of ${weight} on ${numVertices} vertices`);
    if (firstVertex < 0 || firstVertex + numVertices > MOST_VERTICES) {
      throw new IndexOutOfBoundsException(`there cannot be ${numVertices} vertices from ${firstVertex}`);
    }
    const index = known < 0 ? bones.length : known;
    rests[index] = new Float32Array(transformBetween(this, bone) ?? IDENTITY);
    bones[index] = bone;
    spans[index] ??= [];
    spans[index].push(weight | 0, firstVertex | 0, numVertices | 0);
    charge("blend", numVertices);
    INFLUENCES.forget(this);
  }

  getBoneTransform(bone: Node, transform: Transform): void {
    matrixOf(transform).set(this[internal].rests[numberOf(this, bone)] ?? IDENTITY);
  }

  getBoneVertices(bone: Node, indices: Room | null, weights: Room | null): number {
    const index = numberOf(this, bone);
    const all = INFLUENCES.of(this);
    charge("blend", all.count);
    const places = [...all.bones.keys()].filter((place) => all.bones[place] === index && all.weights[place] > 0);
    if (indices && weights) {
      longEnough(weights, places.length);
      fillIn(
        indices,
        places.map((place) => Math.floor(place / MOST_BONES_PER_VERTEX)),
      );
      fillIn(
        weights,
        places.map((place) => all.weights[place]),
      );
    }
    return places.length;
  }
}

const INFLUENCES = new Cache((mesh: SkinnedMesh) => influencesOf(mesh[internal].spans));

/** -1 for a node of the skeleton that moves no vertex. */
function numberOf(mesh: SkinnedMesh, bone: Node): number {
  const { bones, children } = mesh[internal];
  checkArgument(lineOf(notNull(bone, "the bone")).includes(children[0]), "the bone is not in the skeleton");
  return bones.indexOf(bone);
}

declare({
  host: SkinnedMesh,
  java: `class javax.microedition.m3g.SkinnedMesh extends Mesh @api(jsr184)
    new(VertexBuffer, IndexBuffer, Appearance, Group)
    new(VertexBuffer, IndexBuffer[], Appearance[], Group)
    Group getSkeleton()
    void addTransform(Node, int, int, int)
    void getBoneTransform(Node, Transform)
    int getBoneVertices(Node, int[], float[])`,
  saved: {
    version: 1,
    fields: { [internal]: { bones: "List<Node>", rests: "List<Float32Array>", spans: "List<List<count>>" } },
    check: ({ [internal]: { bones, rests, spans, children } }) =>
      children.length === 1 &&
      children[0] instanceof Group &&
      rests.length === bones.length &&
      spans.length === bones.length &&
      rests.every(({ length }) => length === 16) &&
      spans.every((runs) => runs.length % 3 === 0 && runs.every((value, at) => at % 3 === 0 || value <= MOST_VERTICES)),
  },
});
