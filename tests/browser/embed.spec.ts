import { expect } from "@playwright/test";
import { expectAccessible } from "./accessibility.ts";
import { STARTED, serveProbe } from "./probe.ts";
import { expectPicture, readSite, test } from "./staticHost.ts";

test.use({ serviceWorkers: "allow" });

/** Opens a page of another site than the embed's. */
async function openBlog(page, host, query) {
  const frame = `<iframe src="${host.origin}/phone/?view=embed&${query}" width="320" height="600"></iframe>`;
  host.folders.set("/phone/", readSite()).set("/blog/", new Map([["index.html", `<h1>A blog</h1>${frame}`]]));
  await page.goto(`${host.origin.replace("127.0.0.1", "localhost")}/blog/`);
  return page.frameLocator("iframe");
}

test("another site's frame plays one game, with storage denied, and offers it again", async ({ page, host }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "indexedDB"])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      });
  });
  await page.clock.install();
  const expectPrinted = await serveProbe(page);
  const embed = await openBlog(page, host, "game=probe&device=nokia-6300");
  await expectPrinted(...STARTED);
  await expect(embed.getByRole("navigation")).toHaveCount(0);
  await expect(embed.getByRole("link")).toHaveAttribute("href", "?game=probe&device=nokia-6300");

  const hint = embed.getByText("Click to use the keyboard");
  await expect(hint).toBeVisible();
  await embed.locator('[data-key="5"]').click();
  await expect(hint).toBeHidden();
  await page.keyboard.press("Digit1");
  await expectPrinted("down 53", "up 53", "down 49", "up 49");

  // Past the moment when the whole site would start its download.
  await page.clock.fastForward(60_000);
  const again = embed.getByRole("button", { name: "Play again" });
  for (const restart of [() => again.click(), () => page.keyboard.press("Enter")]) {
    await embed.locator('[data-key="end"]').click();
    await expect(again).toBeVisible();
    await restart();
    await expect(again).toBeHidden();
  }
  await embed.getByRole("button", { name: "Mute" }).click();
  await expect(embed.getByRole("button", { name: "Mute" })).toHaveAttribute("aria-pressed", "true");
  await expect(embed.getByText("Progress is not saved")).toBeVisible();
  await expect(embed.getByRole("alert")).toHaveCount(0);
  expect(page.frames()[1].url()).toContain("view=embed");
  expect(host.asked.filter((path) => /sw\.js|keepOffline/.test(path))).toEqual([]);
});

test("an embed fits any frame, and names what it cannot show", async ({ page }) => {
  await page.goto("?view=embed&game=arkanoid");
  await expectPicture(page);
  await expectAccessible(page);
  for (const [width, height] of [
    [200, 300],
    [640, 240],
    [390, 760],
  ]) {
    await page.setViewportSize({ width, height });
    for (const part of await page.locator("main, footer").all()) await expect(part).toBeInViewport({ ratio: 0.99 });
    for (const part of ["canvas", '[data-key="#"]'])
      await expect(page.locator(part).last()).toBeInViewport({ ratio: 0.99 });
  }
  for (const [query, problem] of [
    ["game=<b>doom", 'There is no game called "<b>doom". Choose from arkanoid'],
    ["game=arkanoid&device=brick", 'There is no handset called "brick"'],
    ["", "The address names no game"],
  ]) {
    await page.goto(`?view=embed&${query}`);
    await expect(page.getByRole("alert")).toContainText(problem);
    await expect(page.locator("canvas")).toHaveCount(0);
  }
});
