import { Int } from "candybar/midp";
import { clamp } from "../../common/clamp.ts";
import { Util } from "../../common/Util.ts";
import { Body } from "./Body.ts";
import { ForceField } from "./ForceField.ts";
import { Missile, WEAPONS, type Weapon } from "./Missile.ts";
import { isWithin, type Point, type Space, shortest, UNIT, wrap } from "./Space.ts";

/** The ship is drawn in advance at each of these headings, and can face no other. */
export const FRAMES = 36;
const DEGREES_PER_FRAME = 10;
/** Inscribed in the hull. The nose reaches 11 game pixels from the centre, and the wings 8. */
const HULL_RADIUS = 4 * UNIT;
export const FIELD_RADIUS = 13 * UNIT;
const THRUST = 26;
const CRUISE_SPEED = 2 * UNIT + (UNIT >> 1);
/** A turn rests this long after its first frame, so that a tap aims finely. */
const TURN_DELAY_TICKS = 3;
const POINTED_FRAMES_PER_TICK = 4;
const GRACE_TICKS = 60;

/** The keys that are down. */
export interface Helm {
  /** -1 for left, 1 for right, 0 for neither. */
  readonly turn: number;
  readonly thrust: boolean;
  readonly fire: boolean;
}

export class Ship extends Body {
  readonly field = new ForceField();
  frame = FRAMES >> 1;
  isThrusting = false;
  /** While this lasts, spheres pass through a new ship. */
  graceTicks = GRACE_TICKS;
  /** The points that the player picked to fly to and to fire at. */
  destination: Point | null = null;
  target: Point | null = null;
  private reloadTicks = 0;
  private turnTicks = 0;

  constructor(
    space: Space,
    public weapon: Weapon,
  ) {
    super(space, { x: space.width >> 1, y: space.height >> 1 });
  }

  get radius(): number {
    return this.field.isUp ? FIELD_RADIUS : HULL_RADIUS;
  }

  get heading(): number {
    return this.frame * DEGREES_PER_FRAME;
  }

  get isLoaded(): boolean {
    return this.reloadTicks === 0;
  }

  /** Obeys the keys or the picked points for one tick. Returns the missile, if it fired one. */
  steer(helm: Helm): Missile | null {
    if (helm.turn !== 0 || helm.thrust) this.destination = this.target = null;
    this.turn(helm.turn);
    this.isThrusting = helm.thrust;
    if (this.destination) this.cruise(this.destination);
    else this.push(this.heading, helm.thrust ? THRUST : 0);
    if (this.target) return this.aim(this.target);
    return helm.fire && this.isLoaded ? this.fire(this.heading) : null;
  }

  override update(): void {
    super.update();
    this.field.update();
    if (this.reloadTicks > 0) this.reloadTicks--;
    if (this.graceTicks > 0) this.graceTicks--;
  }

  private turn(direction: number): void {
    this.turnTicks = direction === 0 ? 0 : this.turnTicks + 1;
    if (this.turnTicks === 1 || this.turnTicks > TURN_DELAY_TICKS) this.frame = wrap(this.frame - direction, FRAMES);
  }

  private cruise(destination: Point): void {
    const gap = { x: destination.x - this.x, y: destination.y - this.y };
    if (isWithin(gap, CRUISE_SPEED)) {
      this.destination = null;
      this.launch(0, 0);
      return;
    }
    const heading = this.headingTo(destination);
    if (!this.target) this.isThrusting = this.flipTowards(heading);
    this.launch(heading, CRUISE_SPEED);
  }

  private aim(target: Point): Missile | null {
    const heading = this.headingTo(target);
    if (!this.flipTowards(heading) || !this.isLoaded) return null;
    this.target = null;
    return this.fire(heading);
  }

  /** Straight across the screen, as the player expects, even where crossing an edge is shorter. */
  private headingTo({ x, y }: Point): number {
    return Util.getAlpha(x - this.x, y - this.y);
  }

  /** Goes the shorter way round. Returns whether the nearest frame has been reached. */
  private flipTowards(heading: number): boolean {
    const wanted = Int.div(heading + (DEGREES_PER_FRAME >> 1), DEGREES_PER_FRAME);
    const gap = shortest(wanted - this.frame, FRAMES);
    const step = clamp(gap, -POINTED_FRAMES_PER_TICK, POINTED_FRAMES_PER_TICK);
    this.frame = wrap(this.frame + step, FRAMES);
    return step === gap;
  }

  private fire(heading: number): Missile {
    this.reloadTicks = WEAPONS[this.weapon].reloadTicks;
    return new Missile(this.space, this, heading, this.weapon);
  }
}
