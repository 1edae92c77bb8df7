import { fileURLToPath } from "node:url";
import { expect, type Page } from "@playwright/test";
import { compileSuite } from "../../emulator/cli/compileSuite.ts";

/** Makes a MIDlet in suites/ the site's only game. Returns a check of what it has printed since the last check. */
export async function serveProbe(page: Page, catalog = {}, midlet = "Probe") {
  const source = compileSuite(fileURLToPath(new URL(`suites/${midlet}.ts`, import.meta.url)));
  const suites = [{ id: "probe", name: "Probe", description: "Prints what it hears.", icon: null }];
  await page.route("**/suites/index.json", (route) => route.fulfill({ json: { suites, ...catalog } }));
  await page.route("**/suites/probe.json", (route) => route.fulfill({ json: source }));
  const printed: string[] = [];
  page.on("console", (message) => message.type() === "log" && printed.push(message.text().trim()));
  return async (...lines: string[]) => {
    await expect.poll(() => printed, { intervals: [20] }).toEqual(lines);
    printed.length = 0;
  };
}

export const STARTED = ["startApp with 0 records", "showNotify"];

export async function openProbe(page: Page) {
  const expectPrinted = await serveProbe(page);
  await page.goto("?game=probe");
  await expectPrinted(...STARTED);
  return expectPrinted;
}

export async function centreOf(page: Page, key: string) {
  const box = await page.locator(`[data-key="${key}"]`).boundingBox();
  if (!box) throw new Error(`The key ${key} is not in sight`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export const expectMenu = (page: Page) => expect(page.getByRole("heading", { name: "Choose a game" })).toBeVisible();
