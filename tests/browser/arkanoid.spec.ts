import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { Handset, loadSuite } from "../../emulator/cli/index.ts";

const SCRIPT = "3000:fire 4000:fire 5000:fire 5500:left+400 6500:call 7000:hangup 7500:fire 8000:right+300";

const readPixels = (canvas) => {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return Array.from({ length: data.length / 4 }, (_, index) => new DataView(data.buffer).getUint32(index * 4) >>> 8);
};

for (const seed of [undefined, 7]) {
  test(`a script gives the same pixels in Chromium and Node, with seed ${seed ?? "left out"}`, async ({ page }) => {
    const handset = new Handset({ seed });
    handset.launch(loadSuite("arkanoid"));
    handset.play(SCRIPT, 12_000);
    const expected = Array.from(handset.lcd().pixels, (pixel) => pixel & 0xffffff);
    expect(new Set(expected).size).toBeGreaterThan(8);

    await page.goto(`?game=arkanoid&keys=${SCRIPT}&ms=12000${seed ? `&seed=${seed}` : ""}`);
    await expect(page.getByText("Replay finished")).toBeVisible();
    const shown = await page.getByRole("img", { name: "Phone screen" }).evaluate(readPixels);
    expect(shown).toHaveLength(expected.length);
    expect(shown.filter((pixel, index) => pixel !== expected[index]).length).toBe(0);
  });
}

test("all that Arkanoid needs is under 200 KB gzipped", async ({ page, context, request }) => {
  const urls = new Set<string>();
  context.on("request", (fetched) => urls.add(fetched.url()));
  await page.goto("?game=arkanoid&ms=5000");
  await expect(page.getByText("Replay finished")).toBeVisible();
  expect([...urls]).toContain(page.workers()[0].url());

  let bytes = 0;
  for (const url of urls) bytes += gzipSync(await (await request.get(url)).body()).length;
  console.log(`First load: ${bytes} bytes gzipped, in ${urls.size} files`);
  expect(bytes).toBeLessThan(200_000);
});
