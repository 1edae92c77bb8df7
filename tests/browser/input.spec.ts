import { expect, test } from "@playwright/test";
import { centreOf, openProbe } from "./probe.ts";

test("the keyboard sends the E398's key codes", async ({ page }) => {
  const expectPrinted = await openProbe(page);
  const codes = {
    ArrowUp: -1,
    ArrowDown: -6,
    ArrowLeft: -2,
    ArrowRight: -5,
    Enter: -20,
    Space: -20,
    KeyQ: -21,
    KeyW: -22,
    KeyM: -23,
    Digit1: 49,
    Numpad2: 50,
    Minus: 42,
    Equal: 35,
  };
  for (const [key, code] of Object.entries(codes)) {
    await page.keyboard.press(key);
    await expectPrinted(`down ${code}`, `up ${code}`);
  }
});

test("the mouse presses a key, which rises even if the mouse has left the phone", async ({ page }) => {
  const expectPrinted = await openProbe(page);
  const { x, y } = await centreOf(page, "5");
  await page.mouse.move(x, y);
  await page.mouse.down();
  await expectPrinted("down 53");
  await expect(page.locator(".key.down")).toHaveAttribute("data-key", "5");
  await page.mouse.move(5, 5);
  await page.mouse.up();
  await expectPrinted("up 53");
});

test("losing the focus releases every key", async ({ page }) => {
  const expectPrinted = await openProbe(page);
  await page.keyboard.down("ArrowLeft");
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await expectPrinted("down -2", "up -2");
});

test("Enter works a focused control, and reaches the phone once play resumes", async ({ page }) => {
  const expectPrinted = await openProbe(page);
  const mute = page.getByRole("button", { name: "Mute" });
  await page.getByRole("button", { name: "Incoming call" }).focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(mute).toHaveAttribute("aria-pressed", "true");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  await expectPrinted("down -1", "up -1", "down -20", "up -20");

  await mute.click();
  await page.keyboard.press("Enter");
  await expectPrinted("down -20", "up -20");
  await expect(mute).toHaveAttribute("aria-pressed", "false");
});

test.describe("on a touch screen", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, deviceScaleFactor: 3 });

  test("two thumbs hold two keys, slide, and let go when the touch is cancelled", async ({ page, context }) => {
    const expectPrinted = await openProbe(page);
    const devTools = await context.newCDPSession(page);
    const touch = async (type, ...keys) => {
      const touchPoints = await Promise.all(keys.map(async (key, id) => ({ id, ...(await centreOf(page, key)) })));
      await devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
    await touch("touchStart", "left");
    await touch("touchStart", "left", "5");
    await expectPrinted("down -2", "down 53");
    await touch("touchMove", "right", "5");
    await expectPrinted("up -2", "down -5");
    await touch("touchCancel");
    await expectPrinted("up -5", "up 53");
  });
});
