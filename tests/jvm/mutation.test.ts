import fc from "fast-check";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { readClassFile } from "../../emulator/jvm/classfile/ClassFile.ts";
import { ClassFormatError } from "../../emulator/jvm/lang/errors.ts";
import { readProgram } from "../support/java.ts";
import { runFiles } from "./assembled.ts";

const files = unzipSync(readProgram("objects"));
const original = files["Main.class"];
const edit = fc.tuple(fc.noBias(fc.nat(original.length - 1)), fc.nat(255));
const mutants = fc.array(edit, { minLength: 1, maxLength: 3 }).map((edits) => {
  const bytes = original.slice();
  for (const [at, value] of edits) bytes[at] = value;
  return bytes;
});

test("a class that is cut short is refused", () => {
  for (let length = 0; length < original.length - 100; length += 37) {
    expect(() => readClassFile(original.subarray(0, length))).toThrow(ClassFormatError);
  }
});

test("a damaged class prints or reports an error, never hangs, and never compiles to bad JavaScript", () => {
  const survives = fc.property(mutants, (bytes) => {
    const { stdout, errors } = runFiles({ ...files, "Main.class": bytes }, 100);
    expect(stdout.length + errors.length).toBeGreaterThan(0);
    expect(errors.filter(({ message }) => /SyntaxError|ReferenceError/.test(message))).toEqual([]);
  });
  fc.assert(survives, { seed: 1, numRuns: 60, endOnFailure: true });
});
