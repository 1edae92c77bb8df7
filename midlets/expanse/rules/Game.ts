import type { Random } from "candybar/midp";
import type { Body } from "./Body.ts";
import { type Missile, WEAPONS } from "./Missile.ts";
import { type Helm, Ship } from "./Ship.ts";
import type { Space } from "./Space.ts";
import { SPHERES, type Sphere } from "./Sphere.ts";
import { drifting, spawnWave, WAVES } from "./waves.ts";

type GameEvent = "red" | "blue" | "hit" | "bounce" | "crash" | "wave" | "cleared";

export const MAX_LIVES = 5;
const FIRST_LIVES = 3;
const WAVES_PER_EXTRA_LIFE = 2;
const POINTS_PER_SPARE_LIFE = 1000;
const WAVE_DELAY_TICKS = 40;
const RESPAWN_TICKS = 25;
const BOUNCE_SPEED = 300;

const isAlive = (body: Body) => body.state !== "dead";

/** The whole game, with no drawing, keys or sound. */
export class Game {
  state: "approaching" | "fighting" | "won" | "lost" = "approaching";
  wave = 1;
  score = 0;
  lives = FIRST_LIVES;
  ship: Ship;
  spheres: Sphere[] = [];
  missiles: Missile[] = [];
  private approachTicks = 0;
  private wreckTicks = 0;
  private events: GameEvent[] = [];

  constructor(
    readonly space: Space,
    private readonly random: Random,
  ) {
    this.ship = new Ship(space, "red");
  }

  get isOver(): boolean {
    return this.state === "won" || this.state === "lost";
  }

  switchWeapon(): void {
    this.ship.weapon = this.ship.weapon === "red" ? "blue" : "red";
  }

  /** Returns what happened, in order. */
  tick(helm: Helm): readonly GameEvent[] {
    this.events = [];
    if (this.isOver) return this.events;
    this.updateBodies(helm);
    this.checkCollisions();
    this.removeDead();
    if (this.ship.state === "dead") this.replaceShip();
    else if (this.ship.state === "whole") this.advanceWave();
    return this.events;
  }

  private updateBodies(helm: Helm): void {
    const { ship } = this;
    const fired = ship.state === "whole" ? ship.steer(helm) : null;
    if (fired) {
      this.missiles.push(fired);
      this.events.push(fired.weapon);
    }
    ship.update();
    for (const missile of this.missiles) missile.update();
    for (const sphere of this.spheres) {
      if (sphere.kind === "hunter" && ship.state === "whole" && ship.graceTicks === 0) sphere.chase(ship);
      sphere.update();
    }
  }

  /** No list changes while it is being checked: the hit are only marked, and their fragments join afterwards. */
  private checkCollisions(): void {
    const fragments: Sphere[] = [];
    for (const sphere of this.spheres) {
      const missile = this.missiles.find((candidate) => candidate.collides(sphere));
      if (missile) fragments.push(...this.shootDown(sphere, missile));
      else if (this.ship.collides(sphere)) this.ram(sphere);
    }
    this.spheres.push(...fragments);
  }

  private removeDead(): void {
    this.spheres = this.spheres.filter(isAlive);
    this.missiles = this.missiles.filter(isAlive);
  }

  /** Returns the fragments. */
  private shootDown(sphere: Sphere, missile: Missile): Sphere[] {
    const { points, fragment } = SPHERES[sphere.kind];
    sphere.implode();
    missile.implode();
    this.score += points;
    this.events.push("hit");
    if (fragment === null || !WEAPONS[missile.weapon].splits) return [];
    return [fragment, fragment].map((kind) => drifting(this.space, sphere, kind, this.wave, this.random));
  }

  private ram(sphere: Sphere): void {
    const { ship } = this;
    if (ship.field.isUp) {
      this.deflect(sphere);
    } else if (ship.graceTicks === 0) {
      ship.implode();
      sphere.implode();
      this.lives--;
      this.events.push("crash");
    }
  }

  private deflect(sphere: Sphere): void {
    const away = this.space.offset(this.ship, sphere);
    const isLeaving = away.x * sphere.velocity.x + away.y * sphere.velocity.y > 0;
    if (isLeaving) return;
    sphere.launch(this.space.bearing(this.ship, sphere), BOUNCE_SPEED);
    this.ship.field.absorbImpact();
    this.events.push("bounce");
  }

  private replaceShip(): void {
    if (++this.wreckTicks < RESPAWN_TICKS) return;
    this.wreckTicks = 0;
    if (this.lives === 0) this.state = "lost";
    else this.ship = new Ship(this.space, this.ship.weapon);
  }

  private advanceWave(): void {
    if (this.state === "fighting") {
      if (this.spheres.length === 0) this.clearWave();
    } else if (++this.approachTicks === WAVE_DELAY_TICKS) {
      this.approachTicks = 0;
      this.spheres = spawnWave(this.space, this.ship, this.wave, this.random);
      this.state = "fighting";
      this.events.push("wave");
    }
  }

  private clearWave(): void {
    this.events.push("cleared");
    if (this.wave === WAVES.length) {
      this.score += this.lives * POINTS_PER_SPARE_LIFE;
      this.state = "won";
      return;
    }
    if (this.wave % WAVES_PER_EXTRA_LIFE === 0) this.lives = Math.min(MAX_LIVES, this.lives + 1);
    this.wave++;
    this.state = "approaching";
  }
}
