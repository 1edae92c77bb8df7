import type { Garden } from "./Garden.ts";
import { CELL, type Point } from "./Point.ts";

/** For each state, the move that has just been made, and the way along the row that comes next. */
export const STATES = {
  left: { dx: -1, dy: 0, facing: -1 },
  right: { dx: 1, dy: 0, facing: 1 },
  downLeft: { dx: 0, dy: 1, facing: -1 },
  downRight: { dx: 0, dy: 1, facing: 1 },
  upLeft: { dx: 0, dy: -1, facing: -1 },
  upRight: { dx: 0, dy: -1, facing: 1 },
} as const;

type State = keyof typeof STATES;

/** Each segment holds the states that the head had in this cell, so that any of them can become a head. */
interface Segment {
  readonly column: number;
  readonly row: number;
  readonly state: State;
  /** The state before this one. Along a row, it tells whether the caterpillar is climbing. */
  readonly previous: State;
}

/** A caterpillar, head first. */
export type Body = readonly Segment[];

/** Lays a caterpillar along a row, with its tail by the wall behind it. */
export function hatch(garden: Garden, length: number, row: number, state: "left" | "right"): Body {
  return Array.from({ length }, (_, index) => {
    const fromWall = length - index;
    return { column: state === "right" ? fromWall : garden.columns - 1 - fromWall, row, state, previous: state };
  });
}

/** One move: the head goes on, and each segment takes the place of the one before it. */
export function crawl(body: Body, garden: Garden): Body {
  const [head] = body;
  const state = nextState(head, garden);
  const { dx, dy } = STATES[state];
  const previous = state === head.state ? head.previous : head.state;
  return [{ column: head.column + dx, row: head.row + dy, state, previous }, ...body.slice(0, -1)];
}

/** Where a segment is when it has come `progress` 32nds of the way into its cell. */
export function placeOf({ column, row, state }: Segment, progress: number): Point {
  const { dx, dy } = STATES[state];
  return { x: column * CELL - dx * (CELL - progress), y: row * CELL - dy * (CELL - progress) };
}

function nextState({ column, row, state, previous }: Segment, garden: Garden): State {
  const { dy, facing } = STATES[state];
  const isTurning = dy !== 0;
  // The second move of a turn goes over a sprout. Only a wall can stop it.
  const isBlocked = garden.isWall(column + facing) || (!isTurning && garden.strengthAt(column + facing, row) > 0);
  if (!isBlocked) return facing < 0 ? "left" : "right";

  const wasClimbing = STATES[isTurning ? state : previous].dy < 0;
  const climbs = row === garden.rows - 1 || (wasClimbing && row > 0);
  if (climbs) return facing < 0 ? "upRight" : "upLeft";
  return facing < 0 ? "downRight" : "downLeft";
}
