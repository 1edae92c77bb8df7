import { type Source, sourceIn } from "../../kernel/Source.ts";
import { ByteReader } from "./ByteReader.ts";
import { type ClassFile, type Code, unlessMalformed } from "./ClassFile.ts";

// What a class file says of its source. The tables are often absent or damaged, and then they say nothing.

export interface LocalVariable {
  readonly name: string;
  readonly descriptor: string;
  readonly slot: number;
}

/** By the pc at which each line's code begins, in order. */
export function linesOf({ lineTable }: Code): Map<number, number> {
  const reader = new ByteReader(lineTable ?? new Uint8Array(2));
  const rows = unlessMalformed(() => reader.list(() => [reader.u2(), reader.u2()] as const)) ?? [];
  return new Map(rows.sort(([a], [b]) => a - b));
}

export function sourceAt(file: ClassFile, method: string, code: Code, pc: number): Source {
  return sourceIn(file.name, method, file.sourceFile, [...linesOf(code)].findLast(([start]) => start <= pc)?.[1]);
}

/** Those that are in scope at `pc`. */
export function localsAt({ pool }: ClassFile, { localTable }: Code, pc: number): LocalVariable[] {
  const reader = new ByteReader(localTable ?? new Uint8Array(2));
  const readRow = () => {
    const [start, length] = [reader.u2(), reader.u2()];
    const variable = { name: pool.text(reader.u2()), descriptor: pool.text(reader.u2()), slot: reader.u2() };
    return pc >= start && pc < start + length ? [variable] : [];
  };
  return (unlessMalformed(() => reader.list(readRow)) ?? []).flat().sort((a, b) => a.slot - b.slot);
}
