import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { jarOf } from "../support/jars.ts";
import { expectAccessible } from "./accessibility.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const editor = (page) => page.getByRole("textbox", { name: "Your code" });
const outcome = (page) => page.locator(".outcome");

async function fillIn(page, method, body) {
  await editor(page).getByText(`void ${method}(`).click();
  await page.keyboard.press("End");
  await page.keyboard.type(body);
}

async function openInTypeScript(page, address = "?view=learn&mode=playground") {
  await page.goto(address);
  await button(page, "TypeScript").click();
  await expect(editor(page)).toContainText("candybar/midp");
}

test("a lesson from start to finish, with a reload in the middle", async ({ page }) => {
  await page.goto("?view=learn&lesson=no-such");
  await expect(page.getByText('There is no lesson called "no-such"')).toBeVisible();
  await page.getByRole("link", { name: "The three states" }).click();
  await expect(page).toHaveURL(/view=learn&lesson=three-states/);
  await button(page, "Next step").click();
  await page.locator(".choices").getByRole("button", { name: "Active" }).click();
  await expect(page.getByText("Every MIDlet is born Paused")).toBeVisible();
  await button(page, "Check").click();
  await expect(outcome(page)).toContainText("Not yet");

  await fillIn(page, "pauseApp", 'note("paused");');
  await page.reload();
  await button(page, "Reset").click();
  await expect(editor(page)).not.toContainText('"paused"');
  await button(page, "Undo reset").click();
  await button(page, "Solution").click();
  await expect(page.getByRole("textbox", { name: "The solution" })).toContainText('"destroyed"');
  await button(page, "Solution").click();
  await fillIn(page, "destroyApp", 'note("destroyed");');
  await button(page, "Check").click();
  await expect(outcome(page)).toContainText("Done!");
  await expectAccessible(page);

  await page.getByRole("link", { name: "Next lesson" }).click();
  await expect(page.getByRole("heading", { name: /^2\. / })).toBeFocused();
  await page.goBack();
  await expect(outcome(page)).toContainText("You have done this one");
  await page.getByRole("link", { name: "All lessons" }).click();
  await expect(page.getByText(/^1 of \d+ done/)).toBeVisible();
});

test("the playground points at the line of each mistake in TypeScript", async ({ page }) => {
  const example = readFileSync("emulator/learn/lessons/playground/start.ts", "utf8");
  await openInTypeScript(page);
  for (const [right, wrong, explanation] of [
    ["this.court.move();", "this.court.move(;", /expected/i],
    ["yield* Thread.sleep(40);", "Thread.sleep(40);", /Thread\.sleep.*yield\*/],
    ["this.court.move();", "while (true) {}", /loop/],
  ]) {
    await editor(page).press("ControlOrMeta+a");
    await page.keyboard.insertText(example.replace(right, wrong));
    await page.keyboard.press("Control+Enter");
    const line = example.split("\n").findIndex((text) => text.includes(right)) + 1;
    const fault = page.locator(".faults p").first();
    await expect(fault).toContainText(explanation);
    await fault.getByRole("button", { name: `Line ${line}` }).click();
    await expect(page.locator(".cm-fault")).toContainText(wrong);
  }
});

test("keys stay in the editor until the code runs, and Tab leaves it", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto("?view=learn&mode=playground");
  await editor(page).press("ControlOrMeta+Home");
  await page.keyboard.type("// 5 q w c\n");
  await expect(editor(page)).toContainText("// 5 q w c");
  await page.keyboard.press("Shift+Tab");
  await expect(page.getByText("Files", { exact: true })).toBeFocused();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").press("Enter")]);
  expect(readFileSync(await download.path(), "utf8")).toMatch(/^\/\/ 5 q w c\nimport/);
  await expectAccessible(page);
  await editor(page).press("Control+Enter");
  await expect(editor(page)).not.toBeFocused();
  await expect(page.getByRole("img", { name: /screen/i })).toBeInViewport();
});

test("a 1024 by 768 projector shows all the instruments at once", async ({ page }) => {
  const expectInstruments = async () => {
    for (const name of ["Phone", "Lifecycle", "Output", "Time"])
      await expect(page.getByRole("region", { name, exact: true })).toBeInViewport({ ratio: 0.95 });
  };
  await page.setViewportSize({ width: 1024, height: 768 });
  await page.goto("?view=learn&game=arkanoid");
  await expectInstruments();
  await page.goto("?view=learn&lesson=three-states");
  await editor(page).press("Control+Enter");
  await expectInstruments();
});

const program = (body) => `import { MIDlet } from "candybar/midp";
export default class extends MIDlet {
  startApp() { ${body} }
  pauseApp() {}
  destroyApp() {}
}`;

async function write(page, text) {
  await editor(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

test("Relaunch and a change of handset run the code on show", async ({ page }) => {
  const output = page.getByRole("region", { name: "Output", exact: true });
  await openInTypeScript(page);
  await write(page, program("null.field;"));
  await page.keyboard.press("Control+Enter");
  await expect(page.locator(".faults p")).toContainText("Line 3");
  await write(page, program('console.log("mended", { lives: 3 });'));
  await button(page, "Relaunch").click();
  await expect(output).toContainText('mended {"lives":3}');
  await expect(page.locator(".faults p")).toHaveCount(0);
  await write(page, program('console.log("moved");'));
  await page.getByRole("combobox", { name: "Handset" }).selectOption("nokia-6300");
  await expect(output).toContainText("moved");
});

test("code that two opened files have replaced can be brought back", async ({ page }) => {
  await openInTypeScript(page);
  await write(page, program("/* mine */"));
  for (const name of ["one", "two"]) {
    const buffer = Buffer.from(program(`/* ${name} */`));
    await page.locator(".code-actions input").setInputFiles({ name: `${name}.ts`, mimeType: "", buffer });
    await button(page, "Replace").click();
    await expect(editor(page)).toContainText(`/* ${name} */`);
  }
  await page.reload();
  await page.getByText("Your earlier code is kept: 2 versions").click();
  await expectAccessible(page);
  await page
    .getByRole("listitem")
    .filter({ hasText: "/* mine */" })
    .getByRole("button", { name: "Bring back" })
    .click();
  await expect(editor(page)).toContainText("/* mine */");
});

test("Reset takes the last check's verdict away", async ({ page }) => {
  await openInTypeScript(page, "?view=learn&lesson=three-states");
  await write(page, readFileSync("emulator/learn/lessons/three-states/solution.ts", "utf8"));
  await button(page, "Check").click();
  await expect(outcome(page)).toContainText("Done!");
  await button(page, "Reset").click();
  await expect(outcome(page)).not.toContainText("passed");
});

test("Inspect leaves Enter to the phone, asks for a linked JAR, and gives that its handset", async ({ page }) => {
  await page.goto("?view=learn");
  await button(page, "Inspect").click();
  await expect(page.getByRole("region", { name: "Lifecycle" }).getByRole("status")).toContainText("Active");
  await page.keyboard.press("Enter");
  await expect(page.getByText("press fire")).toBeVisible();

  await page.goto("?view=learn&game=game.jar&device=nokia-3410");
  await expect(page.getByRole("heading", { name: "This link needs game.jar" })).toBeVisible();
  const buffer = jarOf({ classes: ["com/siemens/mp/game/Light"] });
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Add JARs…").click()]);
  await picker.setFiles({ name: "game.jar", mimeType: "", buffer });
  await expect(page).toHaveURL(/game=game\.jar&device=siemens-s65/);
});
