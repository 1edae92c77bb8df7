import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalStateException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { internal } from "../../../kernel/internal.ts";
import { checkArgument, indexIn } from "./arguments.ts";
import { type Camera, projectionOf } from "./Camera.ts";
import { inverse, movedPoint } from "./maths/transforms.ts";
import { difference } from "./maths/vectors.ts";
import { bonesInUse, lineOf, Node, transformBetween } from "./Node.ts";
import { movedRay, nearestHit } from "./picking.ts";
import { type Hit, RayIntersection } from "./RayIntersection.ts";

export const isRoot = Symbol("is root");

export class Group extends Node {
  /** @internal Whether it can never be a child. */
  [isRoot](): boolean {
    return false;
  }

  addChild(child: Node): void {
    if (notNull(child, "the child")[internal].parent !== this) adopt(this, child);
  }

  removeChild(child: Node | null): void {
    if (child?.[internal].parent !== this) return;
    const bones = lineOf(this).flatMap((node) => node[bonesInUse]());
    checkArgument(!bones.some((bone) => lineOf(bone).includes(child)), "the child holds a bone of a skinned mesh");
    const { children } = this[internal];
    children.splice(children.indexOf(child), 1);
    child[internal].parent = null;
  }

  getChildCount(): number {
    return this[internal].children.length;
  }

  getChild(index: number): Node {
    const { children } = this[internal];
    return children[indexIn(index, children.length, "child")];
  }

  /** Through a point of the view, from (0, 0) at its top left to (1, 1). */
  pick(scope: number, x: number, y: number, camera: Camera, ri: RayIntersection | null): boolean;
  pick(
    scope: number,
    ox: number,
    oy: number,
    oz: number,
    dx: number,
    dy: number,
    dz: number,
    ri: RayIntersection | null,
  ): boolean;
  pick(
    scope: number,
    x: number,
    y: number,
    third: Camera | number,
    ...rest: (number | RayIntersection | null)[]
  ): boolean {
    const hit =
      typeof third === "number"
        ? pickAlong(this, scope, [x, y, third], rest.slice(0, 3) as number[])
        : pickThrough(this, scope, 2 * x - 1, 1 - 2 * y, notNull(third, "the camera"));
    const ri = rest.at(-1);
    if (hit && ri instanceof RayIntersection) ri[internal] = hit;
    return hit !== undefined;
  }
}

export function adopt(parent: Node, child: Node): void {
  checkArgument(!(child instanceof Group && child[isRoot]()), "a World cannot be a child");
  checkArgument(child[internal].parent === null, "the node already has a parent");
  checkArgument(!lineOf(parent).includes(child), "a node cannot be its own descendant");
  parent[internal].children.push(child);
  child[internal].parent = parent;
}

function pickAlong(group: Group, scope: number, origin: number[], direction: number[]): Hit | undefined {
  checkArgument(
    direction.some((part) => part !== 0),
    "the ray has no direction",
  );
  return nearestHit(group, scope, { origin, direction });
}

function pickThrough(group: Group, scope: number, x: number, y: number, camera: Camera): Hit | undefined {
  const toGroup = transformBetween(camera, group);
  if (!toGroup) throw new IllegalStateException("the camera is in another scene graph");
  const projection = projectionOf(camera);
  if (!projection) return undefined;
  const toEye = inverse(projection);
  const [near, far] = [-1, 1].map((depth) => movedPoint(toEye, [x, y, depth]));
  const ray = movedRay(toGroup, { origin: near, direction: difference(far, near) });
  return nearestHit(group, scope, ray, { x, y, projection, toCamera: inverse(toGroup) });
}

declare({
  host: Group,
  java: `class javax.microedition.m3g.Group extends Node @api(jsr184)
    new()
    void addChild(Node)
    void removeChild(Node)
    int getChildCount()
    Node getChild(int)
    boolean pick(int, float, float, Camera, RayIntersection)
    boolean pick(int, float, float, float, float, float, float, RayIntersection)`,
});
