import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { unzipSync } from "fflate";
import { compileSuite } from "../../emulator/cli/compileSuite.ts";
import { publish } from "../../emulator/cli/site/publish.ts";
import { packGame } from "../../emulator/suite/packedGame.ts";
import { expectAccessible } from "./accessibility.ts";
import { expectPicture, readSite, SITE, test, watchErrors } from "./staticHost.ts";

const QUIET = { out() {}, err() {}, progress() {} };

/** Writes a game that counts its launches in a record store, and then does `more`. All are "Counter" by "Us". */
function writeCounter(name, more = "") {
  const path = (extension) => test.info().outputPath(`${name}.${extension}`);
  mkdirSync(test.info().outputDir, { recursive: true });
  writeFileSync(path("jad"), `MIDlet-Name: Counter\nMIDlet-Vendor: Us\nMIDlet-1: Counter, , ${name}\n`);
  writeFileSync(
    path("ts"),
    `import { MIDlet, RecordStore, Thread } from "candybar/midp";
    export default class extends MIDlet {
      launch = RecordStore.openRecordStore("launches", true).addRecord(new Int8Array(1), 0, 1);
      *startApp() {
        console.log("${name} " + this.launch);
        ${more}
      }
      pauseApp() {}
      destroyApp() {}
    }`,
  );
  return path("ts");
}

const packed = (name, more) => ({
  name: `${name}.midlet`,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(packGame(compileSuite(writeCounter(name, more)), name)),
});

async function siteOf(midlets, wishes = {}, out = "site") {
  const path = test.info().outputPath(out);
  await publish(midlets, path, wishes, QUIET, SITE);
  if (!out.endsWith(".zip")) return readSite(path);
  return new Map(Object.entries(unzipSync(readFileSync(path))).map(([name, bytes]) => [name, Buffer.from(bytes)]));
}

/** Gives a check of the last line that a game has printed. */
function watchOutput(page) {
  let last = "";
  page.on("console", (message) => {
    if (message.type() === "log") last = message.text().trim();
  });
  return async (line) => {
    await expect.poll(() => last, { intervals: [20] }).toBe(line);
    last = "";
  };
}

const install = (page, file) => page.locator("input[name=games]").first().setInputFiles(file);

test.describe("a published site", () => {
  test.use({ serviceWorkers: "allow" });

  test("is the author's, keeps its saves to itself, and plays offline", async ({ page, host }) => {
    const title = '</title><b>"$&" & co';
    const site = await siteOf([writeCounter("game")], { title, device: "nokia-6300" });
    host.folders.set("/a/b/", site).set("/other/", site);
    const [expectPrinted, errors] = [watchOutput(page), watchErrors(page)];
    await page.goto(`${host.origin}/other/`);
    await expectPrinted("game 1");
    await page.getByRole("button", { name: "Mute" }).click();

    await page.goto(`${host.origin}/a/b/?view=lab&device=none`);
    await expectPrinted("game 1");
    await expect(page).toHaveTitle(title);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
    await expect(page.getByRole("button", { name: "Mute" })).toHaveAttribute("aria-pressed", "false");
    await expect(page.locator("canvas").first()).toHaveAttribute("width", "240");
    await page.keyboard.press("Escape");
    await page.getByRole("button", { name: "Play again" }).click();
    await expectPrinted("game 2");
    await expectAccessible(page);

    await expect(page.getByText("is ready to use offline")).toBeVisible({ timeout: 20_000 });
    const stored = () =>
      indexedDB.databases().then((all) => [...all.map(({ name }) => name), ...Object.keys(localStorage)]);
    expect((await page.evaluate(stored)).filter((name) => !name.startsWith("published "))).toEqual([]);
    expect([host.missing, errors]).toEqual([[], []]);
    host.isDown = true;
    await page.reload();
    await expectPrinted("game 3");
  });
});

test("a ZIP plays each kind of game in another site's frame, and its next upload has the saves", async ({
  page,
  host,
}) => {
  const file = test.info().outputPath("stranger.midlet");
  const { buffer } = packed("stranger");
  writeFileSync(file, buffer);
  const site = await siteOf([file, "tests/fixtures/formats/state-v2.jar", "smasher"], {}, "game.zip");
  const [expectPrinted, errors] = [watchOutput(page), watchErrors(page)];
  const shop = `<link rel=icon href=data:,><iframe src="${host.origin}/0/index.html" width=960 height=640></iframe>`;
  host.folders.set("/0/", site).set("/shop/", new Map([["index.html", shop]]));
  await page.goto(`${host.origin.replace("127.0.0.1", "localhost")}/shop/`);
  const frame = page.frameLocator("iframe");
  await expectPicture(frame);
  await frame.locator('[data-key="fire"]').click();
  await expectPrinted("stranger 1");
  await frame.getByRole("button", { name: "All games" }).click();
  await frame.locator('[data-key="down"]').click();
  await frame.locator('[data-key="fire"]').click();
  await expect(frame.getByRole("button", { name: "Hold to rewind" })).toBeVisible();

  // A private window denies the frame its storage.
  for (const upload of [1, 2]) {
    host.folders.set(`/${upload}/`, site);
    await page.goto(`${host.origin}/${upload}/?game=counter`);
    await expectPrinted(`stranger ${upload}`);
    await page.getByRole("button", { name: "All games" }).click();
    await expect(page.locator("iframe")).toHaveCount(0);
  }
  expect([host.missing, errors]).toEqual([[], []]);
});

test("a packed game is installed, and reaches no network, storage or namesake's saves", async ({ page, host }) => {
  // The site's own game has the same name and vendor as the strangers.
  const suites = [{ id: "own", name: "Counter", description: "", icon: null }];
  const site = readSite()
    .set("suites/index.json", JSON.stringify({ suites }))
    .set("suites/own.json", JSON.stringify(compileSuite(writeCounter("own"))));
  host.folders.set("/", site);
  const expectPrinted = watchOutput(page);
  await page.goto(`${host.origin}/?game=own`);
  await expectPrinted("own 1");
  await install(page, packed("first"));
  await expectPrinted("first 1");

  const prying = `
    const url = "${host.origin}/stray";
    const opened = (source) => new Promise((resolve, reject) => { source.onopen = resolve; source.onerror = reject; });
    const attempts = {
      fetch: () => fetch(url, { mode: "no-cors" }),
      socket: () => opened(new WebSocket(url.replace("http", "ws"))),
      scripts: () => importScripts(url),
      database: () => indexedDB.open("candybar"),
      caches: () => caches.keys(),
      files: () => navigator.storage.getDirectory(),
    };
    let results;
    Promise.allSettled(Object.values(attempts).map(async (attempt) => attempt())).then((all) => { results = all; });
    while (!results) yield* Thread.sleep(20);
    const reached = Object.keys(attempts).filter((_, index) => results[index].status === "fulfilled");
    console.log("launch " + this.launch + " reached [" + reached + "]");`;
  await install(page, packed("prying", prying));
  await page.getByRole("button", { name: "Keep them apart" }).click();
  await expectPrinted("launch 1 reached []");
  expect(host.asked).not.toContain("/stray");

  await install(page, packed("newer", 'yield* Thread.sleep(200); postMessage({ t: "q", m: "chosen", a: ["own"] });'));
  await page.getByRole("button", { name: "Use it as the newer copy" }).click();
  await expectPrinted("newer 2");
  await expect(page.getByText("a message that makes no sense")).toBeVisible();

  await page.goto(`${host.origin}/?game=own`);
  await expectPrinted("own 2");
});

test("a backup carries a packed game and its saves to another browser", async ({ page, host, browser }) => {
  host.folders.set("/", readSite());
  const expectPrinted = watchOutput(page);
  await page.goto(host.origin);
  await install(page, packed("game"));
  await expectPrinted("game 1");
  await page.getByRole("button", { name: /^Back up/ }).click();
  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name: "Back up everything" }).click();
  const backup = test.info().outputPath("all.candybar");
  await (await downloading).saveAs(backup);

  const other = await browser.newPage();
  const expectPrintedThere = watchOutput(other);
  await other.goto(host.origin);
  await install(other, backup);
  await other.getByRole("button", { name: /^Restore \d/ }).click();
  await expect(other.getByText(/^Restored/)).toBeVisible();
  await other.goto(`${host.origin}/?game=counter.jar`);
  await expectPrintedThere("game 2");
  await other.close();
});
