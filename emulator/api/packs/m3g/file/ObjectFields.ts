import { notNull } from "../../../../jvm/lang/notNull.ts";
import { IOException } from "../../../cldc/io/exceptions.ts";
import { AnimationTrack } from "../AnimationTrack.ts";
import { Node } from "../Node.ts";
import type { Object3D } from "../Object3D.ts";
import { Transform } from "../Transform.ts";
import type { Transformable } from "../Transformable.ts";
import type { Budget } from "./Budget.ts";
import { Fields } from "./Fields.ts";

type Kind<Instance> = abstract new (...args: never[]) => Instance;

/** What the objects of one file share while they are read. */
export interface Reading {
  /** By index in the file. The first two stand for null and the header. */
  readonly objects: (Object3D | null)[];
  /** Those that no other has referred to. */
  readonly roots: Set<Object3D>;
  /** How many levels of nodes lie under each. */
  readonly heights: Map<Node, number>;
  readonly budget: Budget;
  /** Makes the user object for an object's parameters. */
  readonly tableOf: (parameters: Map<number, Int8Array>) => unknown;
}

/** Of tracks, parameters and bones: each is compared with those before it. */
const MOST_OF_A_KIND = 1024;
const MOST_LEVELS = 128;

/**
 * Reads the fields of one object. Those of its superclasses come first, before it can be made, so they are kept until
 * `finish`.
 */
export class ObjectFields extends Fields {
  private readonly steps: ((object: never) => void)[] = [];

  constructor(
    data: Uint8Array,
    readonly reading: Reading,
  ) {
    super(data);
  }

  optional<Instance extends Object3D>(Class: Kind<Instance>): Instance | null {
    const index = this.whole();
    if (index === 0) return null;
    const object = this.reading.objects[index];
    if (!(object instanceof Class)) throw new IOException(`object ${index} is not an earlier ${Class.name}`);
    this.reading.roots.delete(object);
    return object;
  }

  required<Instance extends Object3D>(Class: Kind<Instance>): Instance {
    return notNull(this.optional(Class), `a ${Class.name}`);
  }

  /** For a node that is to be a child of `parent`. */
  noteChild(parent: Node, child: Node): void {
    const { heights } = this.reading;
    const height = Math.max(heights.get(parent) ?? 0, 1 + (heights.get(child) ?? 0));
    if (height > MOST_LEVELS) throw new IOException(`it is over the limit of ${MOST_LEVELS} levels of nodes`);
    heights.set(parent, height);
  }

  few(count: number, kind: string): number {
    if (count > MOST_OF_A_KIND) throw new IOException(`an object is over the limit of ${MOST_OF_A_KIND} ${kind}`);
    return count;
  }

  transform(): Transform {
    const transform = new Transform();
    transform.set(this.floats(16));
    return transform;
  }

  object3D(): void {
    const userID = this.int();
    const tracks = this.list(4, () => this.required(AnimationTrack), this.few(this.whole(), "tracks"));
    const entries = this.list(
      8,
      () => [this.int(), new Int8Array(this.bytes(this.whole()))] as const,
      this.few(this.whole(), "parameters"),
    );
    this.reading.budget.spend("tracks, parameters and bone references", tracks.length + entries.length);
    const parameters = new Map(entries);
    if (parameters.size < entries.length) throw new IOException("two user parameters have one ID");
    this.steps.push((object: Object3D) => {
      object.setUserID(userID);
      for (const track of tracks) object.addAnimationTrack(track);
      if (parameters.size > 0) object.setUserObject(this.reading.tableOf(parameters));
    });
  }

  transformable(): void {
    if (this.boolean()) {
      const [x, y, z, sx, sy, sz, angle, ax, ay, az] = this.floats(10);
      this.steps.push((object: Transformable) => {
        object.setTranslation(x, y, z);
        object.setScale(sx, sy, sz);
        object.setOrientation(angle, ax, ay, az);
      });
    }
    const matrix = this.boolean() ? this.transform() : null;
    this.steps.push((object: Transformable) => object.setTransform(matrix));
  }

  node(): void {
    this.transformable();
    const [isRendered, isPickable, alpha, scope] = [this.boolean(), this.boolean(), this.byte(), this.int()];
    this.steps.push((node: Node) => {
      node.setRenderingEnable(isRendered);
      node.setPickingEnable(isPickable);
      node.setAlphaFactor(alpha / 255);
      node.setScope(scope);
    });
    if (!this.boolean()) return;
    const [zTarget, yTarget, zReference, yReference] = [
      this.byte(),
      this.byte(),
      this.optional(Node),
      this.optional(Node),
    ];
    this.steps.push((node: Node) => node.setAlignment(zReference, zTarget, yReference, yTarget));
  }

  finish(object: Object3D): Object3D {
    if (this.left > 0) throw new IOException(`it has ${this.left} bytes too many`);
    for (const step of this.steps) step(object as never);
    return object;
  }
}
