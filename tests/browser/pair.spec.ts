import { expect, type Page, test } from "@playwright/test";
import { expectAccessible } from "./accessibility.ts";
import { expectMenu } from "./probe.ts";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

/** Gives a list that grows with what the phones print. */
async function play(page: Page, program: string) {
  const printed: string[] = [];
  page.on("console", (message) => printed.push(message.text().trim()));
  await page.goto("?device=motorola-e398");
  await expectMenu(page);
  await page.locator("input[name=games]").setInputFiles(`tests/java/${program}/program.jar`);
  return printed;
}

test("a second phone has the keyboard when it is given it, its own keys and gamepad, and comes back with a state", async ({
  page,
}) => {
  const printed = await play(page, "page-diary");
  await button(page, "Add a second phone").click();
  await page.getByRole("combobox", { name: "Handset" }).selectOption("nokia-6300");
  await button(page, "Add phone").click();
  await expect(page.getByRole("button", { name: "Nokia-6300 +5550001" })).toBeVisible();
  await expectAccessible(page);

  await page.keyboard.press("Digit1");
  await page.keyboard.press("F4");
  await page.keyboard.press("Digit1");
  await page.getByRole("region", { name: "Second phone" }).locator('[data-key="1"]').click();
  await expect
    .poll(() => printed.filter((line) => line.includes("kept")))
    .toEqual(["kept 1", "[second phone] kept 1", "[second phone] kept 2"]);

  const setPads = (pressedOn: number, event = "none") =>
    page.evaluate(
      ([pressedOn, event]) => {
        const pad = (index) => ({
          mapping: "standard",
          axes: [0, 0, 0, 0],
          buttons: [{ pressed: index === pressedOn, value: Number(index === pressedOn) }],
        });
        navigator.getGamepads = () => [pad(0), pad(1)];
        dispatchEvent(new Event(event));
      },
      [pressedOn, event],
    );
  const fire = (name: string) => page.getByRole("region", { name }).locator('[data-key="fire"]');
  await setPads(-1, "gamepadconnected");
  await expect(page.getByText("Gamepad connected")).toBeVisible();
  for (const [pad, name] of ["First phone", "Second phone"].entries()) {
    await setPads(pad);
    await expect(fire(name)).toHaveClass("key down");
  }
  await setPads(-1);

  await button(page, "Walk out of range").click();
  await expect(button(page, "Walk back in range")).toBeVisible();
  await page.keyboard.press("KeyS");
  await expect(page.getByText("Saved: Quick save")).toBeVisible();
  await button(page, "Remove second phone").click();
  await expect(button(page, "Add a second phone")).toBeVisible();
  await page.keyboard.press("KeyL");
  await expect(page.getByText("Out of range", { exact: true })).toBeVisible();
});

test("a message that goes nowhere is shown, and one from the player starts a MIDlet on standby", async ({ page }) => {
  const printed = await play(page, "pair-mail");
  await button(page, "Library…").click();
  await expect(page.getByRole("button", { name: /^Play / })).toBeVisible();
  await page.goto("?game=pair-mail.jar-1&device=nokia-6300");
  await expect(page.getByText("This game uses messages")).toBeVisible();
  for (const key of ["F1", "Enter"]) await page.keyboard.press(key);
  await button(page, "Show the outbox").click();
  await expect(page.getByRole("region", { name: "Outbox" })).toContainText("BUY 1");
  await button(page, "Done").click();

  await page.keyboard.press("Escape");
  await expect(page.getByText("A message to sms://:5000 starts it.")).toBeVisible();
  await button(page, "Send a message…").click();
  await page.getByLabel("Text for the phone").fill("<b>Hi</b>");
  await button(page, "Send").click();
  await expect(page.getByText("Delivered.")).toBeVisible();
  await expectAccessible(page);
  await expect.poll(() => printed).toContain("woken by sms://:5000");
  await button(page, "Done").click();
  await page.keyboard.press("Escape");
  await button(page, "Leave to the menu").click();
  await expect(page.getByRole("heading", { name: "Choose a game" })).toBeVisible();
});

test("in the push lesson, a message starts the MIDlet again, and the diagram and the timeline say so", async ({
  page,
}) => {
  await page.goto("?view=learn&lesson=push");
  await page.getByRole("button", { name: /^Run/ }).click();
  const lifecycle = page.getByRole("region", { name: "Lifecycle" });
  await expect(lifecycle.getByRole("status")).toContainText("Active");
  for (const name of ["Red key", "Send message"]) await lifecycle.getByRole("button", { name }).click();
  await expect(lifecycle.locator(".push.lit")).toHaveText("push");
  await expect(page.getByText("push: a message to sms://:5000").first()).toBeVisible();
});
