import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { bundledScripts } from "./emulator/tools/bundledScripts.ts";

const source = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  plugins: [bundledScripts],
  resolve: {
    alias: {
      "candybar/midp": source("emulator/api/midp/index.ts"),
      candybar: source("emulator/cli/index.ts"),
    },
  },
  test: {
    include: ["tests/**/*.test.ts"],
    // Phones share nothing, so test files can share a module graph.
    isolate: false,
    // The default keeps a core back, which leaves a two-core machine one worker.
    maxWorkers: "100%",
    testTimeout: 60_000,
  },
});
