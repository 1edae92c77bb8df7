import { expect, type Page, test } from "@playwright/test";
import { expectAccessible } from "./accessibility.ts";
import { openProbe, STARTED } from "./probe.ts";

const click = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const legendRow = (page: Page, name: string) =>
  page.locator(".key-legend dl > div").filter({ has: page.getByText(name, { exact: true }) });
const status = (page: Page) => page.getByRole("dialog").getByRole("status");
const CALLED = ["hideNotify", "pauseApp"];
const RESUMED = ["startApp with 0 records", "showNotify"];

/** Presses the key at `code` on a keyboard whose layout has `key` there. */
async function pressInLayout(page: Page, code: string, key: string) {
  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchKeyEvent", { type: "keyDown", code, key, text: key });
  await session.send("Input.dispatchKeyEvent", { type: "keyUp", code, key });
}

test("keys are remapped by position, on Russian and Arabic layouts, for all games or one", async ({ page }) => {
  const expectPrinted = await openProbe(page);
  await pressInLayout(page, "KeyQ", "й");
  await pressInLayout(page, "Digit1", "١");
  await expectPrinted("down -21", "up -21", "down 49", "up 49");

  await click(page, "Keys and gamepad…");
  await page.getByLabel("Applies to").selectOption("For all games");
  await click(page, "Add to Up");
  await page.keyboard.press("Shift");
  await expect(status(page)).toContainText("Shift Left cannot be changed");
  await pressInLayout(page, "KeyW", "ц");
  await expect(status(page)).toHaveText("W is now “Up”. It was taken from “Right soft key”, which has F2 left.");
  await click(page, "Add to Left");
  await page.keyboard.press("Escape");
  await page.getByLabel("Applies to").selectOption("Only for Probe");
  await click(page, "Add to Down");
  await pressInLayout(page, "KeyS", "س");
  await expect(status(page)).toContainText("“Quick save”, which has no key now");
  await expectAccessible(page);
  await expectPrinted(...CALLED);

  // As on a French keyboard.
  await page.addInitScript(() => {
    navigator.keyboard.getLayoutMap = async () => new Map([["KeyW", "z"]]);
  });
  await page.reload();
  await expect(legendRow(page, "Down")).toHaveText("Down↓S");
  await expectPrinted(...STARTED);
  await pressInLayout(page, "KeyW", "ص");
  await pressInLayout(page, "KeyS", "ы");
  await expectPrinted("down -1", "up -1", "down -6", "up -6");

  await page.keyboard.press("Escape");
  await expect(legendRow(page, "Down")).toHaveText("Down↓");
  await expect(legendRow(page, "Up")).toHaveText("Up↑Z");
  await click(page, "Keys and gamepad…");
  await click(page, "Reset to defaults");
  await expect(legendRow(page, "Move")).toHaveText("Move←↑↓→");
});

test("a gamepad plays, fast-forwards, is remapped, and lets go when it is unplugged", async ({ page }) => {
  const expectPrinted = await openProbe(page);
  const setPad = (pressed: number[] | undefined, event?: string) =>
    page.evaluate(
      ([pressed, event]) => {
        const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: pressed?.includes(index) }));
        navigator.getGamepads = () => [pressed ? { mapping: "standard", axes: [0, 0, 0, 0], buttons } : null];
        if (event) dispatchEvent(new Event(event));
        return new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      },
      [pressed, event],
    );
  await setPad([], "gamepadconnected");
  await expect(page.getByText("Gamepad connected")).toBeVisible();
  await setPad([0]);
  await setPad([12]);
  await setPad([7]);
  await expectPrinted("down -20", "up -20", "down -1", "up -1");
  await expect(page.getByText("▸▸ Fast-forward")).toBeVisible();

  await click(page, "Keys and gamepad…");
  await expect(page.getByText("▸▸ Fast-forward")).toBeHidden();
  await page.getByLabel("Diagonals send 1, 3, 7 and 9").check();
  await click(page, "Add to # key");
  await setPad([0]);
  await expect(status(page)).toContainText("A is now “# key”");
  await expectAccessible(page);
  await click(page, "Done");
  await expectPrinted(...CALLED, ...RESUMED);
  await setPad([]);
  await setPad([0]);
  await setPad([13, 14]);
  await setPad(undefined, "gamepaddisconnected");
  await expectPrinted("down 35", "up 35", "down 55", "up 55");
});
