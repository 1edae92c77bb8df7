import { PAINTER } from "../../api/midp/lcdui/system/Painter.ts";
import type { TraceEvent } from "../../kernel/TraceEvent.ts";
import type { Bench, Check } from "../Bench.ts";
import { isBlank, Picture } from "../pictures.ts";
import type { Run } from "../Run.ts";
import { quote } from "../wording.ts";
import { type Draw, GRACE_MS, Sightings, type Thing } from "./screen/Sightings.ts";
import { shareShown } from "./screen/shareShown.ts";

const NAMED_THINGS = 4;

interface Loss {
  readonly thing: Thing;
  /** The thing, and the captions that go over the edge with it. */
  readonly draws: readonly Draw[];
  /** The phones that show it whole. */
  readonly witnesses: readonly Run[];
}

/**
 * Finds text and images that are always whole on one phone and never on another. Whatever moves across the edge that
 * cuts it is scrolling, and no fault.
 */
export class OffScreen implements Check {
  private readonly sightings: ReadonlyMap<Run, Sightings>;

  constructor(private readonly bench: Bench) {
    this.sightings = new Map(bench.runs.map((run) => [run, new Sightings()]));
  }

  read(run: Run, event: TraceEvent): void {
    const sightings = this.sightings.get(run);
    if (event.type === "draw") sightings?.noteDraw(event, () => run.sourceHere);
    else if (event.type === "coverage") sightings?.noteFrame(PAINTER.of(run.handset.phone).front, event.time);
  }

  review(isFinal: boolean): void {
    const losses = new Map([...this.sightings].map(([run, sightings]) => [run, this.lossesOf(sightings, isFinal)]));
    const namesOf = (lost: readonly Loss[]) => new Set(lost.flatMap(({ draws }) => draws.map(({ name }) => name)));
    const names = new Map([...losses].map(([run, lost]) => [run, namesOf(lost)]));
    const phonesLosing = ({ first }: Thing) => [...names.values()].filter((lost) => lost.has(first.name)).length;
    for (const [run, lost] of losses) {
      // Two cells of one image go by one name, and a phone that loses either is no example.
      const proven = lost
        .map(({ thing, draws, witnesses }) => ({
          thing,
          draws,
          witnesses: witnesses.filter((other) => !draws.some(({ name }) => names.get(other)?.has(name))),
        }))
        .filter(({ witnesses }) => witnesses.length > 0);
      // A small phone loses what a larger one does and more, and blaming what they share makes that one cause.
      const [commonest] = proven.map(({ thing }) => thing).sort((a, b) => phonesLosing(b) - phonesLosing(a));
      if (commonest) this.report(run, proven, commonest);
      else this.bench.withdraw(run, "off-screen");
    }
  }

  private lossesOf(sightings: Sightings, isFinal: boolean): Loss[] {
    const { runs, time } = this.bench;
    const losses: Loss[] = [];
    for (const [key, thing] of sightings.things) {
      if (!sightings.isLost(thing, time) || (!isFinal && time < thing.first.time + GRACE_MS)) continue;
      const witnesses = runs.filter((other) => {
        const there = this.sightings.get(other)?.things.get(key);
        return there?.wasSeen && !there.wasCut && !hasStrayed(thing, there);
      });
      const draws = [thing.first, ...lostWith(thing.first, [...sightings.captions.values()])];
      if (witnesses.length > 0) losses.push({ thing, draws, witnesses });
    }
    return losses;
  }

  private report(run: Run, lost: readonly Loss[], { source }: Thing): void {
    const { bench } = this;
    const time = lost[0].thing.shownAt ?? bench.time;
    const momentsOf = ({ shownAt = time, lastTime }: Thing) => [shownAt, Math.max(shownAt, lastTime)];
    const picture = () =>
      bench.replay(run.profile, bench.inputs, (again) => {
        // The first screen that lost something may have nothing left to show.
        const moments = lost.flatMap(({ thing }) => momentsOf(thing)).sort((one, other) => one - other);
        const moment = moments.find((each) => !isBlank(again.advanceTo(each).handset)) ?? again.handset.time;
        const marked = new Picture(again.handset);
        for (const { thing } of lost) if (momentsOf(thing).includes(moment)) marked.outline(thing.first);
        return marked.surface;
      });
    bench.report(run, { code: "off-screen", message: explain(run, lost), time, picture, source });
  }
}

/** A sprite that roams is over the edge by chance, unless the game starts it at that very place on every phone. */
function hasStrayed(here: Thing, there: Thing): boolean {
  const isPlacedAlike =
    (here.stuckInX && here.first.x === there.first.x) || (here.stuckInY && here.first.y === there.first.y);
  return here.first.kind === "image" && (here.hasMoved || there.hasMoved) && !isPlacedAlike;
}

function describeImage({ name, x, y, width, height, screen }: Draw): string {
  if (width <= screen.width && height <= screen.height) return `the image ${name}`;
  const share = shareShown({ x, y, width, height }, screen);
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

function explain(run: Run, lost: readonly Loss[]): string {
  const { width, height } = run.handset.canvas;
  const shownBy = (witness: Run) => lost.filter(({ witnesses }) => witnesses.includes(witness)).length;
  const byWitness = new Map<Run, Draw[]>();
  for (const { draws, witnesses } of lost) {
    const best = witnesses.reduce((one, other) => (shownBy(other) > shownBy(one) ? other : one));
    byWitness.set(best, [...(byWitness.get(best) ?? []), ...draws]);
  }
  const parts = [...byWitness].map(([{ profile }, draws]) => `whole on the ${profile.name}: ${listOf(draws)}`);
  return `Cut off or lost on the ${width}×${height} Canvas, but ${parts.join("; and ")}.`;
}

function listOf(draws: readonly Draw[]): string {
  // An image is named once, however many of its cells are lost.
  const names = draws
    .filter((draw, index) => draws.findIndex(({ name }) => name === draw.name) === index)
    .map((draw) => (draw.kind === "image" ? describeImage(draw) : quote(draw.name)));
  const more = names.length > NAMED_THINGS ? ` and ${names.length - NAMED_THINGS} more` : "";
  return names.slice(0, NAMED_THINGS).join(", ") + more;
}
