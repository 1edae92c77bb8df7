import { statSync } from "node:fs";
import { unzipSync } from "fflate";
import { BadInput } from "../../kernel/BadInput.ts";
import type { Language } from "../../learn/Lesson.ts";
import { attempt, readBytes } from "../files.ts";
import { decodeSource } from "../java/sourceText.ts";

const MAX_BYTES = 2 ** 20;
const SOURCE = /^(?!__MACOSX\/).*\.(java|ts)$/i;

/** A student's code, from a source file or from the ZIP archive that the page makes of a lesson with resources. */
export function readAnswer(path: string, shownAs: string, charset?: string): { language: Language; code: string } {
  requireSmall(attempt(`read ${shownAs}`, () => statSync(path)).size);
  const [name, bytes] = /\.zip$/i.test(path) ? soleSourceIn(readBytes(path)) : [shownAs, readBytes(path)];
  return { language: /\.java$/i.test(name) ? "java" : "typescript", code: decodeSource(bytes, name, charset) };
}

function requireSmall(size: number): void {
  if (size > MAX_BYTES) throw new BadInput("It is larger than 1 MB.");
}

function soleSourceIn(archive: Uint8Array): [string, Buffer] {
  let sources = 0;
  const filter = ({ name, originalSize }: { name: string; originalSize: number }) => {
    if (!SOURCE.test(name)) return false;
    if (++sources > 1) throw new BadInput("It holds several source files, and a lesson's answer is one.");
    requireSmall(originalSize);
    return true;
  };
  try {
    const [[name, bytes]] = Object.entries(unzipSync(archive, { filter }));
    return [name, Buffer.from(bytes)];
  } catch (error) {
    throw error instanceof BadInput ? error : new BadInput("It is not a ZIP archive with a .java or .ts file in it.");
  }
}
