import type { Source } from "../../../kernel/Source.ts";
import type { TraceEvent } from "../../../kernel/TraceEvent.ts";
import type { Surface } from "../../../raster/Surface.ts";
import { Imprint } from "./Imprint.ts";
import { type Placed, showsMap } from "./showsMap.ts";

export type Draw = Extract<TraceEvent, { type: "draw" }>;

/** How long something may hang over the edge before it counts, since it may be about to slide in. */
export const GRACE_MS = 1000;
/** Something that shows for less is a passing pose, whose place says nothing. */
const LEAST_SHOWN_MS = 300;
/** So many things that move as one are a scene that scrolls. */
const SCENE_THINGS = 3;
const MAX_THINGS = 5000;
const MAX_ROWS = 50;

/** What is known about one text, or one cell of an image, on one phone. */
export class Thing {
  /** A moment at which a frame with it had just been shown: not the first, when a screen is often still fading in. */
  shownAt: number | undefined;
  lastTime: number;
  shownMs = 0;
  wasWhole = false;
  wasCut = false;
  /** Whether it ever reached the screen, with nothing painted over it. */
  wasSeen = false;
  /** Whether it has always been over the left or right edge, in one place; and likewise the top or bottom. */
  stuckInX = true;
  stuckInY = true;
  scrolls = false;
  /** Whether it has begun two frames in different places. */
  hasMoved = false;
  /** The call that first drew it over an edge. */
  source: Source | undefined;

  constructor(readonly first: Draw) {
    this.lastTime = first.time;
  }
}

/** Follows the texts and images of one phone from frame to frame. */
export class Sightings {
  readonly things = new Map<string, Thing>();
  /** Text drawn on images. It is no fault by itself, but says what is lost with an image. */
  readonly captions = new Map<string, Draw>();
  /** The frame that is being drawn, and where each thing first stands in it and in the one on show. */
  private frame: Placed[] = [];
  private places = new Map<Thing, Draw>();
  private shown = { time: 0, places: new Map<Thing, Draw>() };
  /** This frame's texts, by their wording without digits. */
  private readonly texts = new Map<string, string[]>();
  private readonly unseen = new Map<Thing, Imprint>();

  /** Whether a thing stays over an edge for long enough to be missed, and has no reason to. */
  isLost(thing: Thing, time: number): boolean {
    const shownMs = thing.shownMs + (this.shown.places.has(thing) ? time - this.shown.time : 0);
    const lasts = shownMs >= Math.min(LEAST_SHOWN_MS, time / 2);
    return lasts && !thing.wasWhole && !thing.scrolls && (thing.stuckInX || thing.stuckInY);
  }

  noteDraw(draw: Draw, locate: () => Source | undefined): void {
    const { screen } = draw;
    if (draw.kind === "caption") {
      const key = `${draw.part} ${draw.name.replace(/\d+/g, "0")}`;
      if (!this.captions.has(key) && this.captions.size < MAX_ROWS) this.captions.set(key, draw);
      return;
    }
    const cutInX = draw.x < 0 || draw.x + draw.width > screen.width;
    const cutInY = draw.y < 0 || draw.y + draw.height > screen.height;
    const isWhole = !cutInX && !cutInY;
    if (draw.kind !== "text" && this.frame.length < MAX_THINGS) this.frame.push({ draw, isWhole });
    const thing = draw.kind === "text" || draw.kind === "image" ? this.thingOf(draw) : undefined;
    if (!thing) return;
    const movedInX = draw.anchorX !== thing.first.anchorX;
    const movedInY = draw.y !== thing.first.y;
    thing.lastTime = draw.time;
    thing.wasWhole ||= isWhole;
    if (!isWhole && !thing.wasCut) thing.source = locate();
    thing.wasCut ||= !isWhole;
    thing.stuckInX &&= cutInX && !movedInX;
    thing.stuckInY &&= cutInY && !movedInY;
    thing.scrolls ||= (movedInX && draw.width > screen.width) || (movedInY && draw.height > screen.height);
    if (!this.places.has(thing)) {
      this.places.set(thing, draw);
      thing.hasMoved ||= movedInX || movedInY;
    }
    if (!thing.wasSeen && !thing.wasCut) this.unseen.set(thing, new Imprint(draw));
  }

  /** `frame` has just been put on the screen. */
  noteFrame(frame: Surface, time: number): void {
    for (const [thing, imprint] of this.unseen) {
      thing.wasSeen = imprint.showsIn(frame);
      if (thing.wasSeen || time > thing.lastTime + GRACE_MS) this.unseen.delete(thing);
    }
    for (const thing of this.shown.places.keys()) thing.shownMs += time - this.shown.time;
    for (const thing of this.places.keys()) {
      if (thing.shownAt === undefined || time <= thing.first.time + GRACE_MS) thing.shownAt = time;
    }
    this.excuseScene();
    this.shown = { time, places: this.places };
    this.places = new Map();
    this.frame = [];
    this.texts.clear();
  }

  /** Where a map runs off the screen, so may the images that stand on it, and whatever scrolls along with it. */
  private excuseScene(): void {
    const shifts = new Map<string, Thing[]>();
    for (const [thing, { anchorX, y }] of this.places) {
      const before = this.shown.places.get(thing);
      if (!before || (before.anchorX === anchorX && before.y === y)) continue;
      const shift = `${anchorX - before.anchorX},${y - before.y}`;
      if (!shifts.get(shift)?.push(thing)) shifts.set(shift, [thing]);
    }
    const isBackdrop = ({ first: { kind, width, height, screen } }: Thing) =>
      kind === "image" && width >= screen.width && height >= screen.height;
    const moving = [...shifts.values()];
    const isMap = moving.flat().some((thing) => thing.scrolls && isBackdrop(thing)) || showsMap(this.frame);
    const scenery = isMap ? moving : moving.filter(({ length }) => length >= SCENE_THINGS);
    for (const thing of scenery.flat()) thing.scrolls = true;
    if (isMap) for (const thing of this.places.keys()) thing.scrolls ||= thing.first.kind === "image";
  }

  private thingOf(draw: Draw): Thing | undefined {
    const key = draw.kind === "text" ? this.keyOfText(draw.name) : `${draw.name} ${draw.part}`;
    if (!this.things.has(key) && this.things.size < MAX_THINGS) this.things.set(key, new Thing(draw));
    return this.things.get(key);
  }

  /** A score is the same thing whatever its digits, but "Level 1" and "Level 2" in one frame are two. */
  private keyOfText(text: string): string {
    const wording = text.replace(/\d+/g, "0");
    const alike = this.texts.get(wording) ?? [];
    if (!alike.includes(text) && alike.length < MAX_ROWS) alike.push(text);
    if (this.texts.size < MAX_THINGS) this.texts.set(wording, alike);
    return `"${alike.indexOf(text)} ${wording}`;
  }
}
