import type { DrawingEvent } from "../../../kernel/TraceEvent.ts";

const MAP_TILES = 9;

export interface Placed {
  readonly draw: Extract<DrawingEvent, { type: "draw" }>;
  readonly isWhole: boolean;
}

/** Whether a frame shows part of a map: a TiledLayer that runs off the screen, or many tiles of one size that do. */
export function showsMap(frame: readonly Placed[]): boolean {
  const tilesBySize = new Map<string, Placed[]>();
  for (const placed of frame) {
    const { kind, width, height } = placed.draw;
    if (kind === "map" && !placed.isWhole) return true;
    // Cells that are taller than they are wide are the letters of a bitmap font.
    if (kind === "map" || width < height) continue;
    const size = `${kind} ${width}x${height}`;
    if (!tilesBySize.get(size)?.push(placed)) tilesBySize.set(size, [placed]);
  }
  return [...tilesBySize.values()].some((tiles) => {
    const { kind, width, height, screen } = tiles[0].draw;
    const whole = tiles.filter(({ isWhole }) => isWhole).length;
    // Oblong blocks of colour are the bricks or bars of a fixed layout.
    if (tiles.length < MAP_TILES || whole === 0 || (kind !== "image" && width !== height)) return false;
    // A game that draws only the tiles in sight may have none over the edge.
    return whole < tiles.length || whole * width * height >= 0.75 * screen.width * screen.height;
  });
}
