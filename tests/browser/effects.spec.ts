import { expect, test } from "@playwright/test";
import { expectAccessible } from "./accessibility.ts";
import { expectMenu, serveProbe } from "./probe.ts";

const ADDRESS = "http://localhost/more-games?n=0&%3Cb%3E";

async function openShowy(page) {
  const expectPrinted = await serveProbe(page, {}, "Showy");
  await page.goto("?game=probe");
  await expectPrinted("painted 12");
}

test("the phone shakes and flashes until it is told to stop, or the MIDlet ends", async ({ page }) => {
  await openShowy(page);
  const [skin, lcd] = [page.locator(".skin"), page.getByRole("img", { name: "Phone screen" })];
  await page.keyboard.press("Digit1");
  await page.keyboard.press("Digit2");
  await expect(skin).toHaveCSS("animation-name", "shake");
  await expect(lcd).toHaveCSS("animation-name", "flash");
  await page.keyboard.press("Digit3");
  await expect(skin).toHaveCSS("animation-name", "none");
  await page.keyboard.press("Digit4");
  await expect(lcd).toHaveCSS("animation-name", "none");
});

test("with reduced motion, the phone glows instead", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openShowy(page);
  await page.keyboard.press("Digit1");
  await expect(page.locator(".skin")).toHaveCSS("filter", /drop-shadow/);
  await expect(page.locator(".skin")).toHaveCSS("animation-name", "none");
});

for (const [answer, opened] of [
  ["Open in a new tab", [ADDRESS]],
  ["Don't open", []],
]) {
  test(`a loop of requests asks once, and the answer is "${answer}"`, async ({ page, context }) => {
    const visited = [];
    await context.route("**/more-games*", (route) => {
      visited.push(route.request().url());
      return route.fulfill({ contentType: "text/html", body: "More games" });
    });
    await openShowy(page);
    await page.keyboard.press("Digit4");
    await expectMenu(page);
    await expect(page.getByRole("alert")).toContainText(ADDRESS);
    await expectAccessible(page);
    expect(context.pages()).toHaveLength(1);

    await page.getByRole("button", { name: answer }).click();
    await expect(page.getByRole("alert")).toBeHidden();
    await expect.poll(() => visited).toEqual(opened);
    await expect.poll(() => context.pages().length).toBe(1 + opened.length);
    for (const tab of context.pages().slice(1)) expect(await tab.evaluate(() => window.opener)).toBeNull();
  });
}

test("a game does not start without the glyphs that it needs", async ({ page, context }) => {
  await context.route("**/cjk*.bin", (route) => route.abort());
  await serveProbe(page, {}, "Showy");
  await page.goto("?game=probe");
  await expect(page.getByRole("alert")).toContainText("font could not be downloaded");
});
