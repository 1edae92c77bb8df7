// Draws the app's icons in emulator/web/public/icons/ from the logo.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { findChromium } from "./findChromium.ts";

const LOGO = readFileSync("emulator/web/logo.svg", "utf8");
const BACKGROUND = /fill="(#\w+)"/.exec(LOGO)?.[1];

/** A system cuts its own shape out of an icon that has a `margin`, in percent, so that one is coloured to its edges. */
const ICONS = [
  { name: "192", size: 192 },
  { name: "512", size: 512 },
  { name: "maskable-512", size: 512, margin: 8 },
  { name: "apple-touch-180", size: 180, margin: 2 },
];

const browser = await chromium.launch({ executablePath: findChromium() });
for (const { name, size, margin } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin: ${margin ?? 0}%; background: ${margin ? BACKGROUND : "none"}">${LOGO}`);
  await page.screenshot({ path: `emulator/web/public/icons/${name}.png`, omitBackground: true });
}
await browser.close();
