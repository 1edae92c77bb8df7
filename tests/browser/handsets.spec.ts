import { expect, test } from "@playwright/test";
import { Handset, loadSuite } from "../../emulator/cli/index.ts";
import { jarOf } from "../support/jars.ts";
import { expectMenu, openProbe, STARTED, serveProbe } from "./probe.ts";

test("one click switches the handset and relaunches the game, and the URL keeps the choice", async ({ page }) => {
  const expectPrinted = await openProbe(page);
  await page.getByRole("button", { name: "Nokia 6300" }).click();
  await expect(page).toHaveURL(/\?game=probe&device=nokia-6300$/);
  await expectPrinted("destroyApp true", ...STARTED);
  await expect(page.getByText("240×320 · MIDP 2.0 · CLDC 1.1")).toBeVisible();
  await page.keyboard.press("KeyQ");
  await expectPrinted("down -6", "up -6");

  await page.getByLabel("Strict").click();
  await expect(page).toHaveURL(/strict=1/);
  await page.reload();
  await expect(page.getByLabel("Strict")).toBeChecked();
  await expect(page.getByRole("img", { name: "Phone screen" })).toHaveAttribute("width", "240");
});

test("a JAR that strict mode refuses gets one notice, and starts on the player's own phone", async ({ page }) => {
  await page.goto("?strict=1&device=nokia-6300");
  await expectMenu(page);
  const buffer = jarOf({ methods: { "destroyApp (Z)V": [] } }, {}, "MicroEdition-Profile: MIDP-2.0\n");
  await page.locator(".your-games input").setInputFiles({ name: "game.jar", mimeType: "", buffer });
  await expect(page).toHaveTitle(/^Game ·/);
  const weak = page.getByRole("button", { name: "Nokia 3410" });
  await weak.click();
  await expectMenu(page);
  await expect(page.getByRole("alert")).toHaveText([/The Nokia 3410 cannot run Game.*needs MIDP 2\.0/]);
  await expect(weak).toHaveAttribute("aria-pressed", "true");
  await page.getByRole("button", { name: "Nokia 6300" }).click();
  await expect(page).toHaveURL(/game=game\.jar&device=nokia-6300/);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("an unknown handset is named, and the game starts on the E398", async ({ page }) => {
  const expectPrinted = await serveProbe(page);
  await page.goto("?game=probe&device=iphone");
  await expect(page.getByRole("alert")).toContainText('There is no handset called "iphone"');
  await expectPrinted(...STARTED);
  await expect(page.getByRole("button", { name: "Motorola E398" })).toHaveAttribute("aria-pressed", "true");
});

test("a replay without ms runs until a second past its last input", async ({ page }) => {
  const script = "3000:fire 4000:fire 5000:fire 6000:fire";
  const handset = new Handset({ device: "nokia-6230i" });
  handset.launch(loadSuite("arkanoid"));
  handset.play(script, 7080);

  await page.goto(`?game=arkanoid&device=nokia-6230i&keys=${script}`);
  await expect(page.getByText("Replay finished")).toBeVisible();
  const blues = await page.getByRole("img", { name: "Phone screen" }).evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((_, index) => index % 4 === 2).join();
  });
  expect(
    blues ===
      handset
        .lcd()
        .pixels.map((pixel) => pixel & 0xff)
        .join(),
  ).toBe(true);
});
