import type { TraceEvent } from "../../kernel/TraceEvent.ts";
import type { Bench, Check } from "../Bench.ts";
import type { Run } from "../Run.ts";

type Draw = Extract<TraceEvent, { type: "draw" }>;

/** How long something may hang over the edge before it counts, since it may be about to slide in. */
const GRACE_MS = 1000;
/** A frame that draws one image this often, and not all of it in sight, shows part of a map. */
const MAP_TILES = 9;
const MAX_THINGS = 5000;
const NAMED_THINGS = 3;

/** What is known about one text, or one cell of an image, on one phone. */
interface Thing {
  readonly first: Draw;
  wasWhole: boolean;
  wasCut: boolean;
  /** Whether it has always been over the left or right edge, in one place; and likewise the top or bottom. */
  stuckInX: boolean;
  stuckInY: boolean;
  scrolls: boolean;
}

interface Watch {
  readonly things: Map<string, Thing>;
  /** This frame's images, and whether each was whole. */
  frame: { thing: Thing; isWhole: boolean }[];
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
    for (const run of bench.runs) this.watches.set(run, { things: new Map(), frame: [], hasLargeMap: false });
  }

  read(run: Run, event: TraceEvent): void {
    const watch = this.watches.get(run);
    if (watch && event.type === "draw") noteDraw(watch, event);
    else if (watch && event.type === "coverage") excuseMap(watch);
  }

  review(isFinal: boolean): void {
    const { bench } = this;
    for (const [run, { things }] of this.watches) {
      const lost: { first: Draw; witness: Run }[] = [];
      for (const [key, { first, wasWhole, stuckInX, stuckInY, scrolls }] of things) {
        if (wasWhole || scrolls || !(stuckInX || stuckInY) || (!isFinal && bench.time < first.time + GRACE_MS))
          continue;
        const witness = bench.runs.find((other) => this.watches.get(other)?.things.get(key)?.wasCut === false);
        if (witness) lost.push({ first, witness });
      }
      if (lost.length === 0) bench.withdraw(run, "off-screen");
      else bench.report(run, { code: "off-screen", message: explain(run, lost), time: lost[0].first.time });
    }
  }
}

function noteDraw(watch: Watch, draw: Draw): void {
  const { screen } = draw;
  const cutInX = draw.x < 0 || draw.x + draw.width > screen.width;
  const cutInY = draw.y < 0 || draw.y + draw.height > screen.height;
  if (draw.kind === "map") {
    watch.hasLargeMap ||= cutInX || cutInY;
    return;
  }
  // A score is the same thing whatever its digits.
  const key = draw.kind === "text" ? `"${draw.name.replace(/\d+/g, "0")}` : `${draw.name} ${draw.part}`;
  let thing = watch.things.get(key);
  if (!thing) {
    if (watch.things.size >= MAX_THINGS) return;
    thing = { first: draw, wasWhole: false, wasCut: false, stuckInX: true, stuckInY: true, scrolls: false };
    watch.things.set(key, thing);
  }
  const movedInX = draw.anchorX !== thing.first.anchorX;
  const movedInY = draw.y !== thing.first.y;
  const isWhole = !cutInX && !cutInY;
  thing.wasWhole ||= isWhole;
  thing.wasCut ||= !isWhole;
  thing.stuckInX &&= cutInX && !movedInX;
  thing.stuckInY &&= cutInY && !movedInY;
  thing.scrolls ||= (movedInX && draw.width > screen.width) || (movedInY && draw.height > screen.height);
  if (draw.kind === "image" && watch.frame.length < MAX_THINGS) watch.frame.push({ thing, isWhole });
}

/** Where a map runs off the screen, so may everything that stands on it. */
function excuseMap(watch: Watch): void {
  const { frame, hasLargeMap } = watch;
  watch.frame = [];
  watch.hasLargeMap = false;
  const overhanging = new Set(frame.filter(({ isWhole }) => !isWhole).map(({ thing }) => thing.first.name));
  const isMap = [...overhanging].some((name) => {
    const tiles = frame.filter(({ thing }) => thing.first.name === name);
    return tiles.length >= MAP_TILES && tiles.some(({ isWhole }) => isWhole);
  });
  if (isMap || hasLargeMap) for (const { thing } of frame) thing.scrolls = true;
}

function explain(run: Run, lost: readonly { first: Draw; witness: Run }[]): string {
  const shorten = (text: string) => (text.length > 30 ? `${text.slice(0, 29)}…` : text);
  const names = [
    ...new Set(
      lost.map(({ first }) => (first.kind === "text" ? `“${shorten(first.name)}”` : `the image ${first.name}`)),
    ),
  ];
  const more = names.length > NAMED_THINGS ? ` and ${names.length - NAMED_THINGS} more` : "";
  const { width, height } = run.handset.canvas;
  const list = names.slice(0, NAMED_THINGS).join(", ") + more;
  return `Cut off or lost on the ${width}×${height} Canvas, but whole on the ${lost[0].witness.profile.name}: ${list}.`;
}
