import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { compileSuite } from "../../emulator/cli/compileSuite.ts";
import { centsFrom, hertzOf, loudnessOf, midiOf, strengthAt } from "../audio/measure.ts";
import { expectMenu, serveProbe } from "./probe.ts";

const fixture = (name) => readFileSync(`tests/fixtures/sounds/${name}`);
const OCARINA = { program: 79 };
const SOUNDS = {
  1: fixture("adpcm-mono.wav"),
  2: fixture("tone.amr"),
  3: fixture("tone.mp3"),
  4: midiOf([{ key: 69, ms: 500 }], OCARINA),
  5: midiOf(
    [
      { key: 69, ms: 1500 },
      { key: 76, ms: 60_000 },
    ],
    OCARINA,
  ),
};

/** Records every buffer that is started, and how many of them have not ended. */
function listenIn() {
  Object.assign(window, { heard: [], sounding: 0 });
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when, offset) {
    window.heard.push({ buffer: this.buffer, when, offset });
    window.sounding++;
    this.addEventListener("ended", () => window.sounding--);
    start.call(this, when, offset);
  };
}

async function openJukebox(page) {
  const expectPrinted = await serveProbe(page, {}, "Jukebox");
  const resources = Object.fromEntries(
    Object.entries(SOUNDS).map(([name, bytes]) => [name, Buffer.from(bytes).toString("base64")]),
  );
  const json = { ...compileSuite("tests/browser/suites/Jukebox.ts"), resources };
  await page.route("**/suites/probe.json", (route) => route.fulfill({ json }));
  await page.addInitScript(listenIn);
  await page.goto("?game=probe");
  await expectPrinted("shown");
  return expectPrinted;
}

/** The next buffer to reach Web Audio once `action` is done. */
async function hear(page, action) {
  await page.evaluate(() => window.heard.splice(0));
  await action();
  await page.waitForFunction(() => window.heard.length > 0);
  return page.evaluate(() => {
    const [{ buffer }] = window.heard;
    return { rate: buffer.sampleRate, seconds: buffer.duration, samples: [...buffer.getChannelData(0)] };
  });
}

const press = (page, digit) => hear(page, () => page.keyboard.press(`Digit${digit}`));
const click = (page, name) => page.getByRole("button", { name, exact: true }).click();
const expectSilence = (page) => page.waitForFunction(() => window.sounding === 0, null, { timeout: 1500 });

function expectPitch({ samples, rate }, hertz) {
  expect(loudnessOf(samples)).toBeGreaterThan(0.02);
  expect(Math.abs(centsFrom(hertz, samples, rate))).toBeLessThanOrEqual(4);
}

test("each format reaches Web Audio, and its decoder is fetched only then", async ({ page, context }) => {
  const fetched = [];
  context.on("request", (request) => fetched.push(...(request.url().match(/ClipPlayer|amr|synthesiser/) ?? [])));
  await openJukebox(page);
  expect(fetched).toEqual([]);
  for (const [digit, downloads] of [
    [1, ["ClipPlayer"]],
    [2, ["amr"]],
    [3, []],
    [4, ["synthesiser"]],
  ]) {
    const sound = await press(page, digit);
    expectPitch(sound, 440);
    expect(sound.seconds).toBeGreaterThanOrEqual(0.5);
    expect(sound.seconds).toBeLessThan(0.8);
    expect(fetched.splice(0)).toEqual(downloads);
  }
  expect(page.workers()).toHaveLength(2);
});

test("a long tune comes in pieces, keeps its place through a call, and ends with the game", async ({ page }) => {
  await openJukebox(page);
  expect((await press(page, 5)).seconds).toBeLessThan(1);
  await page.waitForFunction(() => window.heard.length >= 15);
  const { gap, sounding } = await page.evaluate(() => {
    const [before, last] = window.heard.slice(-2);
    return { gap: last.when - before.when - before.buffer.duration, sounding: window.sounding };
  });
  expect(gap).toBeCloseTo(0, 6);
  expect(sounding).toBeLessThanOrEqual(8);

  await click(page, "Incoming call");
  await expectSilence(page);
  expectPitch(await hear(page, () => click(page, "Hang up")), hertzOf(76));

  await page.locator('[data-key="end"]').click();
  await expectMenu(page);
  await expectSilence(page);
});

test("a SoundFont and the volume outlast the page, and a bad file changes nothing", async ({ page }) => {
  const octaveOf = ({ samples, rate }) => strengthAt(samples, rate, 880) / strengthAt(samples, rate, 440);
  const choose = (name, bytes) =>
    page.locator(".sound-dialog [type=file]").setInputFiles({ name, mimeType: "", buffer: Buffer.from(bytes) });
  const expectPrinted = await openJukebox(page);
  await click(page, "Volume and instruments…");
  await page.getByRole("slider", { name: "Volume" }).fill("35");
  await choose("Saw.sf2", readFileSync("tests/fixtures/formats/sound-font-v1.sf2"));
  await expect(page.getByRole("dialog")).toContainText("Saw.sf2");
  await choose("song.sf2", SOUNDS[4]);
  await expect(page.getByRole("alert")).toHaveText("song.sf2 was not loaded. It is not a SoundFont 2 file.");

  await page.reload();
  await expectPrinted("shown");
  expect(octaveOf(await press(page, 4))).toBeGreaterThan(0.2);
  await click(page, "Volume and instruments…");
  await expect(page.getByRole("slider", { name: "Volume" })).toHaveValue("35");
  await click(page, "Remove");
  await expect(page.getByText("The phone's own", { exact: true })).toBeVisible();
  await click(page, "Done");
  expect(octaveOf(await press(page, 4))).toBeLessThan(0.05);
});

test("a clip that cannot be decoded is silent, with one notice", async ({ page }) => {
  await openJukebox(page);
  await page.evaluate(() => {
    OfflineAudioContext.prototype.decodeAudioData = () => Promise.reject(new Error("Unable to decode"));
  });
  await page.keyboard.press("Digit3");
  await expect(page.getByRole("alert")).toContainText("A sound could not be played");
  await page.keyboard.press("Digit3");
  expectPitch(await press(page, 1), 440);
  await expect(page.getByRole("alert")).toHaveCount(1);
});

test("the first effect is heard whole, though it has ended by the time that its decoder arrives", async ({ page }) => {
  await openJukebox(page);
  await page.route("**/ClipPlayer-*.js", (route) => setTimeout(() => route.continue(), 1000));
  await press(page, 4);
  expect(await page.evaluate(() => window.heard.map(({ offset }) => offset))).toEqual([0]);
});

test("a JAR's SMAF and its transposed MIDI are heard", async ({ page }) => {
  await page.addInitScript(listenIn);
  await page.goto("");
  await expectMenu(page);
  await page.keyboard.press("Shift");
  const files = {
    "sounds.jar": [...readFileSync("tests/java/state-sounds/program.jar")],
    "sounds.jad": [...Buffer.from("MIDlet-Name: Sounds\nPart: Controls\n")],
  };
  const dataTransfer = await page.evaluateHandle((dropped) => {
    const transfer = new DataTransfer();
    for (const [name, bytes] of Object.entries(dropped)) transfer.items.add(new File([new Uint8Array(bytes)], name));
    return transfer;
  }, files);
  await page.locator("main").dispatchEvent("drop", { dataTransfer });
  // What the game cuts off before the synthesiser has loaded is never started, so these are the two that it leaves.
  await page.waitForFunction(() => window.heard.some(({ buffer }) => buffer.duration > 1.9));
  const heard = await page.evaluate(() =>
    window.heard.map(({ buffer }) => ({
      rate: buffer.sampleRate,
      samples: [...buffer.getChannelData(0).subarray(0, 8192)],
    })),
  );
  const isAt = (key) => heard.some(({ samples, rate }) => Math.abs(centsFrom(hertzOf(key), samples, rate)) <= 8);
  expect([isAt(60), isAt(72)]).toEqual([true, true]);
});
