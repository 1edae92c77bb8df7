import { composed, exponential, logarithmBetween, slerp } from "./quaternions.ts";
import { difference, mixed } from "./vectors.ts";

export interface Key {
  readonly time: number;
  readonly value: readonly number[];
}

/** The keys around a moment, which lies between `from` and `to`. A sequence that does not loop may lack the outer two. */
export interface Segment {
  readonly before: Key | undefined;
  readonly from: Key;
  readonly to: Key;
  readonly after: Key | undefined;
  /** From 0 at `from` to 1 at `to`. */
  readonly share: number;
}

export type Interpolation = (segment: Segment) => readonly number[];

/** What makes up for uneven spacing in the tangents at the two ends. It includes the half of a centred difference. */
function tangentScales({ before, from, to, after }: Segment): [number, number] {
  const span = to.time - from.time;
  return [before ? span / (to.time - before.time) : 0, after ? span / (after.time - from.time) : 0];
}

export const stepwise: Interpolation = ({ from }) => from.value;

export const linear: Interpolation = ({ from, to, share }) => mixed([from.value, to.value], [1 - share, share]);

export const spherical: Interpolation = ({ from, to, share }) => slerp(share, from.value, to.value);

export const spline: Interpolation = (segment) => {
  const { from, to, before = from, after = to, share: s } = segment;
  const [leaving, arriving] = tangentScales(segment);
  const ease = s * s * (3 - 2 * s);
  return mixed(
    [from.value, to.value, difference(to.value, before.value), difference(after.value, from.value)],
    [1 - ease, ease, leaving * s * (s - 1) * (s - 1), arriving * s * s * (s - 1)],
  );
};

export const squad: Interpolation = (segment) => {
  const { from, to, before = from, after = to, share } = segment;
  const [leaving, arriving] = tangentScales(segment);
  const earlier = logarithmBetween(before.value, from.value);
  const across = logarithmBetween(from.value, to.value);
  const later = logarithmBetween(to.value, after.value);
  const a = composed(from.value, exponential(mixed([earlier, across], [leaving / 2, (leaving - 1) / 2])));
  const b = composed(to.value, exponential(mixed([across, later], [(1 - arriving) / 2, -arriving / 2])));
  return slerp(2 * share * (1 - share), slerp(share, from.value, to.value), slerp(share, a, b));
};
