import fc from "fast-check";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { readClassFile } from "../../emulator/jvm/classfile/ClassFile.ts";
import { ClassBuilder, PUBLIC } from "../../emulator/tools/java/ClassBuilder.ts";
import { OP } from "../../emulator/tools/java/opcodes.ts";
import { readProgram } from "../support/java.ts";
import { print, runFiles, runMain, sleep } from "./assembled.ts";

const files = unzipSync(readProgram("objects"));
const original = files["Main.class"];

// Its loop over 16 faults stops before the one that overflows the stack, which would take most of every mutant's time.
const loopBound = Buffer.from(original).indexOf(Buffer.from([OP.bipush, 16, OP.if_icmplt])) + 1;
expect(original[loopBound]).toBe(16);
original[loopBound] = 14;

/** An exception of Java's or of the program's own. Anything else, such as a TypeError, is a fault of the emulator's. */
const NAMED_REFUSAL = /^(java\.\w+\.\w+(Error|Exception)|Main\$\w+)\b/;

/** The class of each error that Main ends in with these bytes. */
function refusalsOf(bytes) {
  const { errors } = runFiles({ ...files, "Main.class": bytes }, 100);
  expect(errors.filter(({ message }) => !NAMED_REFUSAL.test(message))).toEqual([]);
  return errors.map(({ message }) => NAMED_REFUSAL.exec(message)[0].replace("java.lang.", ""));
}

function refusalsOfMutants(places, numRuns) {
  const edits = fc.array(fc.noBias(fc.tuple(places, fc.nat(255))), { minLength: 1, maxLength: 2 });
  const seen = new Set();
  const property = fc.property(edits, (changes) => {
    const bytes = original.slice();
    for (const [at, value] of changes) bytes[at] = value;
    for (const refusal of refusalsOf(bytes)) seen.add(refusal);
  });
  fc.assert(property, { seed: 1, numRuns, endOnFailure: true });
  return [...seen];
}

test("a class that is cut short is a ClassFormatError", () => {
  for (let length = 0; length < original.length - 100; length += 97) {
    expect(refusalsOf(original.subarray(0, length))).toEqual(["ClassFormatError"]);
  }
});

test("a class that is damaged anywhere runs, or is refused by name", () => {
  const expected = ["ClassFormatError", "NoClassDefFoundError", "NoSuchMethodError", "VerifyError"];
  expect(refusalsOfMutants(fc.nat(original.length - 1), 100)).toEqual(expect.arrayContaining(expected));
});

test("damaged bytecode runs, or is refused by name", () => {
  const bodies = readClassFile(original).methods.flatMap((method) => method.readCode()?.bytes ?? []);
  const places = bodies.flatMap((body) => [...body.keys()].map((at) => body.byteOffset - original.byteOffset + at));
  expect(refusalsOfMutants(fc.constantFrom(...places), 80)).toContain("VerifyError");
});

const messagesOf = ({ errors }) => errors.map(({ message }) => message);
const make = (it, name) => [OP.new, it.classRef(name), OP.dup, OP.invokespecial, it.methodRef(name, "<init>", "()V")];

test("bytecode that confuses types runs until that breaks something, and is then a VerifyError", () => {
  const handset = runMain((it) => [
    [OP.ldc_w, it.string("text"), OP.iconst_1, print(it)],
    [OP.invokevirtual, it.methodRef("java/util/Vector", "size", "()I")],
  ]);
  expect(handset.stdout).toBe("1\n");
  expect(messagesOf(handset)).toEqual([
    "java.lang.VerifyError: Main.main([Ljava/lang/String;)V: the invokevirtual at 13 needs java.util.Vector, but finds java.lang.String",
  ]);
  expect(handset.errors[0].stack).toContain("\tat Main.main(bytecode 13)");
});

test("an error of JavaScript's under sound bytecode is not blamed on the bytecode", () => {
  const handset = runMain((it) => [sleep(it), OP.iconst_1, print(it)], {}, 0);
  handset.trace.listen(({ type }) => {
    if (type === "stdout") throw new TypeError("the host's own");
  });
  handset.advance(100);
  expect(messagesOf(handset)).toEqual(["TypeError: the host's own"]);
});

/** A class that claims to be a Runnable, and has no `run`. */
function idler() {
  const it = new ClassBuilder("Idler", "java/lang/Object", ["java/lang/Runnable"]);
  const construct = [OP.aload_0, OP.invokespecial, it.methodRef("java/lang/Object", "<init>", "()V"), OP.return];
  return it.method(PUBLIC, "<init>", "()V", it.code(construct)).build();
}

const run = (it) => [OP.invokeinterface, it.methodRef("java/lang/Runnable", "run", "()V"), 1, 0];
const startThread = (it) => [
  [OP.new, it.classRef("java/lang/Thread"), OP.dup, make(it, "Idler")],
  [OP.invokespecial, it.methodRef("java/lang/Thread", "<init>", "(Ljava/lang/Runnable;)V")],
  [OP.invokevirtual, it.methodRef("java/lang/Thread", "start", "()V")],
];

test.each([
  ["AbstractMethodError: Idler.run()V", (it) => [make(it, "Idler"), run(it)]],
  ["AbstractMethodError: Idler.run", startThread],
  [
    "IncompatibleClassChangeError: java.lang.String does not implement java.lang.Runnable",
    (it) => [OP.ldc_w, it.string("text"), run(it)],
  ],
])("a method that is not there is an %s", (message, write) => {
  expect(messagesOf(runMain(write, { "Idler.class": idler() }))).toEqual([`java.lang.${message}`]);
});
