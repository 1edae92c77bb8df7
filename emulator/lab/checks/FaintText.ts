import { asSeenOn, crop } from "../../handset/screen.ts";
import type { Source } from "../../kernel/Source.ts";
import type { TraceEvent } from "../../kernel/TraceEvent.ts";
import type { Surface } from "../../raster/Surface.ts";
import { type Bench, type Check, isWholeSecond } from "../Bench.ts";
import { colorAt } from "../pictures.ts";
import type { Run } from "../Run.ts";
import { quote } from "../wording.ts";
import { type Draw, GRACE_MS } from "./screen/Sightings.ts";

/** A screen with more tells apart any colours that a player can. */
const MOST_COLORS = 4096;
const MAX_TEXTS = 200;
const TEXTS_NAMED = 3;

interface Text {
  readonly first: Draw;
  readonly source: Source | undefined;
}

/** Finds text that a screen with few colours always shows in the colour of its background. */
export class FaintText implements Check {
  /** By wording. Null is for one that has been legible, such as the twin of a shadow. */
  private readonly texts = new Map<Run, Map<string, Text | null>>();

  constructor(private readonly bench: Bench) {
    for (const run of bench.runs) if (run.profile.screen.colors <= MOST_COLORS) this.texts.set(run, new Map());
  }

  read(run: Run, draw: TraceEvent): void {
    const texts = this.texts.get(run);
    if (!texts || draw.type !== "draw" || draw.kind !== "text" || !isWithin(draw)) return;
    const wording = draw.name.replace(/\d+/g, "0");
    const known = texts.get(wording);
    if (known === null || (!known && texts.size >= MAX_TEXTS)) return;
    const ink = crop(draw.surface, draw);
    if (isFlat(ink)) return;
    if (!isFlat(asSeenOn(run.profile.screen, ink))) texts.set(wording, null);
    else if (!known) texts.set(wording, { first: draw, source: run.sourceHere });
  }

  review(isFinal: boolean): void {
    const { bench } = this;
    if (!isFinal && !isWholeSecond(bench)) return;
    for (const [run, texts] of this.texts) {
      const faint = [...texts.values()].filter((text) => text !== null);
      const lasting = faint.filter(({ first }) => isFinal || bench.time >= first.time + GRACE_MS);
      if (lasting.length === 0) bench.withdraw(run, "off-screen", "colours");
      else {
        const names = lasting.slice(0, TEXTS_NAMED).map(({ first }) => quote(first.name));
        const message = `With ${run.profile.screen.colors} colours, this screen cannot tell some text from its background: ${names.join(", ")}.`;
        const [{ first, source }] = lasting;
        const time = first.time + 1;
        bench.report(run, { code: "off-screen", topic: "colours", detail: "colours", message, time, source });
      }
    }
  }
}

const isWithin = ({ x, y, width, height, surface }: Draw) =>
  x >= 0 && y >= 0 && width > 0 && height > 0 && x + width <= surface.width && y + height <= surface.height;

const isFlat = (picture: Surface) => picture.pixels.every((_, at) => colorAt(picture, at) === colorAt(picture, 0));
