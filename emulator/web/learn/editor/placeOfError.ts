import { sourceOfStack } from "../../../kernel/Source.ts";
import { lineOf } from "../../../suite/typescript/lineOf.ts";
import type { Fault } from "./Fault.ts";
import { type Files, findJavaFile, isTypeScript } from "./Files.ts";

/** The innermost line of a stack trace that is in the student's own files. */
export function placeOfError(stack: string, files: Files): Pick<Fault, "file" | "line"> {
  const scripts = Object.keys(files).filter(isTypeScript);
  for (const frame of stack.split("\n")) {
    const source = sourceOfStack(frame);
    const line = source?.line ?? lineOf({ stack: frame });
    const names = frame.split(/[\s(@:]/);
    const isNamed = (path: string) =>
      names.includes(encodeURI(path)) || (scripts.length === 1 && frame.startsWith("@:"));
    const file = findJavaFile(files, source?.file) ?? scripts.find(isNamed);
    if (file && line) return { file, line };
  }
  return {};
}
