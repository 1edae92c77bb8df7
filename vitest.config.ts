import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { boundImports } from "./emulator/tools/boundImports.ts";
import { bundledScripts } from "./emulator/tools/bundledScripts.ts";

const source = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  plugins: [bundledScripts, boundImports],
  resolve: {
    alias: {
      "candybar/midp": source("emulator/api/midp/index.ts"),
      "candybar/m3g": source("emulator/api/packs/m3g/index.ts"),
      candybar: source("emulator/cli/index.ts"),
    },
  },
  test: {
    include: ["tests/**/*.test.ts"],
    // Phones share nothing, so test files can share a module graph.
    isolate: false,
    // The default keeps a core back, which leaves a two-core machine one worker.
    maxWorkers: "100%",
    // The test files already fill the cores.
    env: { CANDYBAR_JOBS: "1" },
    // Tests make many short-lived phones, and every core is already busy: so collect seldom, and on one thread.
    execArgv: ["--min-semi-space-size=32", "--max-semi-space-size=64", "--single-threaded-gc"],
    testTimeout: 60_000,
  },
});
