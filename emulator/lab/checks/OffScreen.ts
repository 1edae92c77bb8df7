import type { TraceEvent } from "../../kernel/TraceEvent.ts";
import type { Bench, Check } from "../Bench.ts";
import type { Run } from "../Run.ts";

type Draw = Extract<TraceEvent, { type: "draw" }>;

/** How long something may hang over the edge before it counts, since it may be about to slide in. */
const GRACE_MS = 1000;
/** A frame that draws one image this often, and not all of it in sight, shows part of a map. */
const MAP_TILES = 9;
const MAX_THINGS = 5000;
const MAX_ROWS = 50;
const NAMED_THINGS = 4;

/** What is known about one text, or one cell of an image, on one phone. */
interface Thing {
  readonly first: Draw;
  lastTime: number;
  wasWhole: boolean;
  wasCut: boolean;
  /** Whether it has always been over the left or right edge, in one place; and likewise the top or bottom. */
  stuckInX: boolean;
  stuckInY: boolean;
  scrolls: boolean;
}

interface Loss {
  readonly first: Draw;
  /** A moment at which it was drawn: not the first, when a screen is often still blank or fading in. */
  readonly time: number;
  readonly witness: Run;
}

interface Watch {
  readonly things: Map<string, Thing>;
  /** This frame's images, and whether each was whole. */
  frame: { thing: Thing; isWhole: boolean }[];
  /** This frame's texts, by their wording without digits. */
  readonly texts: Map<string, string[]>;
  /** Text drawn on images. It is no fault by itself, but says what is lost with an image. */
  readonly captions: Map<string, Draw>;
  /** Whether this frame has a TiledLayer that runs off the screen. */
  hasLargeMap: boolean;
}

/**
 * Finds text and images that are always whole on one phone and never on another. Whatever moves across the edge that
 * cuts it is scrolling, and no fault.
 */
export class OffScreen implements Check {
  private readonly watches = new Map<Run, Watch>();

  constructor(private readonly bench: Bench) {
    for (const run of bench.runs)
      this.watches.set(run, {
        things: new Map(),
        frame: [],
        texts: new Map(),
        captions: new Map(),
        hasLargeMap: false,
      });
  }

  read(run: Run, event: TraceEvent): void {
    const watch = this.watches.get(run);
    if (watch && event.type === "draw") noteDraw(watch, event);
    else if (watch && event.type === "coverage") excuseMap(watch);
  }

  review(isFinal: boolean): void {
    const { bench } = this;
    for (const [run, { things, captions }] of this.watches) {
      const lost: Loss[] = [];
      for (const [key, { first, lastTime, wasWhole, stuckInX, stuckInY, scrolls }] of things) {
        if (wasWhole || scrolls || !(stuckInX || stuckInY) || (!isFinal && bench.time < first.time + GRACE_MS))
          continue;
        const witness = bench.runs.find((other) => this.watches.get(other)?.things.get(key)?.wasCut === false);
        if (witness) lost.push({ first, time: Math.min(lastTime, first.time + GRACE_MS), witness });
      }
      if (lost.length === 0) bench.withdraw(run, "off-screen");
      else
        bench.report(run, {
          code: "off-screen",
          message: explain(run, lost, [...captions.values()]),
          time: lost[0].time,
        });
    }
  }
}

function noteDraw(watch: Watch, draw: Draw): void {
  const { screen } = draw;
  if (draw.kind === "caption") {
    const key = `${draw.part} ${draw.name.replace(/\d+/g, "0")}`;
    if (!watch.captions.has(key) && watch.captions.size < MAX_ROWS) watch.captions.set(key, draw);
    return;
  }
  const cutInX = draw.x < 0 || draw.x + draw.width > screen.width;
  const cutInY = draw.y < 0 || draw.y + draw.height > screen.height;
  if (draw.kind === "map") {
    watch.hasLargeMap ||= cutInX || cutInY;
    return;
  }
  const key = draw.kind === "text" ? keyOfText(watch, draw.name) : `${draw.name} ${draw.part}`;
  let thing = watch.things.get(key);
  if (!thing) {
    if (watch.things.size >= MAX_THINGS) return;
    thing = {
      first: draw,
      lastTime: draw.time,
      wasWhole: false,
      wasCut: false,
      stuckInX: true,
      stuckInY: true,
      scrolls: false,
    };
    watch.things.set(key, thing);
  }
  const movedInX = draw.anchorX !== thing.first.anchorX;
  const movedInY = draw.y !== thing.first.y;
  const isWhole = !cutInX && !cutInY;
  thing.lastTime = draw.time;
  thing.wasWhole ||= isWhole;
  thing.wasCut ||= !isWhole;
  thing.stuckInX &&= cutInX && !movedInX;
  thing.stuckInY &&= cutInY && !movedInY;
  thing.scrolls ||= (movedInX && draw.width > screen.width) || (movedInY && draw.height > screen.height);
  if (draw.kind === "image" && watch.frame.length < MAX_THINGS) watch.frame.push({ thing, isWhole });
}

/** A score is the same thing whatever its digits, but "Level 1" and "Level 2" in one frame are two. */
function keyOfText({ texts }: Watch, text: string): string {
  const wording = text.replace(/\d+/g, "0");
  const alike = texts.get(wording) ?? [];
  if (!alike.includes(text) && alike.length < MAX_ROWS) alike.push(text);
  if (texts.size < MAX_THINGS) texts.set(wording, alike);
  return `"${alike.indexOf(text)} ${wording}`;
}

/** Where a map runs off the screen, so may everything that stands on it. */
function excuseMap(watch: Watch): void {
  const { frame, hasLargeMap } = watch;
  watch.frame = [];
  watch.texts.clear();
  watch.hasLargeMap = false;
  const overhanging = new Set(frame.filter(({ isWhole }) => !isWhole).map(({ thing }) => thing.first.name));
  const isMap = [...overhanging].some((name) => {
    // Cells that are taller than they are wide are the letters of a bitmap font.
    const tiles = frame.filter(({ thing: { first } }) => first.name === name && first.width >= first.height);
    return tiles.length >= MAP_TILES && tiles.some(({ isWhole }) => isWhole);
  });
  if (isMap || hasLargeMap) for (const { thing } of frame) thing.scrolls = true;
}

function describeImage({ name, x, y, width, height, screen }: Draw): string {
  if (width <= screen.width && height <= screen.height) return `the image ${name}`;
  const within = (start: number, length: number, end: number) =>
    Math.max(0, Math.min(start + length, end) - Math.max(start, 0));
  const share = (within(x, width, screen.width) * within(y, height, screen.height)) / (width * height);
  return `the image ${name} (larger than the Canvas: ${Math.floor(100 * share)}% of it shows)`;
}

/** The captions that an image, drawn whole, carries over the edge. */
function lostWith({ name, part, x, y, screen }: Draw, captions: readonly Draw[]): Draw[] {
  if (!part.startsWith("0,0 0,0 ")) return [];
  const isCut = (start: number, length: number, end: number) => start < 0 || start + length > end;
  return captions.filter(
    (text) =>
      text.part === name &&
      (isCut(x + text.x, text.width, screen.width) || isCut(y + text.y, text.height, screen.height)),
  );
}

function explain(run: Run, lost: readonly Loss[], captions: readonly Draw[]): string {
  const shorten = (text: string) => (text.length > 30 ? `${text.slice(0, 29)}…` : text);
  // An image is named once, however many of its cells are lost.
  const draws = new Map<string, Draw>();
  for (const draw of lost.flatMap(({ first }) => [first, ...lostWith(first, captions)]))
    if (!draws.has(draw.name)) draws.set(draw.name, draw);
  const names = [...draws.values()].map((draw) =>
    draw.kind === "image" ? describeImage(draw) : `“${shorten(draw.name)}”`,
  );
  const more = names.length > NAMED_THINGS ? ` and ${names.length - NAMED_THINGS} more` : "";
  const { width, height } = run.handset.canvas;
  const list = names.slice(0, NAMED_THINGS).join(", ") + more;
  return `Cut off or lost on the ${width}×${height} Canvas, but whole on the ${lost[0].witness.profile.name}: ${list}.`;
}
