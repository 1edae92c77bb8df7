// Compiles each folder of AssemblyScript, and writes the bytes beside it as TypeScript, since the core reads no files.

import { writeFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { main } from "assemblyscript/asc";

const EMULATOR = new URL("../", import.meta.url);

/** Each folder, and how hard to shrink it. At 1, the mathematical functions use no large tables. */
export const MODULES = { "raster/simd": 0, "raster/mesh/simd": 0, "kernel/elementary": 1 };

type Folder = keyof typeof MODULES;

const OPTIONS = [
  ...["--baseDir", fileURLToPath(EMULATOR), "--outFile", "simd.wasm"],
  ...["--enable", "simd", "--runtime", "stub", "--importMemory", "--noExportMemory", "--zeroFilledMemory"],
  // A module's few constants lie below the arena's first address.
  ...["--memoryBase", "16", "--optimizeLevel", "3", "--noAssert", "--disableWarning", "112"],
];

export const fileOf = (folder: Folder) => new URL(`${folder}.generated.ts`, EMULATOR);

export async function simdText(folder: Folder): Promise<string> {
  let hex = "";
  const { error, stderr } = await main([`${folder}/index.ts`, ...OPTIONS, "--shrinkLevel", `${MODULES[folder]}`], {
    writeFile(_name, contents) {
      hex = Buffer.from(contents).toString("hex");
    },
  });
  if (error) throw new Error(`${error.message}\n${stderr}`);
  // Hexadecimal, since it gzips smaller than base 64 does.
  return `// Generated from ${basename(folder)}/ by \`npm run simd\`.\nexport const SIMD_MODULE: string =\n  "${hex}";\n`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const folder of Object.keys(MODULES) as Folder[]) writeFileSync(fileOf(folder), await simdText(folder));
}
