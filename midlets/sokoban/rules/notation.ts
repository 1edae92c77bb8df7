import { CRATE, FLOOR, GOAL, GRID, type Level, WALL } from "./Level.ts";

/** Marks the player's cell in these tables. A Level keeps him apart. */
export const PLAYER = 8;

/** What each digit of the original format stands for. */
export const DIGITS: readonly number[] = [FLOOR, WALL, CRATE, GOAL, PLAYER, CRATE | GOAL];

export const XSB_SYMBOLS = "-#$.@*+";
export const XSB: readonly number[] = [...DIGITS, PLAYER | GOAL];

/** What each cell holds, with the player marked. */
export function contentsOf(level: Level): number[] {
  return [...level.cells].map((piece, cell) => (cell === level.player ? piece | PLAYER : piece));
}

/** Null if digits cannot say it: another size of grid, or a player who starts on a goal. */
export function toDigits(level: Level): string | null {
  const padded = level.padded();
  if (padded.width !== GRID || padded.height !== GRID || padded.has(padded.player, GOAL)) return null;
  return contentsOf(padded)
    .map((content) => DIGITS.indexOf(content))
    .join("");
}

export function toXsb(level: Level): string {
  const trimmed = level.trimmed();
  const { width, height } = trimmed;
  const symbols = contentsOf(trimmed).map((content) => XSB_SYMBOLS[XSB.indexOf(content)]);
  const rows = Array.from({ length: height }, (_, y) => symbols.slice(y * width, (y + 1) * width).join(""));
  // Without a wall round it, a level needs its dashes to keep its size.
  if (!trimmed.encloses(trimmed.player)) return rows.join("\n");
  return rows.map((row) => row.replaceAll("-", " ").trimEnd()).join("\n");
}
