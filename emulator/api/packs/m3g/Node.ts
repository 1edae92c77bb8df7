import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalStateException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { internal } from "../../../kernel/internal.ts";
import { charge } from "../../../kernel/work.ts";
import type { Matrix } from "../../../raster/mesh/Look.ts";
import { IDENTITY, product } from "../../../raster/mesh/matrices.ts";
import { AnimationTrack } from "./AnimationTrack.ts";
import { checkArgument, constantIn, floatIn } from "./arguments.ts";
import { composed, conjugate, turnOnto } from "./maths/quaternions.ts";
import { inverse, movedDirection, movedPoint, rotation } from "./maths/transforms.ts";
import { clamp, difference, lengthOf, unit } from "./maths/vectors.ts";
import { type Animator, addFields, animator, family, type Object3D, references, VISIT_PIXELS } from "./Object3D.ts";
import { matrixOf, type Transform } from "./Transform.ts";
import { compositeOf, Transformable, type TransformableState } from "./Transformable.ts";

export const bonesInUse = Symbol("bones in use");

export interface NodeState extends TransformableState {
  parent: Node | null;
  children: Node[];
  isRendered: boolean;
  isPickable: boolean;
  alphaFactor: number;
  scope: number;
  zTarget: number;
  yTarget: number;
  zReference: Node | null;
  yReference: Node | null;
}

const BOTTOM_ROW = [0, 0, 0, 1];
/** An exporter's matrices may miss that row by their rounding. */
const ROUNDING = 1e-4;

export abstract class Node extends Transformable {
  static readonly NONE = 144;
  static readonly ORIGIN = 145;
  static readonly X_AXIS = 146;
  static readonly Y_AXIS = 147;
  static readonly Z_AXIS = 148;

  /** @internal */
  declare readonly [internal]: NodeState;

  constructor() {
    super();
    addFields<Node>(this, {
      parent: null,
      children: [],
      isRendered: true,
      isPickable: true,
      alphaFactor: 1,
      scope: -1,
      zTarget: Node.NONE,
      yTarget: Node.NONE,
      zReference: null,
      yReference: null,
    });
  }

  /** @internal */
  [references](): readonly (Object3D | null)[] {
    return this[internal].children;
  }

  /** @internal */
  [family](): Node[] {
    const nodes: Node[] = [this];
    for (const node of nodes) for (const child of node[internal].children) nodes.push(child);
    return nodes;
  }

  /** @internal The descendants that may not be taken from under it. */
  [bonesInUse](): readonly Node[] {
    return [];
  }

  /** @internal */
  [animator](property: number): Animator | undefined {
    const state = this[internal];
    switch (property) {
      case AnimationTrack.ALPHA:
        return ([alpha]) => {
          state.alphaFactor = clamp(alpha, 0, 1);
        };
      case AnimationTrack.PICKABILITY:
        return ([level]) => {
          state.isPickable = level >= 0.5;
        };
      case AnimationTrack.VISIBILITY:
        return ([level]) => {
          state.isRendered = level >= 0.5;
        };
      default:
        return super[animator](property);
    }
  }

  setTransform(transform: Transform | null): void {
    const bottom = transform ? [...matrixOf(transform).subarray(12)] : BOTTOM_ROW;
    checkArgument(
      lengthOf(difference(bottom, BOTTOM_ROW)) < ROUNDING,
      `the bottom row of a node's matrix cannot be ${bottom.join(" ")}`,
    );
    super.setTransform(transform);
    this[internal].matrix?.set(BOTTOM_ROW, 12);
  }

  setRenderingEnable(enable: boolean): void {
    this[internal].isRendered = Boolean(enable);
  }

  isRenderingEnabled(): boolean {
    return this[internal].isRendered;
  }

  setPickingEnable(enable: boolean): void {
    this[internal].isPickable = Boolean(enable);
  }

  isPickingEnabled(): boolean {
    return this[internal].isPickable;
  }

  setScope(scope: number): void {
    this[internal].scope = scope | 0;
  }

  getScope(): number {
    return this[internal].scope;
  }

  setAlphaFactor(alphaFactor: number): void {
    this[internal].alphaFactor = floatIn(alphaFactor, 0, 1, "an alpha factor");
  }

  getAlphaFactor(): number {
    return this[internal].alphaFactor;
  }

  getParent(): Node | null {
    return this[internal].parent;
  }

  getTransformTo(target: Node, transform: Transform): boolean {
    const out = matrixOf(transform);
    const matrix = transformBetween(this, notNull(target, "the target"));
    if (matrix) out.set(matrix);
    return matrix !== undefined;
  }

  align(reference: Node | null): void {
    const common = reference ?? this;
    checkArgument(lineOf(common).at(-1) === lineOf(this).at(-1), "the reference is in another scene graph");
    for (const node of this[family]()) alignNode(node, common);
  }

  setAlignment(zRef: Node | null, zTarget: number, yRef: Node | null, yTarget: number): void {
    for (const target of [zTarget, yTarget]) constantIn(target, Node.NONE, Node.Z_AXIS, "alignment target");
    checkArgument(zRef !== yRef || zTarget !== yTarget || zTarget === Node.NONE, "two axes cannot have one target");
    checkArgument(zRef !== this && yRef !== this, "a node cannot be aligned to itself");
    Object.assign(this[internal], { zTarget, yTarget, zReference: zRef ?? null, yReference: yRef ?? null });
  }

  getAlignmentTarget(axis: number): number {
    return isZ(axis) ? this[internal].zTarget : this[internal].yTarget;
  }

  getAlignmentReference(axis: number): Node | null {
    return isZ(axis) ? this[internal].zReference : this[internal].yReference;
  }
}

const isZ = (axis: number) => constantIn(axis, Node.Y_AXIS, Node.Z_AXIS, "axis to align") === Node.Z_AXIS;

/** The node, and then its ancestors up to the root. */
export function lineOf(node: Node): Node[] {
  const line = [];
  for (let at: Node | null = node; at; at = at[internal].parent) line.push(at);
  return line;
}

/** From the coordinates of one node to those of another, unless they are in different scene graphs. */
export function transformBetween(from: Node, to: Node): Matrix | undefined {
  const [up, down] = [lineOf(from), lineOf(to)];
  charge("blend", VISIT_PIXELS * (up.length + down.length));
  if (up.at(-1) !== down.at(-1)) return undefined;
  while (up.length > 0 && up.at(-1) === down.at(-1)) {
    up.pop();
    down.pop();
  }
  const along = (line: Node[]) => line.reduce((below, node) => product(compositeOf(node), below), IDENTITY);
  return down.length === 0 ? along(up) : product(inverse(along(down)), along(up));
}

/** Where a target lies from the node, along the axes of its parent. */
function wayTo(node: Node, reference: Node, target: number): number[] {
  const { parent, translation } = node[internal];
  if (lineOf(reference).includes(node))
    throw new IllegalStateException("a node is aligned to itself or its descendant");
  const matrix = parent && transformBetween(reference, parent);
  if (!matrix) throw new IllegalStateException("a node is aligned to one in another scene graph");
  if (target === Node.ORIGIN) return difference(movedPoint(matrix, [0, 0, 0]), translation);
  return movedDirection(
    matrix,
    [Node.X_AXIS, Node.Y_AXIS, Node.Z_AXIS].map((axis) => Number(axis === target)),
  );
}

function alignNode(node: Node, common: Node): void {
  const { zTarget, yTarget, zReference, yReference, orientation } = node[internal];
  const z = zTarget !== Node.NONE && wayTo(node, zReference ?? common, zTarget);
  const y = yTarget !== Node.NONE && wayTo(node, yReference ?? common, yTarget);
  if (z && y) {
    const first = turnOnto(2, z);
    const [across, up] = movedDirection(rotation(conjugate(first)), unit(y));
    orientation.set(lengthOf([across, up]) < 1e-6 ? first : composed(first, turnOnto(1, [across, up, 0])));
  } else if (z) orientation.set(turnOnto(2, z));
  else if (y) orientation.set(turnOnto(1, y));
}

function isInTree(node: Node): boolean {
  const { children } = node[internal];
  const above = new Set<Node>();
  for (let at: Node | null = node; at; at = at[internal].parent) {
    if (above.has(at)) return false;
    above.add(at);
  }
  return new Set(children).size === children.length && children.every((child) => child[internal].parent === node);
}

declare({
  host: Node,
  java: `abstract class javax.microedition.m3g.Node extends Transformable @api(jsr184)
    void setTransform(Transform)
    void setRenderingEnable(boolean)
    boolean isRenderingEnabled()
    void setPickingEnable(boolean)
    boolean isPickingEnabled()
    void setScope(int)
    int getScope()
    void setAlphaFactor(float)
    float getAlphaFactor()
    Node getParent()
    boolean getTransformTo(Node, Transform)
    final void align(Node)
    void setAlignment(Node, int, Node, int)
    int getAlignmentTarget(int)
    Node getAlignmentReference(int)`,
  saved: {
    version: 1,
    fields: {
      [internal]: {
        parent: "Node|null",
        children: "List<Node>",
        isRendered: "boolean",
        isPickable: "boolean",
        alphaFactor: "number",
        scope: "int",
        zTarget: "144..148",
        yTarget: "144..148",
        zReference: "Node|null",
        yReference: "Node|null",
      },
    },
    check: isInTree,
  },
});
