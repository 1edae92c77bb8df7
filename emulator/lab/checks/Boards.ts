import type { Area } from "../../api/midp/device/Device.ts";
import type { Source } from "../../kernel/Source.ts";
import type { TraceEvent } from "../../kernel/TraceEvent.ts";
import { type Bench, type Check, isWholeSecond } from "../Bench.ts";
import { Picture } from "../pictures.ts";
import type { Run } from "../Run.ts";
import type { Draw } from "./screen/Sightings.ts";
import { shareShown } from "./screen/shareShown.ts";

const LEAST_TILES = 9;
const MAX_BOARDS = 50;
/** The share of a board that is out of sight. A view that follows the player may just not have had to move yet. */
const LEAST_LOST = { warning: 0.15, error: 0.4 };
const STEERING: readonly string[] = ["up", "down", "left", "right", "2", "4", "6", "8"];
const LEAST_STEERING = 4;

/** The tiles of one size in one frame, or a TiledLayer. */
interface Tiling {
  left: number;
  top: number;
  right: number;
  bottom: number;
  count: number;
  readonly screen: Draw["screen"];
  source?: Source;
}

interface Board {
  readonly first: Tiling;
  readonly time: number;
  lastTime: number;
  hasMoved: boolean;
}

/** Finds a board or a tile map that is whole on one phone, and on another runs off the screen and never scrolls. */
export class Boards implements Check {
  private readonly frames = new Map<Run, Map<string, Tiling>>();
  private readonly boards = new Map<Run, Map<string, Board>>();

  constructor(private readonly bench: Bench) {
    for (const run of bench.runs) {
      this.frames.set(run, new Map());
      this.boards.set(run, new Map());
    }
  }

  read(run: Run, event: TraceEvent): void {
    const [frame, boards] = [this.frames.get(run), this.boards.get(run)];
    if (!frame || !boards) return;
    if (event.type === "draw" && isTile(event)) {
      const { kind, x, y, width, height, screen } = event;
      const key = `${kind} ${width}x${height}`;
      const tiling = frame.get(key) ?? { left: x, top: y, right: x, bottom: y, count: 0, screen };
      frame.set(key, tiling);
      [tiling.left, tiling.top] = [Math.min(tiling.left, x), Math.min(tiling.top, y)];
      [tiling.right, tiling.bottom] = [Math.max(tiling.right, x + width), Math.max(tiling.bottom, y + height)];
      tiling.count += kind === "map" ? LEAST_TILES : 1;
      if (tiling.count === LEAST_TILES && !boards.has(key) && boards.size < MAX_BOARDS) tiling.source = run.sourceHere;
    } else if (event.type === "coverage") {
      for (const [key, tiling] of frame) if (tiling.count >= LEAST_TILES) note(boards, key, tiling, event.time);
      frame.clear();
    }
  }

  review(isFinal: boolean): void {
    if (!isFinal && !isWholeSecond(this.bench)) return;
    for (const [run, boards] of this.boards) for (const [key, board] of boards) this.judge(run, key, board);
  }

  private judge(run: Run, key: string, { first, time, lastTime, hasMoved }: Board): void {
    const { bench } = this;
    const lost = shareLost(first);
    if (lost < LEAST_LOST.warning) return;
    const witness = bench.runs.find((other) => {
      const there = this.boards.get(other)?.get(key);
      return there && !there.hasMoved && shareLost(there.first) === 0 && sizeOf(there.first) === sizeOf(first);
    });
    const presses = bench.inputs.filter(({ input, time: at }) => {
      return at >= time && at <= lastTime && input.type === "keyDown" && STEERING.includes(input.key);
    });
    if (hasMoved || !witness || presses.length < LEAST_STEERING) {
      bench.withdraw(run, "off-screen", key);
      return;
    }
    const message = `${Math.round(100 * lost)}% of a ${sizeOf(first)} board lies off the Canvas, and it has not scrolled. It is whole on the ${witness.profile.name}.`;
    const shownAt = presses[0].time;
    bench.report(run, {
      code: "off-screen",
      topic: key,
      detail: "board",
      severity: lost < LEAST_LOST.error ? "warning" : "error",
      message,
      time: shownAt,
      source: first.source,
      picture: () =>
        bench.replay(run.profile, bench.inputs, (again) => {
          return new Picture(again.advanceTo(shownAt).handset).outline(areaOf(first)).surface;
        }),
    });
  }
}

/** Cells that are taller than they are wide are the letters of a bitmap font, and oblong rectangles are bars. */
const isTile = ({ kind, width, height }: Draw) =>
  kind === "map" ||
  (kind === "image" && width >= height) ||
  ((kind === "fill" || kind === "outline") && width === height);

function note(boards: Map<string, Board>, key: string, tiling: Tiling, time: number): void {
  const board = boards.get(key);
  if (board) {
    board.lastTime = time;
    // One edge alone moves when a piece of the tiles' size passes it.
    const moved = (edge: "left" | "top" | "right" | "bottom") => tiling[edge] !== board.first[edge];
    board.hasMoved ||= (moved("left") && moved("right")) || (moved("top") && moved("bottom"));
  } else if (boards.size < MAX_BOARDS) boards.set(key, { first: tiling, time, lastTime: time, hasMoved: false });
}

const areaOf = ({ left, top, right, bottom }: Tiling): Area => ({
  x: left,
  y: top,
  width: right - left,
  height: bottom - top,
});

const sizeOf = ({ left, top, right, bottom }: Tiling) => `${right - left}×${bottom - top}`;

const shareLost = (tiling: Tiling) => 1 - shareShown(areaOf(tiling), tiling.screen);
