// Writes the package's types to dist/types: those that its entry points need, and no others.
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";

const OUT = "dist/types";

const tsc = (...args: string[]) =>
  spawnSync(process.execPath, ["node_modules/typescript/bin/tsc", "--pretty", "false", ...args], { encoding: "utf8" });

const all = realpathSync(mkdtempSync(join(tmpdir(), "candybar-types-")));
try {
  // A file whose types cannot be written is left out, which matters only if the entry points need it.
  const written = tsc("--project", "tsconfig.types.json", "--outDir", all);
  const entries = ["cli", "api/midp", "api/packs/m3g"].map((folder) => join(all, folder, "index.d.ts"));
  const alone = ["--ignoreConfig", "--noEmit", "--lib", "es2022", ...entries];
  const checked = tsc(...alone);
  if (checked.status !== 0) throw new Error(`The public types do not stand alone:\n${checked.stdout}${written.stdout}`);

  rmSync(OUT, { recursive: true, force: true });
  const files = tsc("--listFilesOnly", ...alone).stdout.match(/.+/g) ?? [];
  for (const path of files.map((file) => relative(all, file)).filter((path) => !/\blib\.[\w.]+$/.test(path))) {
    cpSync(join(all, path), join(OUT, path));
  }
} finally {
  rmSync(all, { recursive: true });
}
