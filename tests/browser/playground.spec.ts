import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { Handset, loadSuite } from "../../emulator/cli/index.ts";
import { expectAccessible } from "./accessibility.ts";

const PLAYGROUND = "?view=learn&mode=playground";
const button = (page, name) => page.getByRole("button", { name, exact: true });
const editor = (page) => page.getByRole("textbox", { name: "Your code" });
const output = (page) => page.getByRole("region", { name: "Output", exact: true });
const variables = (page) => page.getByRole("list", { name: "Variables" });
const clickNumber = (page, line) => page.locator(".cm-lineNumbers").getByText(`${line}`, { exact: true }).click();

const program = (body) => `public class Main extends javax.microedition.midlet.MIDlet {
    protected void startApp() {
${body}
    }
    protected void pauseApp() {}
    protected void destroyApp(boolean unconditional) {}
}`;

async function write(page, text) {
  await editor(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

test("Java is completed and underlined as it is typed, and a crash points at its line", async ({ page }) => {
  await page.goto(PLAYGROUND);
  await expect(page.getByRole("region", { name: "Timeline of threads" })).toContainText(/sleep.*Main\.java:\d+/);
  await write(page, program("int lives = 3;\nlifes++;"));
  await expect(page.locator(".cm-wrong")).toHaveText("lifes");
  await page.locator(".faults").getByRole("button", { name: "Line 4" }).click();
  await page.keyboard.press("Shift+End");
  await page.keyboard.type("Vecto");
  await page.getByRole("option", { name: /^Vector/ }).click();
  await page.keyboard.type(" none = null; none.siz");
  await page.getByRole("option", { name: /^size/ }).click();
  await page.keyboard.type("();");
  await page.keyboard.press("Control+Enter");
  await expect(page.locator(".faults p")).toContainText(/Line 5 .*NullPointerException/);
});

test("files are added, go into the JAR, and travel in a link that asks before it replaces", async ({ page, context }, {
  outputDir,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(PLAYGROUND);
  await write(page, program('System.out.println(Words.HELLO + (getClass().getResourceAsStream("/a.txt") != null));'));
  page.once("dialog", (dialog) => dialog.accept("Words"));
  await page.getByText("Files", { exact: true }).click();
  await button(page, "New file…").click();
  await write(page, 'class Words { static String HELLO = "hello "; }');
  await page.locator(".file-bar input").setInputFiles({ name: "a.txt", mimeType: "", buffer: Buffer.from("a") });
  await expect(page.getByText('"/a.txt"', { exact: true }).last()).toBeVisible();

  const [jar] = await Promise.all([page.waitForEvent("download"), button(page, "Download JAR").click()]);
  const file = join(outputDir, jar.suggestedFilename());
  await jar.saveAs(file);
  const handset = new Handset();
  handset.launch(loadSuite(file));
  handset.advance(100);
  expect(handset.stdout).toContain("hello true");

  await button(page, "Copy link").click();
  await expect(button(page, "Copied!")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await button(page, "Main.java").click();
  await write(page, program("// mine"));
  await page.goto("about:blank");
  await page.goto(link);
  await expect(button(page, "Keep mine")).toBeVisible();
  await expect(editor(page)).toContainText("// mine");
  await expectAccessible(page);
  await button(page, "Replace").click();
  await expect(output(page)).toContainText("hello true");
  await expect(page.getByText("Your earlier code is kept: 1 version")).toBeVisible();
});

test("the first release's TypeScript opens, and each language keeps its draft", async ({ page }) => {
  const stored = readFileSync("tests/fixtures/formats/work-v1.json", "utf8");
  await page.addInitScript((text) => (localStorage["candybar-work:playground"] ??= text), stored);
  await page.goto(PLAYGROUND);
  await expect(editor(page)).toHaveText("// My second try");
  await button(page, "Java").click();
  await write(page, "// In Java");
  await page.reload();
  await expect(editor(page)).toHaveText("// In Java");
  await button(page, "TypeScript").click();
  await expect(editor(page)).toHaveText("// My second try");
});

test("the debugger stops, steps on and steps back", async ({ page }) => {
  await page.goto(PLAYGROUND);
  await write(page, program('int lives = 3;\nlives--;\nSystem.out.println("left " + lives);\nlives = 0;'));
  await clickNumber(page, 2);
  await page.keyboard.press("Control+Enter");
  const stopped = page.locator(".cm-stopped");
  await expect(stopped).toHaveText("int lives = 3;");
  for (let step = 0; step < 3; step++) await button(page, "Step Over").click();
  await expect(stopped).toHaveText("lives = 0;");
  await expect(variables(page)).toContainText("lives 2");
  await expect(output(page)).toContainText("left 2");
  await expectAccessible(page);
  for (let step = 0; step < 2; step++) await button(page, "Step Back").click();
  await expect(variables(page)).toContainText("lives 3");
  await expect(output(page)).not.toContainText("left");
  await button(page, "Continue").click();
  await expect(output(page).getByText("left 2")).toHaveCount(1);
  await expect(stopped).toHaveCount(0);
});

test("Break finds an endless loop", async ({ page }) => {
  await page.goto(PLAYGROUND);
  await write(page, program('System.out.println("in");\nfor (int i = 0; ; )\ni++;'));
  await page.keyboard.press("Control+Enter");
  await expect(output(page)).toContainText(/0\s*in$/);
  await button(page, "Break now").click();
  await expect(page.locator(".cm-stopped")).toContainText(/i\+\+|for/);
});

test("a JAR is debugged with its sources beside it", async ({ page }) => {
  const source = "tests/java/debuggee/Main.java";
  await page.goto("?view=learn&mode=inspect");
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Add JARs…").click()]);
  await picker.setFiles("tests/java/debuggee/program.jar");
  const [sources] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Debug with sources…").click()]);
  await sources.setFiles(source);
  await clickNumber(
    page,
    readFileSync(source, "utf8")
      .split("\n")
      .findIndex((line) => line.endsWith("// return")) + 1,
  );
  await expect(page.locator(".cm-stopped")).toContainText("// return");
  await page.getByRole("region", { name: "Threads", exact: true }).getByRole("button", { name: /^run/ }).click();
  await expect(page.locator(".cm-stopped")).toContainText("// call");
  await expect(variables(page)).toContainText("scores int[250]");
});
