import { expect, test } from "@playwright/test";
import { allProfiles, findProfile } from "../../emulator/cli/profiles.ts";
import { centreOf, serveProbe } from "./probe.ts";

async function openEcho(page, device) {
  const expectPrinted = await serveProbe(page, {}, "Echo");
  await page.goto(`?game=probe&device=${device}`);
  await expectPrinted("shown");
  return expectPrinted;
}

const onePerFamily = [...new Map(allProfiles().map((profile) => [profile.family, profile])).values()];

for (const { id, name, keys, screen, quirks } of onePerFamily.filter(({ screen }) => !screen.touch)) {
  test(`the ${name} shows its ${screen.width}×${screen.height} screen, and each of its keys sends its code`, async ({
    page,
  }) => {
    const expectPrinted = await openEcho(page, id);
    await expect(page.getByRole("img", { name: "Phone screen" })).toHaveAttribute("width", `${screen.width}`);
    const drawn = await page.locator("[data-key]").evaluateAll((all) => all.map((key) => key.dataset.key));
    expect(drawn.sort()).toEqual([...Object.keys(keys.codes), "call", "end"].sort());

    const isHeard = ([key]) => !(key.startsWith("soft") && quirks.includes("soft-keys-need-commands"));
    const heard = Object.entries(keys.codes).filter(isHeard);
    for (const [key] of heard) {
      const { x, y } = await centreOf(page, key);
      await page.mouse.click(x, y);
    }
    await expectPrinted(...heard.map(([, code]) => `key ${code}`));
  });
}

test("Backspace is the clear key, and B the back key", async ({ page }) => {
  const expectPrinted = await openEcho(page, "sony-ericsson-k750i");
  await page.keyboard.press("Backspace");
  await page.keyboard.press("KeyB");
  await expectPrinted("key -8", "key -11");
});

test.describe("the 5800's screen", () => {
  const { id, screen } = findProfile("nokia-5800");

  /** Where the middle of a pixel of the LCD is on the page. */
  async function placeOf(page, name, x, y) {
    const box = await page.getByRole("img", { name }).boundingBox();
    return [box.x + ((x + 0.5) * box.width) / screen.width, box.y + ((y + 0.5) * box.height) / screen.height];
  }

  for (const name of ["Phone screen", "Enlarged screen"]) {
    test(`follows the mouse on the ${name.toLowerCase()}, even past its edge`, async ({ page }) => {
      const expectPrinted = await openEcho(page, id);
      await page.mouse.move(...(await placeOf(page, name, 100, 50)));
      await page.mouse.down();
      await page.mouse.move(...(await placeOf(page, name, -40, 80)));
      await page.mouse.up();
      await expectPrinted("pressed 100,50", "dragged 0,80", "released 0,80");
    });
  }

  test("lets go when the window loses the focus", async ({ page }) => {
    const expectPrinted = await openEcho(page, id);
    await page.mouse.move(...(await placeOf(page, "Enlarged screen", 20, 30)));
    await page.mouse.down();
    await page.evaluate(() => dispatchEvent(new Event("blur")));
    await expectPrinted("pressed 20,30", "released 20,30");
  });

  test.describe("under a finger", () => {
    test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, deviceScaleFactor: 3 });

    test("takes a tap", async ({ page }) => {
      const expectPrinted = await openEcho(page, id);
      await page.touchscreen.tap(...(await placeOf(page, "Phone screen", 200, 120)));
      await expectPrinted("pressed 200,120", "released 200,120");
    });
  });
});
