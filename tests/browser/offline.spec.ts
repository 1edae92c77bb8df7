import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { expectAccessible } from "./accessibility.ts";
import { expectMenu } from "./probe.ts";
import { expectPicture, readSite, SITE, test, watchErrors } from "./staticHost.ts";

test.use({ serviceWorkers: "allow" });

/** The clock skips the head start that the first game is given. */
async function visit(page, url) {
  await page.clock.install();
  await page.goto(url);
  await expectPicture(page);
  await page.clock.fastForward(15_000);
  const script = new URL("sw.js", url).href;
  const controller = () => page.evaluate(() => navigator.serviceWorker.controller?.scriptURL);
  await expect.poll(controller, { timeout: 20_000 }).toBe(script);
}

const versionOf = (page) => page.locator("html").getAttribute("data-version");
const cachesOf = (page) => page.evaluate(() => caches.keys());

async function playJar(page) {
  const launched = page.waitForEvent("console", (message) => message.text().startsWith("launch 1"));
  await page.locator("input[name=games]").setInputFiles("tests/java/page-counter/program.jar");
  await launched;
}

/** The site as a later build would leave it: every script has a new name, and Arkanoid is no longer a game. */
function nextRelease(site) {
  const [, json, code] = /^const RELEASE = (.*);\n([\s\S]*)/.exec(site.get("sw.js").toString());
  const { version, files } = JSON.parse(json);
  const rename = (text) => text.replace(/(-[\w-]{8})\.js\b/g, "$1-next.js").replace(version, "next");
  const next = new Map(
    Object.keys(files).map((path) => [
      rename(path),
      /\.(js|html)$/.test(path) ? rename(site.get(path).toString()) : site.get(path),
    ]),
  ).set("suites/arkanoid.json", "{}");
  const hashes = [...next].map(([path, body]) => [
    path,
    `sha256-${createHash("sha256").update(body).digest("base64")}`,
  ]);
  const release = { version: "next", files: Object.fromEntries(hashes) };
  return next.set("sw.js", `const RELEASE = ${JSON.stringify(release)};\n${code}`);
}

/** Resolves to how the new service worker ended up. */
const update = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (!/activated|redundant/.test(installing.state))
      await new Promise((done) => (installing.onstatechange = done));
    return installing.state;
  });

test("after one visit under an odd path, every view works with no server and breaks no policy", async ({
  page,
  host,
}) => {
  const errors = watchErrors(page);
  host.folders.set("/my games/игры/", readSite());
  const site = `${host.origin}/my games/игры/`;
  await visit(page, site);
  const devTools = await page.context().newCDPSession(page);
  expect((await devTools.send("Page.getAppManifest")).errors).toEqual([]);
  expect(host.missing).toEqual([]);
  host.isDown = true;

  await playJar(page);
  await page.goto(`${site}index.html?game=sokoban&device=nokia-6300`);
  await expect(page).toHaveTitle(/Sokoban/);
  await expectPicture(page);
  await page.goto(`${site}?view=lab&game=caterpillar&devices=motorola-e398`);
  await expectPicture(page);
  await page.goto(`${site}?view=learn&lesson=three-states`);
  await page.getByRole("button", { name: "Check", exact: true }).click();
  await expect(page.locator(".outcome")).toContainText("Not yet");
  expect(errors).toEqual([]);

  await page.addScriptTag({ content: "window.ran = true" }).catch(() => {});
  expect(await page.evaluate("window.ran")).toBeUndefined();
});

test("an update leaves a running page its own version, and another copy of the site alone", async ({
  page,
  context,
  host,
}) => {
  test.slow(true, "it stores the whole site four times");
  const site = readSite();
  host.folders.set("/a/", site).set("/a/beta/", site);
  await visit(page, `${host.origin}/a/`);
  const other = await context.newPage();
  await visit(other, `${host.origin}/a/beta/`);
  const [old, both] = [await versionOf(page), await cachesOf(page)];
  expect(both).toHaveLength(2);

  host.folders.set("/a/", nextRelease(site).set("suites/sokoban.json", "half uploaded"));
  expect(await update(page)).toBe("redundant");
  expect(await cachesOf(page)).toEqual(both);
  await other.goto(`${host.origin}/a/?game=sokoban`);
  await expectPicture(other);
  expect(await versionOf(other)).toBe(old);

  host.folders.set("/a/", nextRelease(site));
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(page.getByText("A new version is ready")).toBeVisible({ timeout: 20_000 });
  await expectAccessible(page);
  await visit(other, `${host.origin}/a/`);
  expect(await versionOf(other)).toBe("next");

  await expectMenu(page);
  await page.keyboard.press("Enter");
  await expect(page).toHaveTitle(/Arkanoid/);
  await playJar(page);
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await cachesOf(page)).toHaveLength(3);

  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Reload" }).click()]);
  expect(await versionOf(page)).toBe("next");
  await expectPicture(page);
  await page.clock.fastForward(15_000);
  await expect.poll(() => cachesOf(page)).toEqual([both[1], both[0].replace(old, "next")]);
});

test("candybar sends the policies, and serves a live MIDlet where it last served the site", async ({ page }) => {
  let server: ReturnType<typeof spawn>;
  const serve = async (...args) => {
    server = spawn(process.execPath, [join(SITE, "../node/bin.js"), ...args]);
    return /http\S+/.exec(await once(server.stdout, "data"))[0];
  };
  const stop = () => server.kill() && once(server, "exit");
  try {
    const url = await serve("--port", "0");
    await visit(page, url);
    const policyOf = async (address) => (await page.request.get(address)).headers()["content-security-policy"];
    expect(await policyOf(url)).toBe(await page.locator("meta[http-equiv]").getAttribute("content"));
    const connect = () => fetch("data:,").then(() => "allowed", String);
    expect(await page.workers()[0].evaluate(connect)).toContain("TypeError");
    await stop();

    await serve("tests/browser/suites/Probe.ts", "--port", new URL(url).port);
    const started = page.waitForEvent("console", (message) => message.text().includes("showNotify"));
    await page.goto(url);
    await started;
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  } finally {
    await stop();
  }
});

test("the page says once that it is ready offline", async ({ page, host }) => {
  host.folders.set("/", readSite());
  const notice = page.getByText("ready to use offline");
  await visit(page, `${host.origin}/`);
  await expect(notice).toBeVisible();
  await page.clock.fastForward(10_000);
  await expect(notice).toBeHidden();
  await visit(page, `${host.origin}/`);
  await expect(notice).toBeHidden();
});
