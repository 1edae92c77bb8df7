import { AnimationController, AnimationTrack, Camera, KeyframeSequence, Light, World } from "candybar/m3g";
import { Random } from "candybar/midp";
import { clamp } from "../common/clamp.ts";
import { paperPlane, ring, sky, sun, VALLEY_LENGTH, valley } from "./models.ts";

const UNITS_PER_MS = 0.022;
const RING_GAP = 36;
const RING_RADIUS = 1.9;

/** The scene and the rules. The plane stays at z = 0, and the land comes towards it. */
export class Flight {
  readonly world = new World();
  readonly camera = new Camera();
  streak = 0;
  best = 0;
  private readonly random = new Random();
  private readonly plane = paperPlane();
  private readonly land = valley();
  private readonly rings = [1, 2, 3].map((place) => ({ mesh: ring(RING_RADIUS), x: 0, y: 5, z: -place * RING_GAP }));
  private time = 0;
  private x = 0;
  private y = 5;
  private bank = 0;
  private climb = 0;

  constructor() {
    const sunlight = new Light();
    sunlight.setColor(0xffe0b0);
    sunlight.setOrientation(-65, 1, -0.9, 0);
    const skylight = new Light();
    skylight.setMode(Light.AMBIENT);
    skylight.setColor(0x7068a0);
    for (const node of [this.camera, sunlight, skylight, sun(), this.plane, this.land]) this.world.addChild(node);
    this.world.setActiveCamera(this.camera);
    this.world.setBackground(sky());

    const pulse = pulsing();
    for (const { mesh } of this.rings) {
      mesh.addAnimationTrack(pulse);
      this.world.addChild(mesh);
    }
    this.step(0, 0, 0);
  }

  /** `right` and `up` are -1, 0 or 1. */
  step(ms: number, right: number, up: number): void {
    this.time += ms;
    this.bank += (right - this.bank) / 4;
    this.climb += (up - this.climb) / 4;
    this.x = clamp(this.x + (this.bank * ms) / 110, -5, 5);
    this.y = clamp(this.y + (this.climb * ms) / 140, 2.5, 9);
    this.plane.setTranslation(this.x, this.y, 0);
    this.plane.setOrientation(8 + 20 * this.climb, 1, 0, 0);
    this.plane.postRotate(-35 * this.bank, 0, 0.4, 1);
    this.camera.setTranslation(0.8 * this.x, 0.8 * this.y + 3.2, 8);
    this.camera.setOrientation(-4 * this.bank, 0, 0, 1);
    this.land.setTranslation(0, 0, (this.time * UNITS_PER_MS) % VALLEY_LENGTH);
    this.moveRings(ms * UNITS_PER_MS);
    this.world.animate(this.time);
  }

  private moveRings(distance: number): void {
    for (const each of this.rings) {
      if (each.z < 0 && each.z + distance >= 0) {
        const [across, down] = [each.x - this.x, each.y - this.y];
        this.streak = across * across + down * down < RING_RADIUS * RING_RADIUS ? this.streak + 1 : 0;
        this.best = Math.max(this.best, this.streak);
      }
      each.z += distance;
      if (each.z > 8) {
        each.z -= this.rings.length * RING_GAP;
        each.x = this.random.nextInt(9) - 4;
        each.y = this.random.nextInt(5) + 4;
      }
      each.mesh.setTranslation(each.x, each.y, each.z);
    }
  }
}

function pulsing(): AnimationTrack {
  const sizes = new KeyframeSequence(2, 1, KeyframeSequence.SPLINE);
  sizes.setKeyframe(0, 0, [0.95]);
  sizes.setKeyframe(1, 400, [1.08]);
  sizes.setDuration(800);
  sizes.setRepeatMode(KeyframeSequence.LOOP);
  const track = new AnimationTrack(sizes, AnimationTrack.SCALE);
  track.setController(new AnimationController());
  return track;
}
