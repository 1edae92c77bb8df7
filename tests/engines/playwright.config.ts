import { defineConfig } from "@playwright/test";

// Node has WebSocket without a flag from version 22. The test workers inherit this.
if (!("WebSocket" in globalThis))
  process.env.NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ""} --experimental-websocket`;

/** Playwright is only the runner here: each project's browser is driven by WebDriver. */
export default defineConfig({
  reporter: "list",
  outputDir: "../../test-results/engines",
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 45_000 },
  grepInvert: process.env.CANDYBAR_LONG ? undefined : /@long/,
  // One worker each, so that each browser starts once.
  projects: ["firefox", "webkit"].map((name) => ({ name, workers: 1 })),
});
