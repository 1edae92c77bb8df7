import { declare, declaredClassOf } from "../../../jvm/declarations/ApiClass.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { internal } from "../../../kernel/internal.ts";
import { charge } from "../../../kernel/work.ts";
import { copyOf } from "../../../raster/rows.ts";
import { Surface } from "../../../raster/Surface.ts";
import { Int } from "../../cldc/Int.ts";
import { HEAP } from "../../midp/Heap.ts";
import { checkArgument, indexIn, longEnough, requireM3g, reserve } from "./arguments.ts";
import { mixed } from "./maths/vectors.ts";

// Keys of what each class adds to the machinery. They are symbols, so that no method of a game's subclass can collide.
export const references = Symbol("references");
export const animator = Symbol("animator");
export const contribution = Symbol("contribution");
export const family = Symbol("family");

/** Sets one animated property. */
export type Animator = (value: readonly number[]) => void;

/** What a track says at one time, and for how long it will say the same. An inactive track has no value. */
export interface Contribution {
  readonly value?: readonly number[];
  readonly validity: number;
}

/** An `AnimationTrack`, as the objects that it animates see it. */
export interface Track extends Object3D {
  /** @internal */
  readonly [internal]: Object3DState & { readonly property: number; readonly components: number };
  /** @internal */
  [contribution](time: number): Contribution;
}

export interface Object3DState {
  userID: number;
  userObject: unknown;
  tracks: Track[];
}

/** A visit to an object takes as much virtual time as blending this many pixels. */
export const VISIT_PIXELS = 20;

export abstract class Object3D {
  /** @internal */
  readonly [internal]: Object3DState = { userID: 0, userObject: null, tracks: [] };

  constructor() {
    requireM3g("Object3D");
  }

  /** @internal Those besides its tracks. */
  [references](): readonly (Object3D | null)[] {
    return [];
  }

  /** @internal Undefined for a property that it does not have. */
  [animator](_property: number): Animator | undefined {
    return undefined;
  }

  /** @internal Itself, and then all else that `duplicate` copies. */
  [family](): Object3D[] {
    return [this];
  }

  animate(time: number): number {
    let validity: number = Int.MAX_VALUE;
    for (const object of reachableFrom(this)) {
      if (object[internal].tracks.length > 0) validity = Math.min(validity, applyTracks(object, time | 0));
    }
    return validity;
  }

  /** The copy of a game's subclass belongs to the class of the API that it extends. */
  duplicate(): Object3D {
    const copies = new Map<unknown, Object3D>();
    const originals = this[family]();
    charge("blend", VISIT_PIXELS * originals.length);
    for (const original of originals)
      copies.set(original, Object.create(declaredClassOf(original.constructor)?.host.prototype));
    for (const original of originals) {
      const entries = Object.entries(original[internal]).map(([key, value]) => {
        if (key === "parent" && original === this) return [key, null];
        return [key, key === "userObject" ? value : copyOfField(value, copies)];
      });
      Object.assign(copies.get(original) as Object3D, { [internal]: Object.fromEntries(entries) });
    }
    return copies.get(this) as Object3D;
  }

  find(userID: number): Object3D | null {
    for (const object of reachableFrom(this)) if (object[internal].userID === userID) return object;
    return null;
  }

  getReferences(objects: (Object3D | null)[] | null): number {
    const all = referencesOf(this);
    if (objects) {
      longEnough(objects, all.length);
      for (const [index, object] of all.entries()) objects[index] = object;
    }
    return all.length;
  }

  setUserID(userID: number): void {
    this[internal].userID = userID | 0;
  }

  getUserID(): number {
    return this[internal].userID;
  }

  setUserObject(userObject: unknown): void {
    this[internal].userObject = userObject ?? null;
  }

  getUserObject(): unknown {
    return this[internal].userObject;
  }

  addAnimationTrack(track: Track): void {
    const { property, components } = notNull(track, "the track")[internal];
    const { tracks } = this[internal];
    checkArgument(this[animator](property) !== undefined, `the object has no property ${property} to animate`);
    checkArgument(!tracks.includes(track), "the object already has the track");
    checkArgument(
      tracks.every(({ [internal]: other }) => other.property !== property || other.components === components),
      "another track animates the property with keyframes of another size",
    );
    tracks.push(track);
  }

  getAnimationTrack(index: number): Track {
    const { tracks } = this[internal];
    return tracks[indexIn(index, tracks.length, "track")];
  }

  removeAnimationTrack(track: Track | null): void {
    this[internal].tracks = this[internal].tracks.filter((other) => other !== track);
  }

  getAnimationTrackCount(): number {
    return this[internal].tracks.length;
  }
}

/** @internal For a constructor: adds the fields of its class to those that the superclasses keep. */
export function addFields<Self extends Object3D>(self: Self, fields: Partial<Self[typeof internal]>): void {
  Object.assign(self[internal], fields);
}

const referencesOf = (object: Object3D) =>
  [...object[internal].tracks, ...object[references]()].filter((other) => other !== null);

function* reachableFrom(root: Object3D): Generator<Object3D> {
  const reached = new Set([root]);
  for (const object of reached) {
    charge("blend", VISIT_PIXELS);
    yield object;
    for (const other of referencesOf(object)) reached.add(other);
  }
}

/** Returns for how long the properties will stay as they now are. */
function applyTracks(object: Object3D, time: number): number {
  const sums = new Map<number, readonly number[]>();
  let shortest = Infinity;
  for (const track of object[internal].tracks) {
    const { property } = track[internal];
    const { value, validity } = track[contribution](time);
    const sum = sums.get(property);
    if (value) sums.set(property, sum ? mixed([sum, value], [1, 1]) : value);
    shortest = Math.min(shortest, validity);
  }
  for (const [property, sum] of sums) object[animator](property)?.(sum);
  return shortest;
}

function copyOfField(value: unknown, copies: ReadonlyMap<unknown, Object3D>): unknown {
  if (Array.isArray(value)) return value.map((element) => copyOfField(element, copies));
  if (ArrayBuffer.isView(value)) {
    reserve(value.byteLength);
    return (value as Int8Array).slice();
  }
  if (!(value instanceof Surface)) return copies.get(value) ?? value;
  const surface = copyOf(value);
  HEAP.current().allocate(surface);
  return surface;
}

declare({
  host: Object3D,
  java: `abstract class javax.microedition.m3g.Object3D @api(jsr184)
    final int animate(int)
    final Object3D duplicate()
    Object3D find(int)
    int getReferences(Object3D[])
    void setUserID(int)
    int getUserID()
    void setUserObject(Object)
    Object getUserObject()
    void addAnimationTrack(AnimationTrack)
    AnimationTrack getAnimationTrack(int)
    void removeAnimationTrack(AnimationTrack)
    int getAnimationTrackCount()`,
  saved: {
    version: 1,
    fields: { [internal]: { userID: "int", userObject: "Object|null", tracks: "List<AnimationTrack>" } },
  },
});
