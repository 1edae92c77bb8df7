import { statSync } from "node:fs";
import { basename, extname } from "node:path";
import { checkPackedSize, PACKED_EXTENSION, readPackedGame } from "../suite/packedGame.ts";
import type { SuiteSource } from "../suite/typescript/linkSuite.ts";
import { attempt, readBytes } from "./files.ts";

export interface PackedFile {
  readonly bytes: Buffer;
  readonly source: SuiteSource;
}

export const isPackedName = (path: string) => extname(path).toLowerCase() === PACKED_EXTENSION;

/** Reads the packed game that a `MIDLET` argument stands for, if it does. */
export function openPacked(midlet: string): PackedFile | undefined {
  if (!isPackedName(midlet)) return undefined;
  checkPackedSize(attempt(`read ${midlet}`, () => statSync(midlet)).size, basename(midlet));
  const bytes = readBytes(midlet);
  return { bytes, source: readPackedGame(bytes, basename(midlet)) };
}
