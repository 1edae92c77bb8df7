import { fromBase64 } from "@exodus/bytes/base64.js";
import { utf8fromStringLoose } from "@exodus/bytes/utf8.js";
import type { Suite } from "../api/midp/Suite.ts";
import * as m3g from "../api/packs/m3g/index.ts";
import { jarSuite } from "../handset/jarSuite.ts";
import * as elementary from "../kernel/elementary.ts";
import { parseDescriptor } from "../suite/descriptor.ts";
import { readJar } from "../suite/jar/readJar.ts";
import { compileJava } from "../suite/java/compileJava.ts";
import { packSuite } from "../suite/java/packSuite.ts";
import { CompileError, compileSource } from "../suite/typescript/compileSource.ts";
import { linkSuite } from "../suite/typescript/linkSuite.ts";
import type { FindProfile, Language, Lesson } from "./Lesson.ts";

/** One file's answer to a lesson, with the lesson's resources and descriptor. Throws the first `CompileError`. */
export function buildSuite(lesson: Lesson, language: Language, code: string, findProfile: FindProfile): Suite {
  const { resources = {}, descriptor = "" } = lesson;
  if (language === "typescript") {
    const source = compileSource(code);
    const attributes = [...source.attributes, ...parseDescriptor(utf8fromStringLoose(descriptor))];
    return linkSuite({ ...source, attributes, resources }, { m3g, elementary });
  }

  // A file that is handed in is named after its author, and Java wants the name of its public class.
  const mainFile = `${/^public\s+(?:final\s+)?class\s+([\p{L}\p{N}_$]+)/mu.exec(code)?.[1] ?? "Main"}.java`;
  const { classes, diagnostics } = compileJava({ [mainFile]: code }, { device: findProfile(lesson.device) });
  for (const { file, line, message } of diagnostics) throw new CompileError(file, line, message);
  const files = new Map(Object.entries(resources).map(([path, text]) => [path, fromBase64(text)]));
  const { jar, jad, fileName } = packSuite(classes, { resources: files, descriptor, mainFile });
  return jarSuite(readJar(jar, fileName, jad));
}
