import { readFileSync } from "node:fs";
import { expect, type Page, test } from "@playwright/test";
import { diaryJar } from "../support/diary.ts";
import { expectAccessible } from "./accessibility.ts";
import { expectMenu, openProbe, STARTED } from "./probe.ts";
import { setQuota } from "./quota.ts";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

const add = (page: Page, name: string, content: Buffer | string) =>
  page.locator(".your-games input").setInputFiles({ name, mimeType: "", buffer: Buffer.from(content) });

/** Presses keys on the diary, and checks the last line that it has printed. */
function playerOf(page: Page) {
  const printed: string[] = [];
  page.on("console", (message) => message.type() === "log" && printed.push(message.text().trim()));
  return async (keys: string, line: string | RegExp) => {
    for (const key of keys) await page.keyboard.press(`Digit${key}`);
    await expect.poll(() => printed.at(-1) ?? "", { intervals: [10] }).toMatch(line);
  };
}

async function startDiary(page: Page) {
  const play = playerOf(page);
  await page.goto("");
  await expectMenu(page);
  await add(page, "diary.jar", diaryJar());
  await play("", "notes 0, last exit -1, steps 0");
  await expect(button(page, "Save states…")).toBeVisible();
  return play;
}

const reopen = async (page: Page, visit: (next: Page) => Promise<unknown>) => {
  await visit(page);
  await page.goto("?game=project.jar");
};

const EXITS = {
  "a reload": (page: Page) => page.reload(),
  "the Lab": (page: Page) =>
    reopen(page, async () => {
      await page.getByRole("link", { name: "Lab" }).click();
      await expect(page).toHaveTitle(/in the lab/);
    }),
  "another handset": (page: Page) => button(page, "Nokia 3410").click(),
  "Back and Forward": async (page: Page) => {
    await page.goBack();
    await expectMenu(page);
    await page.goForward();
  },
};

for (const [name, exit] of Object.entries(EXITS)) {
  test(`after ${name}, the exit save is there, and the game goes on saving from its place`, async ({ page }) => {
    const play = await startDiary(page);
    await play("5155", "step 3");
    await exit(page);
    await play("", "notes 1, last exit 3, steps 0");
    await button(page, "Continue").click();
    await expect(page.getByText("Loaded: Where you left off")).toBeVisible();
    await play("5", "step 4");
    await play("1", "kept 2");
    await expect(page.getByText("The game is not saving.")).toBeHidden();
    await page.reload();
    await play("", "notes 2, last exit 4");
  });
}

test("a tab that crashes gets its farewell at the next launch", async ({ page, context }) => {
  await (await startDiary(page))("5155", "step 3");
  const session = await context.newCDPSession(page);
  await Promise.all([page.waitForEvent("crash"), void session.send("Page.crash").catch(() => {})]);
  const next = await context.newPage();
  const play = playerOf(next);
  await next.goto("?game=project.jar");
  await play("", "notes 1, last exit 3, steps 0");
  await button(next, "Continue").click();
  await expect(next.getByText("Loaded: Where you left off")).toBeVisible();
  await play("5", "step 4");
});

test("a second tab shows the first one's states, and asks before it replaces them", async ({ page, context }) => {
  await startDiary(page);
  const second = await context.newPage();
  await second.goto("?game=project.jar");
  await expect(button(second, "Save states…")).toBeVisible();
  await page.keyboard.press("KeyS");
  await expect(page.getByText("Saved: Quick save")).toBeVisible();
  await second.keyboard.press("KeyS");
  await button(second, "Replace it").click();
  await expect(second.getByText("Saved: Quick save")).toBeVisible();

  for (const tab of [second, page]) await button(tab, "Save states…").click();
  await button(page, "Save: Slot 1").click();
  await expect(button(page, "Load: Slot 1")).toBeVisible();
  await button(second, "Save: Slot 1").click();
  await expect(button(second, "Replace: Slot 1")).toBeVisible();
});

test("a full store refuses the game's write, and the warning stays until there is room", async ({ page }) => {
  await page.goto("suites/index.json");
  await setQuota(page, 2 ** 20);
  const play = await startDiary(page);
  await play("7", "refused");
  const warning = page.getByText("Your progress could not be saved: the browser's storage is full");
  await expect(warning).toBeVisible();
  await add(page, "page.jar", "<html>");
  await expect(page.getByText("page.jar is a web page")).toBeVisible();
  await expect(warning).toBeVisible();
  await setQuota(page, 2 ** 30);
  await play("", /kept/);
  await expect(warning).toBeHidden();
});

test("a newer copy is asked about, and a dropped state opens in the copy that made it", async ({ page }) => {
  const play = await startDiary(page);
  await play("155", "step 2");
  await button(page, "Save states…").click();
  await button(page, "Save: Slot 1").click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export: Slot 1").click()]);
  await button(page, "Done").click();

  await add(page, "diary.jar", diaryJar("second"));
  await expect(page.getByRole("dialog")).toContainText("Is this a newer copy of Project?");
  await expectAccessible(page);
  await button(page, "Use it as the newer copy").click();
  await play("", "notes 1, last exit 2, steps 0");

  await add(page, "renamed.bin", readFileSync(await download.path()));
  await expect(page.getByText("Loaded: renamed.bin")).toBeVisible();
  await expect(page.getByRole("heading", { name: "Project (older copy)" })).toBeVisible();
  await play("5", "step 3");
});

test("a game that is removed ends, and the menu is back on the handset that was chosen", async ({ page }) => {
  await page.goto("");
  await button(page, "Nokia 3410").click();
  await expect(page).toHaveURL(/nokia-3410/);
  await startDiary(page);
  await expect(page).not.toHaveURL(/nokia-3410/);
  await button(page, "Library…").click();
  await button(page, "Details of Project").click();
  await button(page, "Remove Project").click();
  await button(page, "Yes, remove").click();
  await button(page, "Done").click();
  await expectMenu(page);
  await expect(button(page, "Nokia 3410")).toHaveAttribute("aria-pressed", "true");
});

test("the chosen handset does nothing when clicked, and a game waits behind Customise", async ({ page }) => {
  const expectPrinted = await openProbe(page);
  await button(page, "Motorola E398").click();
  await button(page, "Customise…").click();
  await expectPrinted("hideNotify", "pauseApp");
  await page.keyboard.press("Escape");
  await expectPrinted(...STARTED);
});

test("a click on a game's name on the enlarged screen starts it", async ({ page }) => {
  await page.goto("");
  await expectMenu(page);
  const screen = page.getByLabel("Enlarged screen");
  const { width, height } = await screen.boundingBox();
  await expect(async () => {
    await screen.click({ position: { x: width / 2, y: height / 2 } });
    await expect(page).toHaveURL(/game=/, { timeout: 1000 });
  }).toPass();
});
