import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { internal } from "../../../kernel/internal.ts";
import { charge } from "../../../kernel/work.ts";
import { type AnimationController, positionAt } from "./AnimationController.ts";
import { checkArgument, constantIn } from "./arguments.ts";
import { type KeyframeSequence, sampleAt } from "./KeyframeSequence.ts";
import { times } from "./maths/vectors.ts";
import {
  addFields,
  type Contribution,
  contribution,
  Object3D,
  type Object3DState,
  references,
  VISIT_PIXELS,
} from "./Object3D.ts";

export interface AnimationTrackState extends Object3DState {
  sequence: KeyframeSequence;
  property: number;
  components: number;
  controller: AnimationController | null;
}

/** Joins a sequence of keyframes to a property, under a controller. */
export class AnimationTrack extends Object3D {
  static readonly ALPHA = 256;
  static readonly AMBIENT_COLOR = 257;
  static readonly COLOR = 258;
  static readonly CROP = 259;
  static readonly DENSITY = 260;
  static readonly DIFFUSE_COLOR = 261;
  static readonly EMISSIVE_COLOR = 262;
  static readonly FAR_DISTANCE = 263;
  static readonly FIELD_OF_VIEW = 264;
  static readonly INTENSITY = 265;
  static readonly MORPH_WEIGHTS = 266;
  static readonly NEAR_DISTANCE = 267;
  static readonly ORIENTATION = 268;
  static readonly PICKABILITY = 269;
  static readonly SCALE = 270;
  static readonly SHININESS = 271;
  static readonly SPECULAR_COLOR = 272;
  static readonly SPOT_ANGLE = 273;
  static readonly SPOT_EXPONENT = 274;
  static readonly TRANSLATION = 275;
  static readonly VISIBILITY = 276;

  /** @internal */
  declare readonly [internal]: AnimationTrackState;

  constructor(sequence: KeyframeSequence, property: number) {
    super();
    const { components } = notNull(sequence, "the sequence")[internal];
    constantIn(property, AnimationTrack.ALPHA, AnimationTrack.VISIBILITY, "property to animate");
    checkArgument(suits(property, components), `property ${property} cannot have ${components} components`);
    addFields<AnimationTrack>(this, { sequence, property, components, controller: null });
  }

  /** @internal */
  [references](): readonly (Object3D | null)[] {
    return [this[internal].sequence, this[internal].controller];
  }

  /** @internal */
  [contribution](time: number): Contribution {
    const { sequence, controller, components } = this[internal];
    if (!controller || controller[internal].weight === 0) return { validity: Infinity };
    const { start, end, speed, weight } = controller[internal];
    if (start !== end && (time < start || time >= end)) return { validity: time < start ? start - time : Infinity };
    charge("blend", VISIT_PIXELS * components);
    const { value, steady } = sampleAt(sequence, positionAt(controller[internal], time));
    const unchanged = speed === 0 ? Infinity : speed > 0 ? Math.floor(steady / speed) || 0 : 0;
    return { value: times(value, weight), validity: Math.min(unchanged, start === end ? Infinity : end - time) };
  }

  setController(controller: AnimationController | null): void {
    this[internal].controller = controller ?? null;
  }

  getController(): AnimationController | null {
    return this[internal].controller;
  }

  getKeyframeSequence(): KeyframeSequence {
    return this[internal].sequence;
  }

  getTargetProperty(): number {
    return this[internal].property;
  }
}

function suits(property: number, components: number): boolean {
  switch (property) {
    case AnimationTrack.MORPH_WEIGHTS:
      return true;
    case AnimationTrack.CROP:
      return components === 2 || components === 4;
    case AnimationTrack.SCALE:
      return components === 1 || components === 3;
    case AnimationTrack.ORIENTATION:
      return components === 4;
    case AnimationTrack.AMBIENT_COLOR:
    case AnimationTrack.COLOR:
    case AnimationTrack.DIFFUSE_COLOR:
    case AnimationTrack.EMISSIVE_COLOR:
    case AnimationTrack.SPECULAR_COLOR:
    case AnimationTrack.TRANSLATION:
      return components === 3;
    default:
      return components === 1;
  }
}

declare({
  host: AnimationTrack,
  java: `class javax.microedition.m3g.AnimationTrack extends Object3D @api(jsr184)
    new(KeyframeSequence, int)
    void setController(AnimationController)
    AnimationController getController()
    KeyframeSequence getKeyframeSequence()
    int getTargetProperty()`,
  saved: {
    version: 1,
    fields: {
      [internal]: {
        sequence: "KeyframeSequence",
        property: "256..276",
        components: "count",
        controller: "AnimationController|null",
      },
    },
    check: ({ [internal]: { sequence, property, components } }) =>
      components === sequence[internal].components && suits(property, components),
  },
});
