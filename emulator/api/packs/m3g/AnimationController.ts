import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { internal } from "../../../kernel/internal.ts";
import { checkArgument, floatIn } from "./arguments.ts";
import { addFields, Object3D, type Object3DState } from "./Object3D.ts";

export interface AnimationControllerState extends Object3DState {
  start: number;
  end: number;
  speed: number;
  weight: number;
  sequenceTime: number;
  worldTime: number;
}

/** Maps the world's time to that of some tracks. */
export class AnimationController extends Object3D {
  /** @internal */
  declare readonly [internal]: AnimationControllerState;

  constructor() {
    super();
    addFields<AnimationController>(this, { start: 0, end: 0, speed: 1, weight: 1, sequenceTime: 0, worldTime: 0 });
  }

  setActiveInterval(start: number, end: number): void {
    checkArgument(start <= end, `an interval cannot run from ${start} to ${end}`);
    this[internal].start = start | 0;
    this[internal].end = end | 0;
  }

  getActiveIntervalStart(): number {
    return this[internal].start;
  }

  getActiveIntervalEnd(): number {
    return this[internal].end;
  }

  setSpeed(speed: number, worldTime: number): void {
    const state = this[internal];
    state.sequenceTime = positionAt(state, worldTime);
    state.worldTime = worldTime | 0;
    state.speed = Math.fround(speed);
  }

  getSpeed(): number {
    return this[internal].speed;
  }

  setPosition(sequenceTime: number, worldTime: number): void {
    this[internal].sequenceTime = Math.fround(sequenceTime);
    this[internal].worldTime = worldTime | 0;
  }

  getPosition(worldTime: number): number {
    return positionAt(this[internal], worldTime);
  }

  getRefWorldTime(): number {
    return this[internal].worldTime;
  }

  setWeight(weight: number): void {
    this[internal].weight = floatIn(weight, 0, Infinity, "a weight");
  }

  getWeight(): number {
    return this[internal].weight;
  }
}

export const positionAt = ({ sequenceTime, speed, worldTime }: AnimationControllerState, time: number) =>
  sequenceTime + speed * ((time - worldTime) | 0);

declare({
  host: AnimationController,
  java: `class javax.microedition.m3g.AnimationController extends Object3D @api(jsr184)
    new()
    void setActiveInterval(int, int)
    int getActiveIntervalStart()
    int getActiveIntervalEnd()
    void setSpeed(float, int)
    float getSpeed()
    void setPosition(float, int)
    float getPosition(int)
    int getRefWorldTime()
    void setWeight(float)
    float getWeight()`,
  saved: {
    version: 1,
    fields: {
      [internal]: {
        start: "int",
        end: "int",
        speed: "number",
        weight: "number",
        sequenceTime: "number",
        worldTime: "int",
      },
    },
  },
});
