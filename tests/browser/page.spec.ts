import { expect, test } from "@playwright/test";
import { expectAccessible } from "./accessibility.ts";
import { openProbe } from "./probe.ts";

const SCREENS = [
  { viewport: { width: 1280, height: 720 }, deviceScaleFactor: 1 },
  { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3 },
];

for (const screen of SCREENS) {
  test.describe(`at ${screen.viewport.width}×${screen.viewport.height}`, () => {
    test.use(screen);

    test("axe finds nothing, in light or dark", async ({ page }) => {
      await openProbe(page);
      await page.keyboard.press("Digit9");
      await page.keyboard.press("KeyC");
      await expect(page.getByRole("alert")).toBeVisible();
      await expectAccessible(page);
    });

    test("the screen and keys are in sight, with whole pixels, zoomed or not", async ({ page }) => {
      await openProbe(page);
      for (let turn = 0; turn < 2; turn++) {
        await expect(page.getByRole("button", { name: "#" })).toBeInViewport({ ratio: 1 });
        for (const canvas of await page.locator("canvas").all()) {
          await expect(canvas).toBeInViewport({ ratio: 0.999 });
          const scale = ((await canvas.boundingBox()).width * screen.deviceScaleFactor) / 176;
          expect(scale).toBeCloseTo(Math.round(scale), 2);
        }
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(screen.viewport.width);
        await page.getByRole("button", { name: "Zoom" }).click();
      }
    });
  });
}

test("the page links to the licences", async ({ page }) => {
  await page.goto("");
  const url = await page.getByRole("link", { name: "Licences" }).evaluate((link: HTMLAnchorElement) => link.href);
  expect(await (await page.request.get(url)).text()).toContain("===== preact ");
});
