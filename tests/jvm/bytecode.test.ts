import { expect, test } from "vitest";
import { ClassBuilder, PUBLIC, STATIC, u2, u4 } from "../../emulator/tools/java/ClassBuilder.ts";
import { OP } from "../../emulator/tools/java/opcodes.ts";
import { MAIN, print, runFiles, runMain, sleep } from "./assembled.ts";

const STRING = "Ljava/lang/String;";
const int = (value) => [OP.bipush, value & 0xff];

function printed(handset) {
  expect(handset.errors).toEqual([]);
  return handset.stdout.trim().split("\n").join(" ");
}

test.each([
  ["swap", "3 4 2 1"],
  ["dup_x1", "4 3 4 2 1"],
  ["dup_x2", "4 3 2 4 1"],
  ["dup2", "4 3 4 3 2 1"],
  ["dup2_x1", "4 3 2 4 3 1"],
  ["dup2_x2", "4 3 2 1 4 3"],
  ["pop2", "2 1"],
])("%s leaves %s, from the top, even across a sleep", (name, stack) => {
  const handset = runMain((it) => [[1, 2, 3, 4].map(int), OP[name], sleep(it), stack.split(" ").map(() => print(it))]);
  expect(printed(handset)).toBe(stack);
});

test.each([
  [0, "3 -1 2 -1 1"],
  [1, "-1 3 -1 2 -1 1"],
])("a loop with two ways in can be entered by way %i, and resumed", (way, expected) => {
  const handset = runMain((it) => [
    [int(3), OP.istore, 1, int(way), OP.ifeq, u2(18)],
    [int(-1), print(it), sleep(it)],
    [OP.iload, 1, print(it), OP.iinc, 1, 0xff, OP.iload, 1, OP.ifne, u2(-31)],
  ]);
  expect(printed(handset)).toBe(expected);
});

test("a tableswitch whose low bound is above its high one takes its default", () => {
  const handset = runMain((it) => [int(5), OP.tableswitch, 0, u4(15), u4(5), u4(4), OP.return, int(7), print(it)]);
  expect(printed(handset)).toBe("7");
});

test("wide locals, increments, jumps and subroutines work, with junk between them", () => {
  const handset = runMain((it) => [
    [int(1), OP.wide, OP.istore, u2(300), OP.jsr_w, u4(11), OP.goto_w, u4(24), 0xff],
    [OP.wide, OP.astore, u2(400), OP.wide, OP.iinc, u2(300), u2(-1000), sleep(it), OP.wide, OP.ret, u2(400)],
    [OP.wide, OP.iload, u2(300), print(it)],
  ]);
  expect(printed(handset)).toBe("-999");
});

test("a corrupt line table costs only the line numbers", () => {
  const it = new ClassBuilder("Main").sourceFile("Main.java");
  const lines = it.attribute("LineNumberTable", [u2(500), 1]);
  it.method(...MAIN, it.code([int(1), print(it), OP.aconst_null, OP.athrow], [], [lines]));
  const handset = runFiles({ "Main.class": it.build() });
  expect(handset.stdout).toBe("1\n");
  expect(handset.errors[0].stack).toContain("at Main.main(bytecode 12)");
});

test.each([
  ["ClassFormatError", (it) => [OP.new, it.classRef("Junk")]],
  ["NoClassDefFoundError", (it) => [OP.new, it.classRef("Absent")]],
  ["NoSuchFieldError", (it) => [OP.getstatic, it.fieldRef("java/lang/System", "prototype", STRING)]],
  ["NoSuchMethodError", (it) => [OP.invokestatic, it.methodRef("java/lang/System", "constructor", "()V")]],
])("a %s comes only when its instruction is reached", (error, fail) => {
  const handset = runMain((it) => [int(1), print(it), fail(it)], { "Junk.class": Buffer.from("not a class") });
  expect(handset.stdout).toBe("1\n");
  expect(handset.errors.map(({ message }) => message)).toEqual([expect.stringContaining(error)]);
});

const BREAKOUTS = ['"', "'", "`", "*/", "\n", "\u2028", "})"].map((end) => `${end},globalThis.escaped=1,${end}`);

test.each(["constructor", "__proto__", "toString", "@0@", "$&", "nul\0", ...BREAKOUTS])(
  "%j stays text, as a class, a file, a field, a method and a string",
  (name) => {
    const odd = new ClassBuilder(name).sourceFile(name).field(PUBLIC, name, STRING);
    const field = odd.fieldRef(name, name, STRING);
    const construct = [OP.aload_0, OP.invokespecial, odd.methodRef("java/lang/Object", "<init>", "()V")];
    const assign = [OP.aload_0, OP.ldc_w, odd.string(name), OP.putfield, field];
    odd.method(PUBLIC, "<init>", "()V", odd.code([construct, assign, OP.return]));
    odd.method(PUBLIC, name, `()${STRING}`, odd.code([sleep(odd), OP.aload_0, OP.getfield, field, OP.areturn]));
    const use = (it) => [
      [OP.new, it.classRef(name), OP.dup, OP.invokespecial, it.methodRef(name, "<init>", "()V")],
      [OP.invokevirtual, it.methodRef(name, name, `()${STRING}`), print(it, STRING)],
    ];
    const handset = runMain(use, { [`${name}.class`]: odd.build() });
    expect(handset.errors).toEqual([]);
    expect(handset.stdout).toBe(`${name}\n`);
    expect(globalThis).not.toHaveProperty("escaped");
  },
);

test("a string that is passed off as an index names no property", () => {
  const handset = runMain((it) => {
    const index = [OP.ldc_w, it.string("constructor"), OP.astore, 1, OP.iload, 1];
    return [int(1), OP.newarray, 10, index, OP.iaload, print(it)];
  });
  expect(printed(handset)).toBe("0");
});

test("a string that is passed off as a number constant does not become code", () => {
  const handset = runMain((it) => {
    it.field(STATIC, "n", "I", it.attribute("ConstantValue", it.string("globalThis.escaped=1")));
    return [OP.getstatic, it.fieldRef("Main", "n", "I"), int(0), OP.iadd, print(it)];
  });
  expect(printed(handset)).toBe("0");
  expect(globalThis).not.toHaveProperty("escaped");
});

test("a thread's own stop() is not mistaken for the platform's", () => {
  const thread = "java/lang/Thread";
  const it = new ClassBuilder("Main", thread);
  const call = (name) => [OP.invokevirtual, it.methodRef("Main", name, "()V")];
  const construct = (owner) => [OP.invokespecial, it.methodRef(owner, "<init>", "()V")];
  it.method(PUBLIC, "<init>", "()V", it.code([OP.aload_0, construct(thread), OP.return]))
    .method(PUBLIC, "stop", "()V", it.code([int(1), print(it), OP.return]))
    .method(PUBLIC, "run", "()V", it.code([OP.aload_0, call("stop"), sleep(it), int(2), print(it), OP.return]))
    .method(...MAIN, it.code([OP.new, it.classRef("Main"), OP.dup, construct("Main"), call("start"), OP.return]));
  expect(printed(runFiles({ "Main.class": it.build() }))).toBe("1 2");
});
