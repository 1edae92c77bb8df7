import { clamp } from "../../common/clamp.ts";
import { type Action, Animation, ATTACK, IDLE, WALK } from "./Animation.ts";
import { Body, TILE } from "./Body.ts";
import type { TileMap } from "./TileMap.ts";

/** What a tenth of a pixel a tick in the course becomes here. Top speed is then 4.7 tiles a second. */
const TENTH = 5;
const GAIN = 2 * TENTH;
export const TOP_SPEED = 4 * TENTH;
const BRAKE = 4 * TENTH;

/** Clears two tiles, but not three. */
const JUMP_SPEED = 64;
/** A keypad is stiff: a jump or a smash counts when it is this many ticks early, and a jump when as late. */
const GRACE_TICKS = 6;
/** The frame of the attack in which the fist lands. */
const BLOW_FRAME = 3;

export interface Controls {
  /** -1 for left, 1 for right, 0 for neither. */
  readonly direction: number;
  readonly jump: boolean;
  readonly attack: boolean;
}

export class Monster extends Body {
  speedX = 0;
  animation = new Animation(IDLE);
  /** Whether the fist landed in the last tick. */
  struck = false;
  /** Whether he jumped in the last tick. */
  jumped = false;
  private ticksInAir = 0;
  private jumpWish = 0;
  private attackWish = 0;

  constructor(x: number, y: number) {
    super(x, y, 96, 320);
  }

  get isAttacking(): boolean {
    return this.animation.action === ATTACK;
  }

  /** What the fist reaches: from his middle to a tile and a half ahead, and as high as he raises it. */
  get reach(): Body {
    return new Body(this.x + this.facing * 176, this.y, 176, 2 * TILE);
  }

  tick(map: TileMap, controls: Controls): void {
    const { frame } = this.animation;
    this.animation.tick();
    this.struck = this.isAttacking && frame !== BLOW_FRAME && this.animation.frame === BLOW_FRAME;
    if (this.isAttacking && this.animation.hasPlayedOnce) this.act(IDLE);

    this.jumpWish = controls.jump ? GRACE_TICKS : Math.max(0, this.jumpWish - 1);
    this.attackWish = controls.attack ? GRACE_TICKS : Math.max(0, this.attackWish - 1);
    this.jumped = false;
    if (!this.isAttacking) this.obey(controls.direction);

    this.slide(map, this.speedX);
    // His middle stops at the edge, which leaves half of him past it.
    this.x = clamp(this.x, 0, map.columns * TILE);
    this.fall(map);
    this.ticksInAir = this.onGround ? 0 : this.ticksInAir + 1;
  }

  bounce(): void {
    this.speedY = -JUMP_SPEED;
    this.ticksInAir = GRACE_TICKS;
  }

  private obey(direction: number): void {
    if (direction !== 0) this.facing = direction;
    if (this.attackWish > 0 && this.onGround) {
      this.attackWish = 0;
      this.speedX = 0;
      this.act(ATTACK);
      return;
    }
    if (direction === 0) this.speedX -= clamp(this.speedX, -BRAKE, BRAKE);
    else this.speedX = clamp(this.speedX + direction * GAIN, -TOP_SPEED, TOP_SPEED);
    this.act(direction === 0 ? IDLE : WALK);
    this.jumped = this.jumpWish > 0 && this.ticksInAir < GRACE_TICKS;
    if (this.jumped) this.bounce();
  }

  private act(action: Action): void {
    if (this.animation.action !== action) this.animation = new Animation(action);
  }
}
