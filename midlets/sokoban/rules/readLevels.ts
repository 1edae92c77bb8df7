import { findFlaw } from "./findFlaw.ts";
import { CRATE, FLOOR, GOAL, GRID, Level, MAX_SIDE, NOWHERE } from "./Level.ts";
import { DIGITS, PLAYER, XSB, XSB_SYMBOLS } from "./notation.ts";

export const MAX_TEXT = 12_000;
const DIGIT_COUNT = GRID * GRID;
/** With more foreign characters than this, a line is a title and not a row with a slip in it. */
const MAX_SLIPS = 2;

export class LevelError extends Error {
  constructor(line: number | null, reason: string) {
    super(line === null ? reason : `Line ${line}: ${reason}`);
  }
}

interface Line {
  readonly number: number;
  readonly text: string;
}

/** Lines of one kind, with nothing between them. */
interface Block {
  readonly kind: "digits" | "xsb";
  readonly lines: Line[];
}

const only = (text: string, symbols: string) => [...text].filter((symbol) => symbols.includes(symbol));
const except = (text: string, symbols: string) => [...text].filter((symbol) => !symbols.includes(symbol));
const joined = ({ lines }: Block) => lines.map(({ text }) => text).join("");
const hasPlayer = (block: Block) => only(joined(block), "@+").length > 0;

/** Reads every level in a text, in digits or XSB. Throws a LevelError for the first fault. */
export function readLevels(text: string): Level[] {
  if (text.length > MAX_TEXT) throw new LevelError(null, `The text is over ${MAX_TEXT} characters.`);
  const blocks: Block[] = [];
  for (const block of splitBlocks(text)) {
    const last = blocks.at(-1);
    if (last && continues(last, block)) last.lines.push(...block.lines);
    else blocks.push(block);
  }
  if (blocks.length === 0) throw new LevelError(null, "No level here. Paste 144 digits, or rows of # @ + $ * .");
  return blocks.map((block) => (block.kind === "digits" ? readDigits(block) : readXsb(block)));
}

function splitBlocks(text: string): Block[] {
  const blocks: Block[] = [];
  const lines = text.replaceAll("\ufeff", "").replaceAll("\r\n", "\n").replaceAll("\r", "\n").split("\n");
  for (const [index, raw] of lines.entries()) {
    const spaced = [...raw.split(";")[0]].map((symbol) => symbol.trim() || " ").join("");
    const line = { number: index + 1, text: spaced.trimEnd() };
    const last = blocks.at(-1);
    const followsRow = last?.kind === "xsb" && last.lines.at(-1)?.number === index;
    if (isDigits(line) || endsDigits(last, line))
      blocks.push({ kind: "digits", lines: [{ ...line, text: spaced.replaceAll(" ", "") }] });
    else if (!isRow(line, followsRow)) continue;
    else if (followsRow) last.lines.push(line);
    else blocks.push({ kind: "xsb", lines: [line] });
  }
  // Dashes on their own are a ruler between levels.
  return blocks.filter((block) => except(joined(block), " -_").length > 0);
}

function isDigits({ text }: Line): boolean {
  const count = only(text, "0123456789").length;
  return count >= DIGIT_COUNT >> 1 || (count >= GRID - 1 && except(text, "0123456789 ").length <= 1);
}

/** The tail of a wrapped line of digits can be too short to know on its own. */
function endsDigits(last: Block | undefined, { text }: Line): boolean {
  const wrapped = last?.kind === "digits" && joined(last).length < DIGIT_COUNT && joined(last).length > GRID;
  return wrapped && text !== "" && except(text, "0123456789 ").length === 0;
}

function isRow({ text }: Line, followsRow: boolean): boolean {
  const slips = except(text, `${XSB_SYMBOLS}_ `).length;
  if (slips === 0) return text !== "";
  if (followsRow && text.trimStart().startsWith("#") && text.endsWith("#")) return true;
  return slips <= MAX_SLIPS && only(text, "#@+$*.").length > slips;
}

/** Whether a block is more of the level before it, which a blank line or a line break has cut. */
function continues(level: Block, next: Block): boolean {
  if (level.kind !== next.kind) return false;
  if (level.kind === "digits") return joined(level).length + joined(next).length <= DIGIT_COUNT;
  if (hasPlayer(level) && hasPlayer(next)) return false;
  const { grid } = drawRows(level.lines);
  const piece =
    grid.player === NOWHERE ? grid.cells.findIndex((content) => (content & (CRATE | GOAL)) !== 0) : grid.player;
  return !grid.encloses(piece);
}

function readDigits(block: Block): Level {
  const grid = new Level();
  const lineOf: number[] = [];
  for (const { number, text } of block.lines) {
    const [slip] = except(text, "012345");
    if (slip) throw new LevelError(number, `"${slip}" is not a digit from 0 to 5.`);
    lineOf.push(...[...text].map(() => number));
  }
  if (lineOf.length !== DIGIT_COUNT) {
    throw new LevelError(lineOf[0], `A level has ${DIGIT_COUNT} digits, not ${lineOf.length}.`);
  }
  for (const [cell, digit] of [...joined(block)].entries()) put(grid, cell, DIGITS[Number(digit)], lineOf[cell]);
  return checked(grid, lineOf);
}

function readXsb({ lines }: Block): Level {
  const { grid, lineOf } = drawRows(lines);
  return checked(grid, lineOf);
}

function drawRows(lines: readonly Line[]): { grid: Level; lineOf: number[] } {
  if (lines.length > MAX_SIDE) throw new LevelError(lines[MAX_SIDE].number, `A level has at most ${MAX_SIDE} rows.`);
  const indent = Math.min(...lines.map(({ text }) => text.length - text.trimStart().length));
  const wide = lines.find(({ text }) => text.length - indent > MAX_SIDE);
  if (wide) throw new LevelError(wide.number, `A row has at most ${MAX_SIDE} cells.`);

  const grid = new Level(Math.max(...lines.map(({ text }) => text.length)) - indent, lines.length);
  for (const [y, { number, text }] of lines.entries()) {
    for (const [x, symbol] of [...text.slice(indent)].entries()) {
      const content = " _".includes(symbol) ? FLOOR : XSB[XSB_SYMBOLS.indexOf(symbol)];
      if (content === undefined) throw new LevelError(number, `"${symbol}" is not one of # @ + $ * . - _`);
      put(grid, grid.cellAt(x, y), content, number);
    }
  }
  return { grid, lineOf: [...grid.cells.keys()].map((cell) => lines[grid.yOf(cell)].number) };
}

function put(grid: Level, cell: number, content: number, line: number): void {
  grid.cells[cell] = content & ~PLAYER;
  if ((content & PLAYER) === 0) return;
  if (grid.player !== NOWHERE) throw new LevelError(line, "A level has only one player.");
  grid.player = cell;
}

function checked(grid: Level, lineOf: readonly number[]): Level {
  const flaw = findFlaw(grid);
  if (flaw) throw new LevelError(lineOf[Math.max(0, flaw.cell)], flaw.reason);
  return grid;
}
