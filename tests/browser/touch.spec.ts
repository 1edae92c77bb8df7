import { expect, test } from "@playwright/test";
import { expectAccessible } from "./accessibility.ts";
import { centreOf, expectMenu, openProbe, serveProbe } from "./probe.ts";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

const button = (page, name) => page.getByRole("button", { name, exact: true });
const padOf = (page) => page.getByRole("group", { name: "Direction pad" });
const screenOf = (page) => page.getByRole("img", { name: "Phone screen" });
const isFullScreen = (page) => page.evaluate(() => document.fullscreenElement !== null);

async function enter(page) {
  await button(page, "Full screen").tap();
  await expect(button(page, "Exit full screen")).toBeVisible();
}

/** As on an iPhone. It also lets a test turn the device, since a window in full screen cannot be resized. */
const removeFullscreenApi = (page) => page.addInitScript(() => delete Element.prototype.requestFullscreen);

async function thumbsOn(page) {
  const devTools = await page.context().newCDPSession(page);
  return (type, ...points) =>
    devTools.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((point, id) => ({ id, ...point })) });
}

/** `x` and `y` are shares of the element's box. */
async function placeIn(locator, x = 0.5, y = 0.5) {
  const box = await locator.boundingBox();
  return { x: box.x + box.width * x, y: box.y + box.height * y };
}

test("two thumbs steer, slide and use the tools, and leaving lets go of their keys", async ({ page }) => {
  const expectPrinted = await openProbe(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await enter(page);
  await expect.poll(() => isFullScreen(page)).toBe(true);
  const touch = await thumbsOn(page);
  const pad = padOf(page);
  const [centre, left, upLeft] = [await placeIn(pad), await placeIn(pad, 0.1), await placeIn(pad, 0.2, 0.2)];
  const [four, five] = [await centreOf(page, "4"), await centreOf(page, "5")];

  await touch("touchStart", centre);
  await touch("touchMove", left);
  await expectPrinted("down -20", "up -20", "down -2");
  await touch("touchStart", left, five);
  await touch("touchMove", upLeft, five);
  await expectPrinted("down 53", "down -1");
  await touch("touchMove", upLeft, four);
  await expectPrinted("up 53", "down 52");
  await touch("touchMove", centre, four);
  await expectPrinted("up -2", "up -1");
  await touch("touchCancel");
  await expectPrinted("up 52");
  await button(page, "left soft key").tap();
  await expectPrinted("down -21", "up -21");

  const fastForward = button(page, "Fast-forward");
  const tool = await placeIn(fastForward);
  await touch("touchStart", left);
  await touch("touchStart", left, tool);
  await touch("touchEnd", { id: 1, ...tool });
  await expect(fastForward).toHaveAttribute("aria-pressed", "true");
  await expectPrinted("down -2");
  await page.evaluate(() => document.exitFullscreen());
  await expectPrinted("up -2");
  await expect(button(page, "Full screen")).toBeVisible();
  await expect(page.getByText("▸▸ Fast-forward")).toBeHidden();
});

test("Pause holds the game, and has the red key", async ({ page }) => {
  const expectPrinted = await openProbe(page);
  await enter(page);
  await expectAccessible(page);
  await button(page, "Pause").tap();
  await expectPrinted("hideNotify", "pauseApp");
  await page.getByLabel("On-screen keys").tap();
  await expect(padOf(page)).toBeHidden();
  await expectAccessible(page);
  await button(page, "Resume").tap();
  await expectPrinted("startApp with 0 records", "showNotify");

  await button(page, "Pause").tap();
  await button(page, "Quit the game").tap();
  await expect(page).toHaveTitle("Games · Candybar");
  await button(page, "Exit full screen").tap();
  await expectMenu(page);
  await expect.poll(() => isFullScreen(page)).toBe(false);
});

test("without the Fullscreen API, large keys and the screen share the safe area, either way up", async ({ page }) => {
  await removeFullscreenApi(page);
  const expectPrinted = await openProbe(page);
  await enter(page);
  const devTools = await page.context().newCDPSession(page);
  for (const [width, height, insets] of [
    [360, 640, { top: 0, right: 0, bottom: 0, left: 0 }],
    [390, 844, { top: 47, right: 0, bottom: 34, left: 0 }],
    [844, 390, { top: 0, right: 47, bottom: 21, left: 47 }],
  ]) {
    await page.setViewportSize({ width, height });
    await devTools.send("Emulation.setSafeAreaInsetsOverride", { insets });
    await expect(async () => {
      const boxes = await page
        .locator("[data-key], .direction-pad, canvas, button")
        .evaluateAll((all) => all.map((element) => element.getBoundingClientRect().toJSON()));
      expect(boxes).toHaveLength(21);
      const overlap = (a, b) =>
        Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1 && a !== b;
      const isSafe = ({ top, right, bottom, left }) =>
        Math.min(top - insets.top, left - insets.left, width - insets.right - right, height - insets.bottom - bottom) >
        -1;
      const isCramped = (box) => Math.min(box.width, box.height) < 39.5 || boxes.some((other) => overlap(box, other));
      expect(boxes.filter((box) => isCramped(box) || !isSafe(box))).toEqual([]);
    }).toPass({ timeout: 10_000 });
  }

  // Esc leaves the mode, and not the game.
  await page.keyboard.press("Escape");
  await expect(button(page, "Full screen")).toBeVisible();
  await page.keyboard.press("Digit5");
  await expectPrinted("down 53", "up 53");
});

test("a touch handset takes taps, and gains keys on its side", async ({ page }) => {
  await removeFullscreenApi(page);
  const expectPrinted = await serveProbe(page, {}, "Echo");
  await page.setViewportSize({ width: 360, height: 688 });
  await page.goto("?game=probe&device=nokia-5800");
  await expectPrinted("shown");
  await enter(page);
  await expect(padOf(page)).toBeHidden();
  await screenOf(page).tap({ position: { x: 200, y: 120 } });
  await expectPrinted("pressed 200,120", "released 200,120");
  await page.setViewportSize({ width: 688, height: 360 });
  await button(page, "B").tap();
  await expectPrinted("key 57");
});

test("a game runs the motor unless that is switched off, and keeps the display awake", async ({ page }) => {
  const motor = [];
  await page.exposeFunction("runMotor", (ms) => motor.push(ms));
  await page.addInitScript(() => {
    navigator.vibrate = window.runMotor;
    navigator.wakeLock.request = async () => {
      console.log("awake");
      return { release: () => console.log("asleep") };
    };
  });
  const expectPrinted = await serveProbe(page, {}, "Showy");
  await page.goto("?game=probe");
  await expectPrinted("painted 12");
  await enter(page);
  await button(page, "1").tap();
  await expectPrinted("awake");
  await expect.poll(() => motor[0]).toBeGreaterThan(50_000);
  await button(page, "Exit full screen").tap();
  await expect(page.getByLabel("Vibration")).toBeChecked();
  await page.getByLabel("Vibration").tap();
  await expect.poll(() => motor.at(-1)).toBe(0);

  await page.reload();
  await expectPrinted("asleep", "painted 12");
  motor.length = 0;
  await page.keyboard.press("Digit1");
  await expect(page.locator(".vibrating")).toBeVisible();
  expect(motor).toEqual([]);
});

test("coming back to full screen ends a pause, so that only the game asks to resume", async ({ page }) => {
  const expectPrinted = await openProbe(page);
  await enter(page);
  await button(page, "Pause").tap();
  await expectPrinted("hideNotify", "pauseApp");
  await page.evaluate(() => document.exitFullscreen());
  await enter(page);
  await expectPrinted("startApp with 0 records", "showNotify");
  await expect(button(page, "Resume")).toBeHidden();
});
