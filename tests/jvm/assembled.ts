import { zipSync } from "fflate";
import { ClassBuilder, PUBLIC, STATIC } from "../../emulator/tools/java/ClassBuilder.ts";
import { buildLauncher, LAUNCHER } from "../../emulator/tools/java/launcher.ts";
import { OP } from "../../emulator/tools/java/opcodes.ts";
import { launchJar, runToEnd } from "../support/java.ts";

export const MAIN = [PUBLIC | STATIC, "main", "([Ljava/lang/String;)V"] as const;

/** Runs `Main.main` from a JAR of these files. */
export function runFiles(files, limitMs = 1000) {
  const jar = {
    "META-INF/MANIFEST.MF": Buffer.from(`MIDlet-Name: Test\nMIDlet-Vendor: Test\nMIDlet-1: Test,,${LAUNCHER}\n`),
    [`${LAUNCHER}.class`]: buildLauncher(),
    ...files,
  };
  return runToEnd(launchJar(zipSync(jar, { level: 0 })), limitMs);
}

/** `write` is given the class Main, and returns the bytecode of its `main`. */
export function runMain(write, files = {}, limitMs = 1000) {
  const main = new ClassBuilder("Main");
  main.method(...MAIN, main.code([write(main), OP.return]));
  return runFiles({ "Main.class": main.build(), ...files }, limitMs);
}

/** Nine bytes that print the top of the stack and a newline. */
export const print = (it, type = "I") => [
  [OP.getstatic, it.fieldRef("java/lang/System", "out", "Ljava/io/PrintStream;"), OP.swap],
  [OP.invokevirtual, it.methodRef("java/io/PrintStream", "println", `(${type})V`), OP.nop, OP.nop],
];

/** Four bytes. */
export const sleep = (it) => [OP.lconst_1, OP.invokestatic, it.methodRef("java/lang/Thread", "sleep", "(J)V")];
