import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalStateException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { internal } from "../../../kernel/internal.ts";
import { Int } from "../../cldc/Int.ts";
import {
  checkArgument,
  constantIn,
  fillIn,
  floatsFrom,
  indexIn,
  type Numbers,
  type Room,
  reserve,
} from "./arguments.ts";
import { Cache } from "./Cache.ts";
import { type Key, linear, spherical, spline, squad, stepwise } from "./maths/interpolation.ts";
import { normalized } from "./maths/quaternions.ts";
import { addFields, Object3D, type Object3DState } from "./Object3D.ts";

export interface KeyframeSequenceState extends Object3DState {
  interpolation: number;
  components: number;
  moments: Int32Array;
  values: Float32Array;
  first: number;
  last: number;
  duration: number;
  repeatMode: number;
}

export class KeyframeSequence extends Object3D {
  static readonly LINEAR = 176;
  static readonly SLERP = 177;
  static readonly SPLINE = 178;
  static readonly SQUAD = 179;
  static readonly STEP = 180;
  static readonly CONSTANT = 192;
  static readonly LOOP = 193;

  /** @internal */
  declare readonly [internal]: KeyframeSequenceState;

  constructor(numKeyframes: number, numComponents: number, interpolation: number) {
    super();
    numKeyframes |= 0;
    numComponents |= 0;
    checkArgument(
      numKeyframes > 0 && numComponents > 0,
      `a sequence cannot have ${numKeyframes} keyframes of ${numComponents} components`,
    );
    constantIn(interpolation, KeyframeSequence.LINEAR, KeyframeSequence.STEP, "interpolation");
    checkArgument(numComponents === 4 || !isSpherical(interpolation), "a quaternion has four components");
    reserve(4 * numKeyframes * (numComponents + 1));
    addFields<KeyframeSequence>(this, {
      interpolation,
      components: numComponents,
      moments: new Int32Array(numKeyframes),
      values: new Float32Array(numKeyframes * numComponents),
      first: 0,
      last: numKeyframes - 1,
      duration: 0,
      repeatMode: KeyframeSequence.CONSTANT,
    });
  }

  getComponentCount(): number {
    return this[internal].components;
  }

  getKeyframeCount(): number {
    return this[internal].moments.length;
  }

  getInterpolationType(): number {
    return this[internal].interpolation;
  }

  setKeyframe(index: number, time: number, value: Numbers): void {
    const { moments, values, components, interpolation } = this[internal];
    notNull(value, "the value");
    index = indexIn(index, moments.length, "keyframe");
    const given = floatsFrom(value, components);
    checkArgument(time >= 0, `a keyframe cannot be at ${time}`);
    moments[index] = time;
    values.set(isSpherical(interpolation) ? normalized([...given]) : given, index * components);
    disorders.forget(this[internal]);
  }

  getKeyframe(index: number, value: Room | null): number {
    const { moments, values, components } = this[internal];
    index = indexIn(index, moments.length, "keyframe");
    if (value) fillIn(value, values.subarray(index * components, (index + 1) * components));
    return moments[index];
  }

  setValidRange(first: number, last: number): void {
    const { length } = this[internal].moments;
    Object.assign(this[internal], {
      first: indexIn(first, length, "keyframe"),
      last: indexIn(last, length, "keyframe"),
    });
    disorders.forget(this[internal]);
  }

  getValidRangeFirst(): number {
    return this[internal].first;
  }

  getValidRangeLast(): number {
    return this[internal].last;
  }

  setDuration(duration: number): void {
    this[internal].duration = constantIn(duration | 0, 1, Int.MAX_VALUE, "duration");
  }

  getDuration(): number {
    return this[internal].duration;
  }

  setRepeatMode(repeatMode: number): void {
    this[internal].repeatMode = constantIn(repeatMode, KeyframeSequence.CONSTANT, KeyframeSequence.LOOP, "repeat mode");
  }

  getRepeatMode(): number {
    return this[internal].repeatMode;
  }
}

/** In the order of their constants. */
const INTERPOLATIONS = [linear, spherical, spline, squad, stepwise];

const isSpherical = (interpolation: number) =>
  interpolation === KeyframeSequence.SLERP || interpolation === KeyframeSequence.SQUAD;

const validCountOf = ({ first, last, moments }: KeyframeSequenceState) =>
  ((last - first + moments.length) % moments.length) + 1;

const disorders = new Cache((state: KeyframeSequenceState) => {
  const { first, moments } = state;
  for (let at = first + validCountOf(state) - 1; at > first; at--) {
    if (moments[at % moments.length] < moments[(at - 1) % moments.length]) return true;
  }
  return false;
});

/** @internal The value at a time of the sequence's own, and for how long after that time it stays the same. */
export function sampleAt(
  { [internal]: state }: KeyframeSequence,
  position: number,
): { value: readonly number[]; steady: number } {
  const { moments, values, components, first, last, duration, interpolation } = state;
  if (duration === 0) throw new IllegalStateException("a keyframe sequence has no duration");
  if (duration < moments[last]) throw new IllegalStateException("a keyframe comes after the end of its sequence");
  if (disorders.of(state)) throw new IllegalStateException("the keyframes of a sequence are out of order");

  const count = validCountOf(state);
  const loops = state.repeatMode === KeyframeSequence.LOOP;
  // Keys are numbered from the first valid one, and on through the repeats before and after.
  const slotOf = (key: number) => (first + key - count * Math.floor(key / count)) % moments.length;
  const timeOf = (key: number) => moments[slotOf(key)] + duration * Math.floor(key / count);
  const keyAt = (key: number): Key => {
    const start = components * slotOf(key);
    return { time: timeOf(key), value: Array.from(values.subarray(start, start + components)) };
  };
  const time = loops ? position - duration * Math.floor(position / duration) : position;
  if (!loops && time < moments[first]) return { value: keyAt(0).value, steady: moments[first] - time };
  if (!loops && time >= moments[last]) return { value: keyAt(count - 1).value, steady: Infinity };

  let [low, high] = [-1, count];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (timeOf(middle) <= time) low = middle;
    else high = middle;
  }
  const [from, to] = [keyAt(low), keyAt(high)];
  const before = loops || low > 0 ? keyAt(low - 1) : undefined;
  const after = loops || high < count - 1 ? keyAt(high + 1) : undefined;
  const share = (time - from.time) / (to.time - from.time);
  const value = INTERPOLATIONS[interpolation - KeyframeSequence.LINEAR]({ before, from, to, after, share });
  return { value, steady: interpolation === KeyframeSequence.STEP ? to.time - time : 0 };
}

declare({
  host: KeyframeSequence,
  java: `class javax.microedition.m3g.KeyframeSequence extends Object3D @api(jsr184)
    new(int, int, int)
    int getComponentCount()
    int getKeyframeCount()
    int getInterpolationType()
    void setKeyframe(int, int, float[])
    int getKeyframe(int, float[])
    void setValidRange(int, int)
    int getValidRangeFirst()
    int getValidRangeLast()
    void setDuration(int)
    int getDuration()
    void setRepeatMode(int)
    int getRepeatMode()`,
  saved: {
    version: 1,
    fields: {
      [internal]: {
        interpolation: "176..180",
        components: "count",
        moments: "Int32Array",
        values: "Float32Array",
        first: "count",
        last: "count",
        duration: "count",
        repeatMode: "192..193",
      },
    },
    check: ({ [internal]: { moments, values, components, first, last } }) =>
      components > 0 && values.length === components * moments.length && Math.max(first, last) < moments.length,
  },
});
