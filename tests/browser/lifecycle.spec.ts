import { expect, test } from "@playwright/test";
import { expectMenu, openProbe, STARTED, serveProbe } from "./probe.ts";

const setHidden = (page, value) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, value);

test("the phone's menu starts a game, the URL follows, and the red key leads back", async ({ page }) => {
  const expectPrinted = await serveProbe(page);
  await page.goto("");
  await expect(page).toHaveTitle("Games · Candybar");
  await page.keyboard.press("Enter");
  await expectPrinted(...STARTED);
  await expect(page).toHaveURL(/\?game=probe&device=motorola-e398$/);
  await page.getByRole("button", { name: "red key" }).click();
  await expectMenu(page);
  await expect(page).not.toHaveURL(/game/);
});

test("a call interrupts the game until it ends", async ({ page }) => {
  const expectPrinted = await openProbe(page);
  await page.getByRole("button", { name: "Incoming call" }).click();
  await expectPrinted("hideNotify", "pauseApp");
  await page.getByRole("button", { name: "Hang up" }).click();
  await expectPrinted(...STARTED);
  await page.getByRole("button", { name: "green key" }).click();
  await expectPrinted("hideNotify", "pauseApp");
  await page.getByRole("button", { name: "red key" }).click();
  await expectPrinted(...STARTED);
});

test("hiding the tab interrupts the game as a call does", async ({ page }) => {
  const expectPrinted = await openProbe(page);
  await setHidden(page, true);
  await expectPrinted("hideNotify", "pauseApp");
  await setHidden(page, false);
  await expectPrinted(...STARTED);
});

test("a tone sounds at its pitch, unless muted", async ({ page }) => {
  const expectPrinted = await openProbe(page);
  await page.evaluate(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function () {
      console.log(`${this.frequency.value} Hz`);
      start.call(this);
    };
  });
  await page.getByRole("button", { name: "Mute" }).click();
  await page.keyboard.press("Digit7");
  await expectPrinted("down 55", "up 55");
  await page.getByRole("button", { name: "Mute" }).click();
  await page.keyboard.down("Digit7");
  await expectPrinted("down 55", "440 Hz");
});

test("a watched suite shows why it does not compile, and starts when it is mended", async ({ page }) => {
  const expectPrinted = await serveProbe(page, { start: "probe", watch: true });
  await page.route(
    "**/suites/probe.json",
    (route) => route.fulfill({ status: 422, body: "Probe.ts:3: Unexpected token" }),
    { times: 1 },
  );
  const changes = new Promise((resolve) => void page.route("**/suites/changes", resolve, { times: 1 }));
  await page.goto("");
  await expect(page.getByRole("alert")).toContainText("Probe.ts:3: Unexpected token");
  await (await changes).fulfill({ contentType: "text/event-stream", body: "data: changed\n\n" });
  await expectPrinted(...STARTED);
  await expect(page.getByRole("alert")).toHaveCount(0);
});
