import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { compileSuite } from "../../emulator/cli/compileSuite.ts";
import { Handset, loadSuite } from "../../emulator/cli/index.ts";
import { toRgba } from "../../emulator/handset/pictures.ts";
import { RewindableSession } from "../../emulator/handset/session/RewindableSession.ts";
import { test } from "./fixtures.ts";
import type { Tab } from "./Tab.ts";

const SUMS = "tests/engines/Sums.ts";

/** Plays a MIDlet in Node, with a key every half second. */
function record(midlet: string, keys: string[]) {
  const { profile } = new Handset({ device: "sony-ericsson-k800i" });
  const session = new RewindableSession(loadSuite(midlet), { device: profile });
  session.start();
  for (const key of keys) {
    for (const type of ["keyDown", "keyUp"]) {
      session.advance(250);
      session.receive({ type, key });
    }
  }
  session.advance(250);
  expect(session.handset.trace.events.filter(({ type }) => type === "exception")).toEqual([]);
  return { recording: JSON.stringify(session.record()), pixels: toRgba(session.handset.lcd()) };
}

async function expectSamePixels(tab: Tab, midlet: string, keys: string[]) {
  const { recording, pixels } = record(midlet, keys);
  await tab.expectText("The phone called startApp");
  await tab.give(".file-menu input", "run.json", recording);
  await tab.expectText(/The recording ends/);
  const shown = await tab.run(() => {
    const canvas = document.querySelector('canvas[aria-label="Phone screen"]');
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(""));
  });
  expect(new Set(pixels).size).toBeGreaterThan(8);
  expect(Buffer.from(shown, "base64").equals(Buffer.from(pixels)), "the pixels are Node's").toBe(true);
}

async function expectSamePixelsOfJar(tab: Tab, program: string) {
  const jar = `tests/java/${program}/program.jar`;
  await tab.give("main", "program.jar", readFileSync(jar));
  await tab.until((name) => location.search.includes(name), program);
  await tab.until(() => !document.body.textContent.includes("The recording ends"));
  await expectSamePixels(tab, jar, ["1", "left"]);
}

test("recordings of a TypeScript game in M3G and of a JAR in 2D give Node's pixels in the sandbox", async ({ tab }) => {
  await tab.goto("?view=learn&game=rings");
  await expectSamePixels(tab, "rings", ["fire", "fire", "left"]);
  await expectSamePixelsOfJar(tab, "state-midp");
});

test("so do the last bits of a TypeScript MIDlet's Math, and a JAR in M3G", { tag: "@long" }, async ({ tab, host }) => {
  host.folders.get("/").set("suites/sokoban.json", JSON.stringify(compileSuite(SUMS)));
  await tab.goto("?view=learn&game=sokoban");
  await expectSamePixels(tab, SUMS, []);
  await expectSamePixelsOfJar(tab, "state-m3g");
});
