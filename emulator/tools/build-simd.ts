// Compiles the AssemblyScript in raster/simd/, and writes the bytes as a TypeScript module, since the core reads no files.

import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { main } from "assemblyscript/asc";

export const SIMD_FILE = new URL("../raster/simd.generated.ts", import.meta.url);

const OPTIONS = [
  ...["--baseDir", fileURLToPath(new URL("../raster/", import.meta.url)), "simd/index.ts", "--outFile", "simd.wasm"],
  ...["--enable", "simd", "--runtime", "stub", "--importMemory", "--noExportMemory", "--zeroFilledMemory"],
  // Its few constants lie below the arena's first address.
  ...["--memoryBase", "16", "--optimizeLevel", "3", "--shrinkLevel", "0", "--noAssert"],
];

export async function simdText(): Promise<string> {
  let hex = "";
  const { error, stderr } = await main(OPTIONS, {
    writeFile(_name, contents) {
      hex = Buffer.from(contents).toString("hex");
    },
  });
  if (error) throw new Error(`${error.message}\n${stderr}`);
  // Hexadecimal, since it gzips smaller than base 64 does.
  return `// Generated from simd/ by \`npm run simd\`.\nexport const SIMD_MODULE: string =\n  "${hex}";\n`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(SIMD_FILE, await simdText());
