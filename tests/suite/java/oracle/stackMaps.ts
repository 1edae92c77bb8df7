import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { ByteReader } from "../../../../emulator/jvm/classfile/ByteReader.ts";
import { ConstantPool } from "../../../../emulator/jvm/classfile/ConstantPool.ts";
import { run } from "../../../../emulator/tools/java/jdk.ts";
import { writeJar } from "../../../../emulator/tools/java/programs.ts";

/** Debian's own command leaves ProGuard too little stack for a long method. */
const PROGUARD_JAR = process.env.PROGUARD_JAR ?? "/usr/share/java/proguard.jar";

const TYPES = ["top", "int", "float", "double", "long", "null", "this", "object", "new"];

/** The frames of each method, in words. Positions are left out, since ProGuard reorders constants and so moves code. */
export function stackMapsOf(bytes) {
  const reader = new ByteReader(bytes);
  reader.skip(8);
  const pool = new ConstantPool(reader);
  const attributesIn = (from) => new Map(from.list(() => [pool.text(from.u2()), new ByteReader(from.take(from.s4()))]));
  const members = () =>
    reader.list(() => [reader.u2(), pool.text(reader.u2()) + pool.text(reader.u2()), attributesIn(reader).get("Code")]);
  reader.skip(6);
  reader.list(() => reader.u2());
  members();
  const framesIn = (code) => {
    code.skip(4);
    code.skip(code.s4());
    code.list(() => code.skip(8));
    const map = attributesIn(code).get("StackMap");
    const type = () => {
      const name = TYPES[map.u1()];
      const operand = name === "object" || name === "new" ? map.u2() : 0;
      return name === "object" ? pool.className(operand) : name;
    };
    return (map?.list(() => [map.u2(), map.list(type), map.list(type)]) ?? []).map(([, ...types]) => types.join(" | "));
  };
  return new Map(members().map(([, name, code]) => [name, code ? framesIn(code) : []]));
}

/** Has ProGuard preverify the classes afresh. Returns how many frames there are, and those on which it disagrees. */
export function compareStackMaps(classes, jobs) {
  const [from, to] = ["ours.jar", "theirs.jar"].map((name) => join(jobs.scratch, `${jobs.count++}${name}`));
  const options = ["-microedition", "-dontshrink", "-dontoptimize", "-dontobfuscate", "-dontwarn"];
  run(
    "java",
    "-Xss256m",
    "-jar",
    PROGUARD_JAR,
    "-injars",
    writeJar(from, classes),
    "-outjars",
    to,
    "-libraryjars",
    jobs.stubs,
    ...options,
  );
  const pairs = Object.entries(unzipSync(readFileSync(to))).flatMap(([path, bytes]) => {
    const theirs = stackMapsOf(bytes);
    return [...stackMapsOf(classes[path])].flatMap(([method, frames]) => {
      const length = Math.max(frames.length, theirs.get(method).length);
      return Array.from({ length }, (_, at) => ({
        where: `${path} ${method}`,
        ours: frames[at],
        theirs: theirs.get(method)[at],
      }));
    });
  });
  return { count: pairs.length, differences: pairs.filter(({ ours, theirs }) => ours !== theirs) };
}
