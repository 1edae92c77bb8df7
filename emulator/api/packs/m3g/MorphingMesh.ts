import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalStateException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { internal } from "../../../kernel/internal.ts";
import { charge } from "../../../kernel/work.ts";
import { AnimationTrack } from "./AnimationTrack.ts";
import { checkArgument, fillIn, floatsFrom, indexIn, type Numbers, type Room } from "./arguments.ts";
import { type Geometry, geometryOf } from "./geometry.ts";
import { type Appearances, Mesh, type MeshState, type Submeshes, shape } from "./Mesh.ts";
import { withAlpha, withRgb } from "./maths/colors.ts";
import { clamp, mixed } from "./maths/vectors.ts";
import { type Animator, addFields, animator, type Object3D, references } from "./Object3D.ts";
import { DECODED, type VertexArray } from "./VertexArray.ts";
import { VERTEX_COLORS, type VertexBuffer } from "./VertexBuffer.ts";

export interface MorphingMeshState extends MeshState {
  targets: VertexBuffer[];
  weights: Float32Array;
}

export class MorphingMesh extends Mesh {
  /** @internal */
  declare readonly [internal]: MorphingMeshState;

  constructor(base: VertexBuffer, targets: readonly VertexBuffer[], submeshes: Submeshes, appearances: Appearances) {
    const buffers = Array.from(notNull(targets, "the array of targets"), (target) => notNull(target, "a morph target"));
    super(base, submeshes, appearances);
    checkArgument(buffers.length > 0, "a morphing mesh needs a target");
    addFields<MorphingMesh>(this, { targets: buffers, weights: new Float32Array(buffers.length) });
  }

  /** @internal */
  [references](): readonly (Object3D | null)[] {
    return [...super[references](), ...this[internal].targets];
  }

  /** @internal */
  [animator](property: number): Animator | undefined {
    const state = this[internal];
    switch (property) {
      case AnimationTrack.MORPH_WEIGHTS:
        return (weights) => state.weights.fill(0).set(weights.slice(0, state.weights.length));
      default:
        return super[animator](property);
    }
  }

  /** @internal */
  [shape](): Geometry {
    const { vertices, targets, weights } = this[internal];
    checkTargets(vertices, targets);
    const morphed = (base: VertexArray, slot: number) => {
      const arrays = targets.flatMap((target) => target[internal].arrays[slot] ?? []);
      return arrays.length > 0
        ? morphedValues(base, arrays, weights, slot === VERTEX_COLORS ? 0xff : -1)
        : DECODED.of(base);
    };
    const channels = [vertices, ...targets].map(({ [internal]: { defaultColor } }) =>
      [16, 8, 0, 24].map((shift) => ((defaultColor >> shift) & 0xff) / 255),
    );
    const color = mixed(channels, [weights.reduce((rest, weight) => rest - weight, 1), ...weights]);
    return geometryOf(vertices, morphed, withAlpha(withRgb(0, color), color[3]));
  }

  getMorphTarget(index: number): VertexBuffer {
    const { targets } = this[internal];
    return targets[indexIn(index, targets.length, "morph target")];
  }

  getMorphTargetCount(): number {
    return this[internal].targets.length;
  }

  setWeights(weights: Numbers): void {
    this[internal].weights = floatsFrom(weights, this[internal].weights.length);
  }

  getWeights(weights: Room): void {
    fillIn(weights, this[internal].weights);
  }
}

function areAlike(one: VertexArray | null, other: VertexArray | null): boolean {
  if (!one || !other) return one === other;
  const [a, b] = [one[internal], other[internal]];
  return (
    a.components === b.components && a.values.length === b.values.length && a.values.byteLength === b.values.byteLength
  );
}

function checkTargets(base: VertexBuffer, targets: readonly VertexBuffer[]): void {
  for (const [slot, model] of targets[0][internal].arrays.entries()) {
    const isInBase = !model || areAlike(model, base[internal].arrays[slot]);
    if (!isInBase || !targets.every((target) => areAlike(model, target[internal].arrays[slot]))) {
      throw new IllegalStateException("the arrays of a morph target differ from those of the base or another target");
    }
  }
}

/** `mask` is 0xff for colours, which are unsigned and whole. */
function morphedValues(
  base: VertexArray,
  targets: readonly VertexArray[],
  weights: Float32Array,
  mask: number,
): Float32Array {
  const from = base[internal].values;
  const sums = new Float32Array(from.length);
  for (let at = 0; at < from.length; at++) sums[at] = from[at] & mask;
  for (const [index, weight] of weights.entries()) {
    if (weight === 0) continue;
    const to = targets[index][internal].values;
    charge("blend", from.length);
    for (let at = 0; at < from.length; at++) sums[at] += weight * ((to[at] & mask) - (from[at] & mask));
  }
  return mask < 0 ? sums : sums.map((sum) => Math.round(clamp(sum, 0, mask)));
}

declare({
  host: MorphingMesh,
  java: `class javax.microedition.m3g.MorphingMesh extends Mesh @api(jsr184)
    new(VertexBuffer, VertexBuffer[], IndexBuffer, Appearance)
    new(VertexBuffer, VertexBuffer[], IndexBuffer[], Appearance[])
    VertexBuffer getMorphTarget(int)
    int getMorphTargetCount()
    void setWeights(float[])
    void getWeights(float[])`,
  saved: {
    version: 1,
    fields: { [internal]: { targets: "List<VertexBuffer>", weights: "Float32Array" } },
    check: ({ [internal]: { targets, weights } }) => targets.length > 0 && targets.length === weights.length,
  },
});
