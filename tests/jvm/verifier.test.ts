import { existsSync, readdirSync } from "node:fs";
import fc from "fast-check";
import { unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { ACCESS, readClassFile } from "../../emulator/jvm/classfile/ClassFile.ts";
import { inferTypes } from "../../emulator/jvm/verifier/inferTypes.ts";
import { ClassBuilder, PUBLIC, STATIC, u2 } from "../../emulator/tools/java/ClassBuilder.ts";
import { OP } from "../../emulator/tools/java/opcodes.ts";
import { readProgram } from "../support/java.ts";

const OBJECT = "java/lang/Object";
const SUPERCLASSES = {
  ...{ [OBJECT]: null, "java/lang/String": OBJECT, "java/lang/Throwable": OBJECT, Walker: OBJECT },
  ...{ Pet: OBJECT, Cat: "Pet", Dog: "Pet", Stray: "Missing", Hen: "Egg", Egg: "Hen" },
};
const pets = (name) =>
  name in SUPERCLASSES ? { superclass: SUPERCLASSES[name], isInterface: name === "Walker" } : undefined;

function infer(owner, { access, name, descriptor, readCode }, hierarchy = pets) {
  return inferTypes({ owner, name, descriptor, isStatic: (access & STATIC) !== 0, code: readCode() }, hierarchy);
}

/** Verifies a method of Cat, which is static unless it is a constructor. Each frame is "locals | stack". */
function framesOf(key, write, handlers = (_it) => []) {
  const it = new ClassBuilder("Cat", "Pet");
  const [name, descriptor] = key.split(/(?=\()/);
  it.method(name === "<init>" ? PUBLIC : STATIC, name, descriptor, it.code(write(it), handlers(it)));
  const file = readClassFile(it.build());
  const frames = [...infer(file, file.methods[0])];
  return Object.fromEntries(frames.map(([pc, { locals, stack }]) => [pc, [...locals, "|", ...stack].join(" ")]));
}

const construct = (it, owner) => [OP.invokespecial, it.methodRef(owner, "<init>", "()V")];
/** Leaves local 0 or local 1 on the stack, at 11. */
const EITHER = [OP.aload_0, OP.iconst_0, OP.ifeq, u2(9), OP.pop, OP.aload, 1, OP.nop, OP.nop, OP.nop];

describe("the inferred types", () => {
  test("give a long two locals and one place on the stack, and forget it when half is overwritten", () => {
    expect(framesOf("f(JZ)V", () => [OP.lload, 0, OP.l2i, OP.istore, 1, OP.return])).toEqual({
      0: "J top I |",
      2: "J top I | J",
      3: "J top I | I",
      5: "top I I |",
    });
  });

  test.each([
    ["LCat;", "LDog;", "LPet;"],
    ["LCat;", "LPet;", "LPet;"],
    ["LCat;", "LWalker;", `L${OBJECT};`],
    ["[[LCat;", "[[LDog;", "[[LPet;"],
    ["[[I", "[[B", `[L${OBJECT};`],
    ["[I", "[B", `L${OBJECT};`],
    ["[LCat;", "LCat;", `L${OBJECT};`],
    ["LCat;", "LStray;", "LStray;"],
    ["LCat;", "LHen;", "LHen;"],
  ])("of %s or %s are %s", (one, other, merged) => {
    for (const parameters of [one + other, other + one]) {
      expect(framesOf(`f(${parameters})V`, () => [EITHER, OP.return])[11].split("| ")[1]).toBe(merged);
    }
  });

  test("at the head of a loop allow for what its body stores", () => {
    const start = [OP.aconst_null, OP.astore, 1, OP.aconst_null, OP.astore, 2];
    const body = [OP.aload_0, OP.astore, 1, OP.iconst_0, OP.istore, 2, OP.goto, u2(-6)];
    expect(framesOf("f(LDog;)V", () => [start, body])[6]).toBe("LDog; LDog; top |");
  });

  test("follow every copy of an object until it is constructed", () => {
    const write = (it) => [OP.nop, OP.new, it.classRef("Dog"), OP.dup, OP.dup, OP.astore, 0, construct(it, "Dog")];
    expect(framesOf("f()V", (it) => [write(it), OP.return])).toMatchObject({
      8: "uninitialised:1 | uninitialised:1 uninitialised:1",
      11: "LDog; | LDog;",
    });
  });

  test("let a constructor set its own field before it calls its superclass's", () => {
    const assign = (it) => [OP.aload_0, OP.iconst_1, OP.putfield, it.fieldRef("Cat", "lives", "I")];
    expect(framesOf("<init>()V", (it) => [assign(it), OP.aload_0, construct(it, "Pet"), OP.return])).toMatchObject({
      0: "uninitialised:this |",
      9: "LCat; |",
    });
  });

  test("in a handler hold for every instruction that it covers", () => {
    const code = () => [OP.iconst_0, OP.istore, 1, OP.return, OP.athrow];
    expect(framesOf("f(LCat;LDog;)V", code, () => [[0, 4, 4, 0].map(u2)])[4]).toBe("LCat; top | Ljava/lang/Throwable;");
  });

  test("after a subroutine are each caller's own, but for what it changed", () => {
    const first = [OP.iconst_0, OP.istore, 0, OP.jsr, u2(10)];
    const second = [OP.aconst_null, OP.astore, 0, OP.jsr, u2(4), OP.return];
    const subroutine = [OP.astore, 1, OP.lconst_1, OP.lstore, 2, OP.ret, 1];
    expect(framesOf("f()V", () => [first, second, subroutine])).toMatchObject({
      6: "I top J top |",
      12: "null top J top |",
      13: "top | address",
      18: "top address J top |",
    });
  });

  test("leave out what cannot be reached, and end at junk", () => {
    expect(Object.keys(framesOf("f()V", () => [OP.goto, u2(4), OP.iadd, OP.nop, 0xff]))).toEqual(["0", "4", "5"]);
  });
});

test.each([
  ["LCat;", "LPet;", true],
  ["LPet;", "LCat;", false],
  ["LCat;", "LWalker;", true],
  ["[I", "LWalker;", false],
  ["[[LCat;", "[[LPet;", true],
  ["[[I", `[L${OBJECT};`, true],
  ["[I", `[L${OBJECT};`, false],
  ["[B", "[Z", false],
  ["LStray;", "LCat;", true],
  ["LCat;", "LMissing;", true],
  ["I", "LMissing;", false],
])("a %s may be returned as a %s: %s", (given, wanted, isAllowed) => {
  const verify = () => framesOf(`f(${given})${wanted}`, () => [given === "I" ? OP.iload : OP.aload, 0, OP.areturn]);
  if (isAllowed) expect(verify).not.toThrow();
  else expect(verify).toThrow("the areturn at 2 needs");
});

test.each([
  ["f()V", "the iadd at 1 finds the stack empty", () => [OP.iconst_0, OP.iadd]],
  ["f(LDog;)V", "the iload at 0 needs int in local 0, but finds Dog", () => [OP.iload, 0]],
  ["f()V", "the aload at 0 needs a reference in local 0, but finds no usable value", () => [OP.aload_0]],
  ["f()V", "the dup at 1 splits a long", () => [OP.lconst_1, OP.dup]],
  ["f([B)V", "the iaload at 2 needs int[], but finds byte[]", () => [OP.aload_0, OP.iconst_0, OP.iaload]],
  ["f(LDog;)V", "the arraylength at 1 needs an array, but finds Dog", () => [OP.aload_0, OP.arraylength]],
  ["f(LDog;)V", "the athrow at 1 needs java.lang.Throwable, but finds Dog", () => [OP.aload_0, OP.athrow]],
  ["f()I", "the return at 0 leaves a method that returns int", () => [OP.return]],
  ["f()V", "the goto at 1 reaches 0 with a stack of 1, not 0", () => [OP.iconst_0, OP.goto, u2(-1)]],
  [
    "f()V",
    "the goto at 3 reaches 1 with null on the stack, where another path has int",
    () => [OP.iconst_0, OP.pop, OP.aconst_null, OP.goto, u2(-2)],
  ],
  ["f(I)V", "the ret at 0 needs a return address in local 0, but finds int", () => [OP.ret, 0]],
  [
    "f()V",
    "the aload at 5 needs a reference in local 0, but finds a return address",
    () => [OP.jsr, u2(3), OP.astore, 0, OP.aload_0],
  ],
  ["f()V", "the jsr at 0 calls its own subroutine", () => [OP.jsr, u2(0)]],
  ["f()V", "the newarray at 1 has the unknown element type 3", () => [OP.iconst_0, OP.newarray, 3]],
  ["f()V", "the new at 0: constant 999 is not a class", () => [OP.new, u2(999)]],
  ["f()V", "the getstatic at 0 names the malformed type X", (it) => [OP.getstatic, it.fieldRef("Cat", "a", "X")]],
  [
    "f(LDog;)V",
    "the getfield at 1 needs Cat, but finds Dog",
    (it) => [OP.aload_0, OP.getfield, it.fieldRef("Cat", "lives", "I")],
  ],
  [
    "f()V",
    "the invokevirtual at 3 needs Dog, but finds an unconstructed object",
    (it) => [OP.new, it.classRef("Dog"), OP.invokevirtual, it.methodRef("Dog", "bark", "()V")],
  ],
  [
    "f(LCat;)V",
    "the invokespecial at 1 calls a method of Dog, which is not a superclass",
    (it) => [OP.aload_0, OP.invokespecial, it.methodRef("Dog", "bark", "()V")],
  ],
  [
    "f()V",
    "the invokestatic at 0 cannot call <clinit>()V",
    (it) => [OP.invokestatic, it.methodRef("Cat", "<clinit>", "()V")],
  ],
  [
    "f()V",
    "the invokespecial at 3 calls a constructor of Pet for a Dog",
    (it) => [OP.new, it.classRef("Dog"), construct(it, "Pet")],
  ],
  [
    "f(LDog;)V",
    "the invokespecial at 1 needs an unconstructed object, but finds Dog",
    (it) => [OP.aload_0, construct(it, "Dog")],
  ],
  [
    "<init>(I)V",
    "the return at 9 leaves a constructor that has called no other",
    (it) => [OP.iload, 1, OP.ifeq, u2(7), OP.aload_0, construct(it, "Pet"), OP.return],
  ],
])("Cat.%s is refused: %s", (key, cause, write) => {
  expect(() => framesOf(key, write)).toThrow(`Cat.${key}: ${cause}`);
});

test("a handler must catch something that can be thrown", () => {
  const handlers = (it) => [[u2(0), u2(1), u2(0), it.classRef("Dog")]];
  expect(() => framesOf("f()V", () => [OP.return], handlers)).toThrow("a handler for Dog, which cannot be thrown");
});

test("subroutines that multiply the paths end in a refusal, not a hang", () => {
  const fork = (slot) => [OP.iconst_0, OP.ifeq, u2(6), OP.jsr, u2(6), OP.jsr, u2(3), OP.astore, slot];
  const forks = Array.from({ length: 40 }, (_, slot) => fork(slot));
  expect(() => framesOf("f()V", () => [forks, OP.return])).toThrow("is reached in too many ways to verify");
});

test("any bytes give types or a VerifyError", () => {
  const byte = fc.oneof(fc.noBias(fc.nat(201)), fc.nat(15), fc.constant(0));
  const outcomes = fc.sample(fc.array(byte, { maxLength: 12 }), { seed: 1, numRuns: 2000 }).map((bytes) => {
    try {
      framesOf("f(ILCat;[IJ)V", (it) => [OP.ldc_w, it.string("a"), OP.getstatic, it.fieldRef("Cat", "a", "I"), bytes]);
      return "types";
    } catch (error) {
      return error.constructor.name;
    }
  });
  expect(new Set(outcomes)).toEqual(new Set(["types", "VerifyError"]));
});

test("every method of every program in tests/java verifies", () => {
  const programs = readdirSync("tests/java").filter((name) => existsSync(`tests/java/${name}/program.jar`));
  let verified = 0;
  for (const program of programs) {
    const entries = Object.entries(unzipSync(readProgram(program))).filter(([path]) => path.endsWith(".class"));
    const files = new Map(entries.map(([, bytes]) => readClassFile(bytes)).map((file) => [file.name, file]));
    const hierarchy = (name) => {
      const file = files.get(name);
      return file ? { superclass: file.superclass, isInterface: (file.access & ACCESS.interface) !== 0 } : pets(name);
    };
    for (const file of files.values()) {
      for (const method of file.methods.filter(({ readCode }) => readCode())) {
        if (infer(file, method, hierarchy).has(0)) verified++;
      }
    }
  }
  expect(verified).toBeGreaterThan(500);
});
