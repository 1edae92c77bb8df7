import { expect, test } from "@playwright/test";
import { allProfiles } from "../../emulator/cli/profiles.ts";
import { coveringSet } from "../../emulator/handset/profile/coveringSet.ts";
import { jarOf } from "../support/jars.ts";
import { expectAccessible } from "./accessibility.ts";
import { serveProbe } from "./probe.ts";

const PHONES = "devices=motorola-e398,nokia-6230i";

async function openLab(page, query) {
  await page.goto(`?view=lab&${query}`);
  await expect(page.locator(".run-status")).toContainText(/[1-9]\.\d s|0\.[1-9] s/);
}

test("the tour catches the 2006 edition's soft keys on the E398", async ({ page }) => {
  test.slow();
  await openLab(page, `game=arkanoid-2006&${PHONES}`);
  await expect(page.getByText("Nothing has broken yet")).toBeVisible();
  await page.getByRole("button", { name: "Run the tour" }).click();
  const card = page.getByRole("article").filter({ hasText: "key-ignored" });
  await expect(card).toContainText("Motorola E398", { timeout: 40_000 });
  await expect(card).toContainText(/soft/);
  await expect(card).toContainText("Usual fix");
  await expect(card.getByRole("figure")).toHaveText([/With the fault, 3.7 s.*E398/, /Without it, 3.7 s.*6230i/]);

  const working = card.getByRole("img", { name: /Nokia 6230i at/ });
  const pixels = () => working.evaluate((lcd) => lcd.toDataURL());
  const still = await pixels();
  await card.getByRole("button", { name: "Replay" }).click();
  await expect.poll(pixels).not.toBe(still);
  await expect(card.getByRole("button", { name: "Replay", exact: true })).toBeVisible();
  expect(await pixels()).toBe(still);
});

for (const viewport of [
  { width: 1280, height: 720 },
  { width: 390, height: 844 },
]) {
  test(`at ${viewport.width}×${viewport.height} one keypad presses every phone, and axe finds nothing`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    await serveProbe(page);
    await openLab(page, `game=probe&${PHONES}`);
    await page.getByRole("button", { name: "Left soft key" }).click();
    await expect(page.locator("samp")).toHaveText([/^−21/, /^−6/]);
    await page.keyboard.press("Digit9");
    const crash = page.getByRole("article").filter({ hasText: "A crash" });
    await expect(crash).toContainText("<b>nine</b> is broken");
    await expect(crash.getByRole("button", { name: / · / })).toHaveText([/Motorola E398/, /Nokia 6230i/]);
    await expect(page.getByRole("button", { name: "#" })).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
    await expectAccessible(page);
  });
}

test("no Worker outlives a restart, a hang or the view", async ({ page }) => {
  await serveProbe(page);
  await openLab(page, `game=probe&${PHONES}`);
  const labWorkers = () => page.workers().filter((worker) => /(screens|findings)Worker/.test(worker.url()));
  const first = labWorkers();
  expect(first).toHaveLength(2);
  await page.getByRole("button", { name: "Restart" }).click();
  await expect.poll(() => labWorkers().map((worker) => first.includes(worker))).toEqual([false, false]);

  await page.keyboard.press("Digit0");
  await page.getByRole("button", { name: "Stop", exact: true }).click();
  await expect(page.getByRole("alert")).toContainText("Probe was stopped");
  await expect.poll(labWorkers).toHaveLength(0);

  await page.getByRole("button", { name: "Restart" }).click();
  await expect.poll(labWorkers).toHaveLength(2);
  await page.getByRole("link", { name: "Play" }).click();
  await expect(page).toHaveURL(/\?game=probe&device=motorola-e398$/);
  await expect.poll(labWorkers).toHaveLength(0);
});

test("the lab starts with the command line's phones, and a set of one's own goes into the address", async ({
  page,
}) => {
  await serveProbe(page);
  await openLab(page, "game=probe");
  const screens = page.getByRole("img", { name: /^Screen of/ });
  const names = coveringSet(allProfiles()).map(({ name }) => name);
  await expect(page.locator(".captions strong")).toHaveText(names);
  await expect(page).toHaveURL(/game=probe$/);
  await screens.last().scrollIntoViewIfNeeded();
  const isLit = (lcd) =>
    lcd
      .getContext("2d")
      .getImageData(0, 0, lcd.width, lcd.height)
      .data.some((v, at) => at % 4 < 3 && v);
  await expect.poll(() => screens.last().evaluate(isLit)).toBe(true);

  await page.getByRole("button", { name: "Choose my own" }).click();
  await page.getByRole("button", { name: "Siemens S65" }).click();
  await expect(screens).toHaveCount(1);
  await expect(page).toHaveURL(/devices=siemens-s65$/);
  await page.getByRole("button", { name: "Cover every difference" }).click();
  await expect(screens).toHaveCount(names.length);
});

test("a link to a JAR that is not here asks for it, and a tour of it owns up to what it missed", async ({ page }) => {
  await page.goto("?view=lab&game=game.jar&devices=nokia-6300");
  const request = page.getByRole("region", { name: "This link needs game.jar" });
  await expect(request).toBeVisible();
  await expect(page).toHaveURL(/game=game\.jar/);
  await expect(page.getByRole("region", { name: "MIDlet" }).getByRole("button", { name: "Add JARs…" })).toBeVisible();
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), request.getByRole("button").click()]);
  await picker.setFiles({ name: "game.jar", mimeType: "", buffer: jarOf({}, {}, "Candybar-Tour: 100:fire\n") });
  await expect(page.locator(".run-status")).toContainText("Running");
  await page.getByRole("button", { name: "Run the tour" }).click();
  await expect(page.getByText("The tour could not check everything")).toBeVisible();
  await expect(page.getByText("One phone has nothing to be compared with")).toBeVisible();
});

test("any phone can be edited, and its copy joins the others", async ({ page }) => {
  await openLab(page, `game=arkanoid&${PHONES},nokia-3410`);
  await page.getByRole("combobox", { name: "Handset to edit" }).selectOption("nokia-6230i");
  await page.getByRole("button", { name: "Customise…" }).click();
  const { id } = JSON.parse(await page.getByRole("textbox", { name: "Profile as JSON" }).inputValue());
  await page.getByRole("button", { name: "Save and use" }).click();
  await expect(page).toHaveURL(new RegExp(`${PHONES},nokia-3410,${id}$`));
  expect(id).not.toBe("nokia-6230i");
});

test("at a phone's width the tour has its name, and the findings are a tap away", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await openLab(page, "game=arkanoid-2006");
  await expect(page.getByText("Run the tour", { exact: true })).toBeVisible();
  await page.getByRole("button", { name: /\d errors?/ }).click();
  await expect(page.getByRole("article").first()).toBeInViewport({ ratio: 1 });
  const sizes = await page
    .locator(".captions > *")
    .evaluateAll((captions) => captions.map((one) => Number.parseFloat(getComputedStyle(one).fontSize)));
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(11);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
