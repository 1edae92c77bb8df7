import { writeFileSync } from "node:fs";
import { readSite, test as withHost } from "../browser/staticHost.ts";
import { Programs } from "./Driver.ts";
import { openFirefox } from "./firefox.ts";
import { Tab } from "./Tab.ts";
import { openWebKit } from "./webKit.ts";

const BROWSERS = { firefox: openFirefox, webkit: openWebKit };

/** `tab` is in the project's browser. Each test's `host` has a port of its own, and so begins with nothing stored. */
export const test = withHost.extend({
  driver: [
    async ({ browserName: _ }, use, { project }) => {
      const programs = new Programs();
      try {
        const driver = await BROWSERS[project.name](programs);
        await use(driver);
        await driver.close();
      } finally {
        await programs.stop();
      }
    },
    { scope: "worker", timeout: 60_000 },
  ],
  tab: async ({ driver, host }, use, info) => {
    const site = readSite();
    // Downloading the offline copy is a test of its own.
    if (!info.tags.includes("@offline")) site.delete("sw.js");
    host.folders.set("/", site);
    await use(new Tab(driver, host.origin));
    if (info.status !== "passed") writeFileSync(info.outputPath("page.png"), await driver.screenshot(), "base64");
  },
});
