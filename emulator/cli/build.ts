import { statSync } from "node:fs";
import { basename } from "node:path";
import { BadInput } from "../kernel/BadInput.ts";
import { PACKED_EXTENSION, packGame } from "../suite/packedGame.ts";
import { builtInName } from "./builtIns.ts";
import { compileRunnable } from "./compileSuite.ts";
import { attempt, makeFolderFor, writeOutput } from "./files.ts";
import { openJar } from "./jarFiles.ts";
import { isJava, JAVA_OPTIONS, readJavaSettings } from "./java/options.ts";
import { defineCommand, type Options, type Output, readDevice, soleOperand } from "./options.ts";
import { isPackedName } from "./packedFile.ts";
import { replaceFiles } from "./Replacement.ts";

const JAR = /\.jar$/i;

const FOR_JAVA = {
  device: { value: "ID|FILE.json", help: "allow only this handset's APIs, and use its symbols for //#if" },
  ...JAVA_OPTIONS,
} as const;

export const build = defineCommand({
  usage: "candybar build SOURCE [options]",
  summary: "Compiles Java to a JAR, or packs a TypeScript game into one file.",
  options: {
    out: { value: "FILE", help: `a .jar, whose JAD goes beside it; for TypeScript, a ${PACKED_EXTENSION}` },
    ...FOR_JAVA,
  },
  notes: `SOURCE is a .java file or a Java project's folder, or a TypeScript game's .ts or .jad file.
Resources are in res/, or among Java sources.

Exit status: 0 fine, 2 a compile error or other bad input.`,
  examples: [
    "candybar build Hello.java --out hello.jar",
    "candybar build my-game --out game.jar --device nokia-3510i",
    "candybar build Main.ts --out game.midlet",
  ],

  async execute(operands, options, output) {
    const source = soleOperand(operands);
    if (!source) throw new BadInput("build needs sources, as in: candybar build my-game --out game.jar");
    if (!builtInName(source)) attempt(`read ${source}`, () => statSync(source));
    if (isJava(source)) await buildJar(source, options, output);
    else if (builtInName(source) || (/\.(ts|jad)$/i.test(source) && !openJar(source))) pack(source, options, output);
    else throw new BadInput(`${source} is not a .java file or a folder, nor a TypeScript game`);
    return 0;
  },
});

type Wishes = Options<typeof FOR_JAVA> & { out?: string };

const kilobytesOf = ({ length }: Uint8Array) => `${Math.ceil(length / 1024)} KB`;

async function buildJar(source: string, options: Wishes, output: Output): Promise<void> {
  const jarPath = options.out;
  if (jarPath === undefined) throw new BadInput("build needs --out, as in: candybar build my-game --out game.jar");
  const hint = isPackedName(jarPath) ? "; to pack a TypeScript game, name its .ts file" : "";
  if (!JAR.test(jarPath)) throw new BadInput(`--out names a .jar file, not "${jarPath}"${hint}`);
  const device = options.device === undefined ? undefined : readDevice(options.device);

  const { JavaProject } = await import("./java/JavaProject.ts");
  const project = new JavaProject(source, { ...readJavaSettings(options), fileName: basename(jarPath) });
  const { jar, jad } = device ? project.buildFor(device) : project.buildForAny();
  const jadPath = jarPath.replace(JAR, ".jad");
  makeFolderFor(jarPath);
  attempt(`write ${jarPath} and its JAD`, () => replaceFiles([jarPath, jar], [jadPath, jad]));

  output.out(`Wrote ${jarPath} (${kilobytesOf(jar)}) and ${jadPath}\n`);
  const limit = device?.limits.jar ?? Infinity;
  if (jar.length > limit) output.err(`warning: the ${device?.name} installs JARs of up to ${limit >> 10} KB\n`);
}

function pack(source: string, options: Wishes, output: Output): void {
  const path = options.out;
  if (path === undefined) throw new BadInput("build needs --out, as in: candybar build Main.ts --out game.midlet");
  if (!isPackedName(path))
    throw new BadInput(`a TypeScript game cannot be a JAR: --out names a ${PACKED_EXTENSION} file, not "${path}"`);
  const stray = Object.keys(FOR_JAVA).find((name) => name in options);
  if (stray) throw new BadInput(`--${stray} is for Java sources, and ${source} is a TypeScript game`);
  const packed = packGame(compileRunnable(source), basename(path));
  writeOutput(path, packed);
  output.out(`Wrote ${path} (${kilobytesOf(packed)})\n`);
}
