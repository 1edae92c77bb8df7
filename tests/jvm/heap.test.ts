import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { findProfile } from "../../emulator/cli/profiles.ts";
import { candybar, folderWith } from "../support/cli.ts";

async function fill(way, ...options) {
  const at = folderWith({
    "fill.jar": readFileSync("tests/java/heap-fillers/program.jar"),
    "fill.jad": `MIDlet-Jar-URL: fill.jar\nWay: ${way}\n`,
  });
  return JSON.parse((await candybar("run", at("fill.jad"), "--ms", "60000", "--json", ...options)).stdout);
}

// With the bytes that the host needs for each thing.
test.each([
  ["arrays", 112],
  ["objects", 72],
  ["boxes", 170],
  ["strings", 2050],
  ["images", 2 ** 20],
  ["streams", 2 ** 20],
  ["naps", 2 ** 20],
])("%s fill the heap at about 128 MB", async (way, bytes) => {
  const [outcome, count] = (await fill(way)).stdout.split(" ");
  expect(outcome).toBe("full");
  expect((count * bytes) / 2 ** 20).toBeGreaterThan(110);
  expect((count * bytes) / 2 ** 20).toBeLessThan(170);
});

test("in strict mode objects fill the handset's own heap", async () => {
  const { heap } = findProfile("siemens-s65").limits;
  const [outcome, count] = (await fill("objects", "--strict", "--device", "siemens-s65")).stdout.split(" ");
  expect([outcome, Math.round((count * 12) / heap)]).toEqual(["full", 1]);
});

test("garbage does not", async () => {
  expect((await fill("garbage")).stdout).toBe("room 2000\n");
});

test("a MIDlet that ignores the error is ended", async () => {
  expect(await fill("stubborn")).toMatchObject({
    state: "destroyed",
    errors: [{ message: expect.stringContaining("went on filling it") }],
  });
});
