import { readFileSync } from "node:fs";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, type Page, test } from "@playwright/test";
import { expectAccessible } from "./accessibility.ts";
import { expectMenu } from "./probe.ts";

const JAR = readFileSync(new URL("../java/connected/program.jar", import.meta.url));

/** Longer than the prompt ignores keys for. */
const READING_MS = 600;

/** Returns a wait for a line of `System.out`. */
async function open(page: Page) {
  const printed: string[] = [];
  page.on("console", (message) => printed.push(message.text().trim()));
  await page.goto("");
  await expectMenu(page);
  return async (line: string) => {
    await expect.poll(() => printed.join("\n")).toContain(line);
    printed.length = 0;
  };
}

async function install(page: Page, url = "none") {
  const jad = Buffer.from(`MIDlet-Name: Connected\nMIDlet-Jar-URL: a.jar\nUrl: ${url}\n`);
  const files = [
    { name: "a.jar", bytes: [...JAR] },
    { name: "a.jad", bytes: [...jad] },
  ];
  const dataTransfer = await page.evaluateHandle((dropped) => {
    const transfer = new DataTransfer();
    for (const { name, bytes } of dropped) transfer.items.add(new File([new Uint8Array(bytes)], name));
    return transfer;
  }, files);
  await page.locator("main").dispatchEvent("drop", { dataTransfer });
  await expect(page.getByRole("button", { name: /rewind/i })).toBeVisible();
}

/** Presses `key`, and chooses that row of the prompt. */
async function answer(page: Page, key: string, row: number) {
  await page.keyboard.press(key);
  await page.waitForTimeout(READING_MS);
  for (let step = 0; step < row; step++) await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
}

async function putNote(page: Page, text: string) {
  await page.getByRole("button", { name: "Memory card…" }).click();
  const dialog = page.getByRole("dialog", { name: "Memory card" });
  await dialog.locator("input[type=file]").setInputFiles({ name: "note.txt", mimeType: "", buffer: Buffer.from(text) });
  await expect(dialog.getByRole("status")).toHaveText("Added 1 file.");
  return dialog;
}

test("a game reads the card only once it is allowed to, and the card outlasts the page", async ({ page }) => {
  const expectPrinted = await open(page);
  await putNote(page, "first");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Done" }).click();
  await install(page);
  await answer(page, "Digit1", 3);
  await expectPrinted("read first");

  const dialog = await putNote(page, "second");
  await expect(dialog).toContainText("It may read your files.");
  await dialog.getByRole("button", { name: "Done" }).click();
  await page.reload();
  await page.getByRole("button", { name: /start afresh/i }).click();
  await page.keyboard.press("Digit1");
  await expectPrinted("read second");

  await page.getByRole("button", { name: "Memory card…" }).click();
  await dialog.getByRole("button", { name: "Withdraw from Connected" }).click();
  await expect(dialog).toContainText("will ask again");
  await dialog.getByRole("button", { name: "Empty the card" }).click();
  await dialog.getByRole("button", { name: "Yes, empty it" }).click();
  await expect(dialog).toContainText("There is nothing here.");
  await dialog.getByRole("button", { name: "Done" }).click();
  await page.waitForTimeout(READING_MS);
  await answer(page, "Digit1", 0);
  await expectPrinted("SecurityException");
});

test("a game reaches an allowed host with nothing of the browser's, and a refusal is explained", async ({ page }) => {
  const seen: IncomingHttpHeaders[] = [];
  const cors = { "access-control-allow-origin": "*" };
  const answers = [
    [200, cors],
    [200, {}],
    [302, { ...cors, location: "/elsewhere" }],
  ] as const;
  const server = createServer((request, response) => {
    const [status, headers] = answers[seen.push(request.headers) - 1];
    response.writeHead(status, headers).end("hello");
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  try {
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    await page.context().addCookies([{ name: "secret", value: "1", url }]);
    const expectPrinted = await open(page);
    await install(page, url);
    await answer(page, "Digit2", 2);
    await expectPrinted("hello");
    expect(Object.keys(seen[0]).filter((name) => /cookie|referer|authorization/.test(name))).toEqual([]);
    for (const cause of ["CORS", "redirect"]) {
      await page.keyboard.press("Digit2");
      await expect(page.getByRole("alert").filter({ hasText: cause })).toBeVisible();
    }
    expect(seen).toHaveLength(3);
  } finally {
    server.close().closeAllConnections();
  }
});
