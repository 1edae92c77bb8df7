import { CRATE, GOAL, type Level, NOWHERE, WALL } from "./Level.ts";

interface Flaw {
  readonly reason: string;
  /** The cell to blame, or NOWHERE if it is the level as a whole. */
  readonly cell: number;
}

/** What makes a level unplayable on its face. It does not search for a solution. Spare crates are allowed. */
export function findFlaw(level: Level): Flaw | null {
  const whole = (reason: string) => ({ reason, cell: NOWHERE });
  if (level.player === NOWHERE) return whole("The level has no player.");
  if (!level.cells.some((piece) => piece & GOAL)) return whole("The level has no goal.");

  const distances = level.distancesFrom(level.player, WALL);
  const inReach = (cell: number) => distances[cell] !== NOWHERE;
  const cutOff = level.cells.findIndex((piece, cell) => piece === GOAL && !inReach(cell));
  if (cutOff !== NOWHERE) return { reason: "A goal is walled off from the player.", cell: cutOff };

  const count = (kind: number) => level.cells.filter((piece, cell) => piece & kind && inReach(cell)).length;
  const [crates, goals] = [count(CRATE), count(GOAL)];
  if (crates < goals) return whole(`Too few crates in reach: ${crates} of ${goals}.`);
  return level.isSolved ? whole("Every goal is covered already.") : null;
}
