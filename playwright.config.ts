import { defineConfig } from "@playwright/test";
import { findChromium } from "./emulator/tools/findChromium.ts";

const PORT = 4398;

/** Set this to test a site that is already being served. */
const site = process.env.CANDYBAR_URL;

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "*.spec.ts",
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  expect: { timeout: 10_000 },
  use: {
    baseURL: site ?? `http://localhost:${PORT}/`,
    viewport: { width: 1280, height: 720 },
    // It would answer the requests that tests count, replace or block.
    serviceWorkers: "block",
    launchOptions: { executablePath: findChromium() },
  },
  webServer: site ? undefined : { command: `npm start -- --port ${PORT}`, url: `http://localhost:${PORT}/` },
});
