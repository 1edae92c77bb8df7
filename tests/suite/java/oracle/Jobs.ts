import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { ECJ_OPTIONS, OPENJDK_OPTIONS, run } from "../../../../emulator/tools/java/jdk.ts";
import { writeFolder, writeJar } from "../../../../emulator/tools/java/programs.ts";
import { buildStubs } from "../../../../emulator/tools/java/stubs.ts";

/** Where Debian keeps ecj. */
const ECJ_JAR = process.env.ECJ_JAR ?? "/usr/share/java/eclipse-jdt-core.jar";

/** Work for ecj and OpenJDK, done in one JVM by `finish`. Each job returns the function that gives its answer then. */
export class Jobs {
  scratch = mkdtempSync(join(tmpdir(), "candybar-oracle-"));
  stubs = writeJar(join(this.scratch, "stubs.jar"), buildStubs());
  lines = [];
  count = 0;

  constructor() {
    process.on("exit", () => rmSync(this.scratch, { recursive: true }));
  }

  folderOf(files = {}) {
    const folder = join(this.scratch, String(this.count++));
    mkdirSync(folder);
    return writeFolder(folder, files);
  }

  add(verb, ...args) {
    const answer = join(this.scratch, `${this.count++}.txt`);
    this.lines.push([verb, answer, ...args].join("\t"));
    return () => readFileSync(answer, "utf8");
  }

  /** The answer is the errors, in the order of the text. */
  compile(sources, classes = "none") {
    const answer = this.add(
      "compile",
      ...ECJ_OPTIONS,
      "-bootclasspath",
      this.stubs,
      "-d",
      classes,
      this.folderOf(sources),
    );
    return () =>
      [...answer().matchAll(/ERROR in .*\/(.+) \(at line (\d+)\)\n[\s\S]*?(.*)\n-{10}/g)]
        .map(([, file, line, message]) => ({ file, line: Number(line), message }))
        .sort((a, b) => a.line - b.line);
  }

  verify(classes) {
    return this.add("verify", classes, this.stubs);
  }

  run(classes) {
    return this.add("run", classes);
  }

  finish() {
    const list = join(this.scratch, "jobs.txt");
    writeFileSync(list, this.lines.splice(0).join("\n"));
    run("java", ...OPENJDK_OPTIONS, "-cp", ECJ_JAR, fileURLToPath(new URL("Oracle.java", import.meta.url)), list);
  }
}
