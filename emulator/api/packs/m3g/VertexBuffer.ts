import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { internal } from "../../../kernel/internal.ts";
import { MOST_LAYERS } from "../../../raster/mesh/layout.ts";
import { AnimationTrack } from "./AnimationTrack.ts";
import { checkArgument, fillIn, floatsFrom, indexIn, type Numbers, type Room } from "./arguments.ts";
import { withAlpha, withRgb } from "./maths/colors.ts";
import { type Animator, addFields, animator, Object3D, type Object3DState, references } from "./Object3D.ts";
import { type VertexArray, vertexCountOf } from "./VertexArray.ts";

// Where each array is among a buffer's. Those of the texture units come last.
export const POSITIONS = 0;
export const NORMALS = 1;
export const VERTEX_COLORS = 2;
export const COORDINATES = 3;
const SLOTS = COORDINATES + MOST_LAYERS;

export interface VertexBufferState extends Object3DState {
  arrays: (VertexArray | null)[];
  /** For each array, a scale and three biases. One is replaced and never changed, since it is a cache's key. */
  scalings: Float32Array[];
  defaultColor: number;
}

export class VertexBuffer extends Object3D {
  /** @internal */
  declare readonly [internal]: VertexBufferState;

  constructor() {
    super();
    addFields<VertexBuffer>(this, {
      arrays: new Array(SLOTS).fill(null),
      scalings: Array.from({ length: SLOTS }, () => scalingOf(1, null, 0)),
      defaultColor: -1,
    });
  }

  /** @internal */
  [references](): readonly (Object3D | null)[] {
    return this[internal].arrays;
  }

  /** @internal */
  [animator](property: number): Animator | undefined {
    const state = this[internal];
    switch (property) {
      case AnimationTrack.ALPHA:
        return ([alpha]) => {
          state.defaultColor = withAlpha(state.defaultColor, alpha);
        };
      case AnimationTrack.COLOR:
        return (rgb) => {
          state.defaultColor = withRgb(state.defaultColor, rgb);
        };
      default:
        return super[animator](property);
    }
  }

  getVertexCount(): number {
    return countIn(this[internal].arrays);
  }

  setPositions(positions: VertexArray | null, scale: number, bias: Numbers | null): void {
    putArray(this, POSITIONS, positions, scale, bias);
  }

  setTexCoords(index: number, texCoords: VertexArray | null, scale: number, bias: Numbers | null): void {
    putArray(this, COORDINATES + indexIn(index, MOST_LAYERS, "texture unit"), texCoords, scale, bias);
  }

  setNormals(normals: VertexArray | null): void {
    putArray(this, NORMALS, normals);
  }

  setColors(colors: VertexArray | null): void {
    putArray(this, VERTEX_COLORS, colors);
  }

  getPositions(scaleBias: Room | null): VertexArray | null {
    if (scaleBias) fillIn(scaleBias, this[internal].scalings[POSITIONS]);
    return this[internal].arrays[POSITIONS];
  }

  getTexCoords(index: number, scaleBias: Room | null): VertexArray | null {
    const slot = COORDINATES + indexIn(index, MOST_LAYERS, "texture unit");
    const array = this[internal].arrays[slot];
    if (array && scaleBias)
      fillIn(scaleBias, this[internal].scalings[slot].subarray(0, 1 + array[internal].components));
    return array;
  }

  getNormals(): VertexArray | null {
    return this[internal].arrays[NORMALS];
  }

  getColors(): VertexArray | null {
    return this[internal].arrays[VERTEX_COLORS];
  }

  setDefaultColor(defaultColor: number): void {
    this[internal].defaultColor = defaultColor | 0;
  }

  getDefaultColor(): number {
    return this[internal].defaultColor;
  }
}

function countIn(arrays: readonly (VertexArray | null)[]): number {
  const array = arrays.find(Boolean);
  return array ? vertexCountOf(array) : 0;
}

function suitsSlot({ [internal]: { components, values } }: VertexArray, slot: number): boolean {
  if (slot === VERTEX_COLORS) return components >= 3 && values.BYTES_PER_ELEMENT === 1;
  return components === 3 || (slot >= COORDINATES && components === 2);
}

function scalingOf(scale: number, bias: Numbers | null, components: number): Float32Array {
  const scaling = Float32Array.of(scale, 0, 0, 0);
  if (bias) scaling.set(floatsFrom(bias, components), 1);
  return scaling;
}

function putArray(
  buffer: VertexBuffer,
  slot: number,
  array: VertexArray | null,
  scale = 1,
  bias: Numbers | null = null,
): void {
  const { arrays, scalings } = buffer[internal];
  if (array) {
    const others = countIn(arrays.with(slot, null));
    checkArgument(suitsSlot(array, slot), "the vertex array has the wrong number or size of components");
    checkArgument(
      others === 0 || others === vertexCountOf(array),
      `the buffer's other arrays have ${others} vertices, not ${vertexCountOf(array)}`,
    );
    scalings[slot] = scalingOf(scale, bias, array[internal].components);
  }
  arrays[slot] = array ?? null;
}

declare({
  host: VertexBuffer,
  java: `class javax.microedition.m3g.VertexBuffer extends Object3D @api(jsr184)
    new()
    int getVertexCount()
    void setPositions(VertexArray, float, float[])
    void setTexCoords(int, VertexArray, float, float[])
    void setNormals(VertexArray)
    void setColors(VertexArray)
    VertexArray getPositions(float[])
    VertexArray getTexCoords(int, float[])
    VertexArray getNormals()
    VertexArray getColors()
    void setDefaultColor(int)
    int getDefaultColor()`,
  saved: {
    version: 1,
    fields: { [internal]: { arrays: "List<VertexArray|null>", scalings: "List<Float32Array>", defaultColor: "int" } },
    check: ({ [internal]: { arrays, scalings } }) =>
      arrays.length === SLOTS &&
      scalings.length === SLOTS &&
      scalings.every(({ length }) => length === 4) &&
      arrays.every((array, slot) => !array || (suitsSlot(array, slot) && vertexCountOf(array) === countIn(arrays))),
  },
});
