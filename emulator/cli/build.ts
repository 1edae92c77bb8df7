import { statSync } from "node:fs";
import { basename } from "node:path";
import { BadInput } from "../kernel/BadInput.ts";
import { attempt, makeFolderFor } from "./files.ts";
import { isFolder, JAVA_OPTIONS, readJavaSettings } from "./java/options.ts";
import { defineCommand, readDevice, soleOperand } from "./options.ts";
import { replaceFiles } from "./Replacement.ts";

const JAR = /\.jar$/i;

export const build = defineCommand({
  usage: "candybar build SOURCE [options]",
  summary: "Compiles Java sources to a JAR and its JAD, fit for a real phone.",
  options: {
    out: { value: "FILE.jar", help: "where to write the JAR; the JAD goes beside it" },
    device: { value: "ID|FILE.json", help: "allow only this handset's APIs, and use its symbols for //#if" },
    ...JAVA_OPTIONS,
  },
  notes: `SOURCE is a .java file or a project's folder. Resources are in res/, or among the sources.

Exit status: 0 fine, 2 a compile error or other bad input.`,
  examples: ["candybar build Hello.java --out hello.jar", "candybar build my-game --out game.jar --device nokia-3510i"],

  async execute(operands, options, output) {
    const [source, jarPath] = [soleOperand(operands), options.out];
    const example = "as in: candybar build my-game --out game.jar";
    if (!source) throw new BadInput(`build needs Java sources, ${example}`);
    attempt(`read ${source}`, () => statSync(source));
    if (!/\.java$/i.test(source) && !isFolder(source)) throw new BadInput(`${source} is not a .java file or a folder`);
    if (jarPath === undefined) throw new BadInput(`build needs --out, ${example}`);
    if (!JAR.test(jarPath)) throw new BadInput(`--out names a .jar file, not "${jarPath}"`);
    const device = options.device === undefined ? undefined : readDevice(options.device);

    const { JavaProject } = await import("./java/JavaProject.ts");
    const project = new JavaProject(source, { ...readJavaSettings(options), fileName: basename(jarPath) });
    const { jar, jad } = device ? project.buildFor(device) : project.buildForAny();
    const jadPath = jarPath.replace(JAR, ".jad");
    makeFolderFor(jarPath);
    attempt(`write ${jarPath} and its JAD`, () => replaceFiles([jarPath, jar], [jadPath, jad]));

    output.out(`Wrote ${jarPath} (${Math.ceil(jar.length / 1024)} KB) and ${jadPath}\n`);
    const limit = device?.limits.jar ?? Infinity;
    if (jar.length > limit) output.err(`warning: the ${device?.name} installs JARs of up to ${limit >> 10} KB\n`);
    return 0;
  },
});
