import { defineConfig } from "@playwright/test";
import site from "../../playwright.config.ts";

export default defineConfig({
  reporter: "list",
  outputDir: "../../test-results",
  timeout: 120_000,
  expect: site.expect,
  use: { launchOptions: site.use.launchOptions },
});
