import { readFileSync } from "node:fs";
import { expect, type Page, test } from "@playwright/test";
import { pngFile } from "../raster/codecs/pngFiles.ts";
import { jarOf as jarWith } from "../support/jars.ts";
import { expectAccessible } from "./accessibility.ts";
import { expectMenu, openProbe } from "./probe.ts";

const file = (name: string, bytes: Buffer | string) => ({ name, mimeType: "", buffer: Buffer.from(bytes) });
const jarOf = (program: string) => readFileSync(new URL(`../java/${program}/program.jar`, import.meta.url));

const COUNTER = file("Counter.JAR", jarOf("page-counter"));
const JAD = file("a.jad", "MIDlet-Name: Counter\r\nMIDlet-Jar-URL: http://acme.test/counter.jar\r\nGreeting: hi\r\n");
const PAIR = file("pair.jar", jarOf("page-pair"));

/** Returns a wait for a line of `System.out`. */
async function open(page: Page) {
  const printed: string[] = [];
  page.on("console", (message) => printed.push(message.text().trim()));
  await page.goto("");
  await expectMenu(page);
  return (line: string) => expect.poll(() => printed).toContain(line);
}

async function drop(page: Page, ...files: ReturnType<typeof file>[]) {
  const plain = files.map(({ name, buffer }) => ({ name, bytes: [...buffer] }));
  const dataTransfer = await page.evaluateHandle((dropped) => {
    const transfer = new DataTransfer();
    for (const { name, bytes } of dropped) transfer.items.add(new File([new Uint8Array(bytes)], name));
    return transfer;
  }, plain);
  await page.locator("main").dispatchEvent("drop", { dataTransfer });
}

test("a dropped JAR plays at once, shows a Java stack, and keeps its saves and its handset", async ({ page }) => {
  const expectPrinted = await open(page);
  await drop(page, JAD, COUNTER);
  await expectPrinted("launch 1, hi");
  await expect(page).toHaveURL(/game=counter\.jar/);

  await page.keyboard.press("Digit9");
  await expect(page.getByRole("alert")).toContainText("<b>nine</b>");
  await page.getByText("Java stack").click();
  await expect(page.getByText("at Board.keyPressed")).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("button", { name: "Nokia 6300" }).click();
  await expectPrinted("launch 2, hi");
  await drop(page, COUNTER, JAD);
  await expectPrinted("launch 3, hi");
  await page.goto("?game=counter.jar");
  await expectPrinted("launch 4, hi");
  await expect(page).toHaveURL(/device=nokia-6300/);
});

test("picked JARs install past a bad one, offer their MIDlets on the phone, and can be removed", async ({ page }) => {
  const expectPrinted = await open(page);
  await page.locator("input[name=games]").setInputFiles([file("page.jar", "<html>"), COUNTER, JAD, PAIR]);
  const shelf = page.getByRole("dialog");
  await expect(shelf.getByRole("region", { name: "Skipped files" })).toContainText("page.jar is a web page");
  await expect(shelf.getByRole("listitem")).toHaveCount(2);

  await shelf.getByRole("button", { name: "Details of Counter" }).click();
  const details = page.getByRole("dialog", { name: "Counter" });
  await details.getByRole("button", { name: "Remove Counter" }).click();
  await details.getByRole("button", { name: "Cancel" }).click();
  await expect(details).not.toContainText("Its saves stay");
  await details.getByRole("button", { name: "Remove Counter" }).click();
  await expect(details).toContainText("Its saves stay");
  await expectAccessible(page);
  await shelf.getByRole("button", { name: "Yes, remove" }).click();
  await expect(shelf.getByRole("listitem")).toHaveCount(1);

  await shelf.getByRole("button", { name: /^Play/ }).click();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expectPrinted("Second");
});

test("the list of games is gone before the game chosen in it starts, which would hear a call", async ({ page }) => {
  const expectPrinted = await open(page);
  await drop(page, PAIR, COUNTER, JAD);
  const dialogsLeft = await page.getByRole("button", { name: "Play Counter" }).evaluate((play) => {
    play.click();
    return document.querySelectorAll("dialog").length;
  });
  expect(dialogsLeft).toBe(0);
  await expectPrinted("launch 1, hi");
});

test("the list of games makes a running game wait", async ({ page }) => {
  const expectPrinted = await openProbe(page);
  await drop(page, COUNTER, PAIR);
  await expectPrinted("hideNotify", "pauseApp");
  await page.getByRole("button", { name: "Done" }).click();
  await expectPrinted("startApp with 0 records", "showNotify");
});

test("after several are installed, the phone's menu is at one of them", async ({ page }) => {
  const expectPrinted = await open(page);
  await drop(page, PAIR, COUNTER, JAD);
  await expect(page.getByText("Installed 2 games.")).toBeVisible();
  await page.getByRole("button", { name: "Done" }).click();
  await expect(page.locator("dialog")).toHaveCount(0);
  await page.keyboard.press("Enter");
  await expectPrinted("launch 1, hi");
});

test("an installed JAR runs in the lab and under the inspector", async ({ page }) => {
  const expectPrinted = await open(page);
  await drop(page, JAD, COUNTER);
  await expectPrinted("launch 1, hi");

  await page.getByRole("link", { name: "Lab" }).click();
  await expect(page).toHaveTitle(/Counter in the lab/);
  await expect(async () => {
    await page.keyboard.press("Digit9");
    await expect(page.getByText("<b>nine</b>").first()).toBeVisible({ timeout: 1000 });
  }).toPass();

  await page.getByRole("link", { name: "Learn" }).click();
  await expect(page.getByRole("region", { name: "Output" })).toContainText("launch 2, hi");
});

test("a JAR's icon is shown even if a browser would refuse the file, and a hopeless one is left out", async ({
  page,
}) => {
  await open(page);
  const untrimmed = pngFile({ width: 3, height: 1, rows: [0, 1, 2, 3] });
  const withIcon = (name: string, icon: Buffer) =>
    file(`${name}.jar`, jarWith({}, { "i.png": icon }, `MIDlet-Name: ${name}\nMIDlet-Icon: /i.png\n`));
  const jars = [withIcon("Trimmed", untrimmed.subarray(0, -20)), withIcon("Ruined", untrimmed.subarray(0, 40))];
  // A refusal keeps the dialog open.
  jars.push(file("page.jar", "<html>"));
  await page.locator("input[name=games]").setInputFiles(jars);
  const games = page.getByRole("dialog").getByRole("listitem");
  await expect(games).toHaveCount(2);
  await expect(games.locator("img")).toHaveJSProperty("naturalWidth", 3);
});
