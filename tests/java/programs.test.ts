// Each folder here is a Java program. `npm run java -- NAME…` compiles those folders to `program.jar`, which is committed,
// so the tests need no Java. The language is Java 1.3, and the compiler is ours, except for the few programs that
// emulator/tools/build-java.ts lists. Those, and `expected.txt`, need Debian's ecj, proguard-cli and OpenJDK 17.
//
// A folder's Main.java is one of two things:
// - A plain program, with `public static void main`. OpenJDK runs ecj's build of it to write
//   `expected.txt`. This file checks that the phone prints the same.
// - A MIDlet. Give it a test of its own, which calls `launchJava(NAME, options)` from tests/support/java.ts.
//
// A folder may also have:
// - more .java files. A class whose name begins with `Missing` is compiled, but left out of the JAR.
// - `res/`, whose files go in the root of the JAR.
// - `attributes.txt`, with more lines for the manifest.
// - `proguard.pro`, with options for ProGuard, which the classes then go through.
// - `generate.ts`, whose `generateSources()` returns more sources by file name.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { launchJava, runToEnd } from "../support/java.ts";

const expectedOf = (name) => new URL(`${name}/expected.txt`, import.meta.url);
const plainPrograms = readdirSync(new URL(".", import.meta.url)).filter((name) => existsSync(expectedOf(name)));

test.each(plainPrograms)("%s prints what it does on OpenJDK", (name) => {
  const handset = runToEnd(launchJava(name));
  expect(handset.errors).toEqual([]);
  expect(handset.stdout).toBe(readFileSync(expectedOf(name), "utf8"));
});
