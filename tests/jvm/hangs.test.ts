import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { candybar, folderWith } from "../support/cli.ts";
import { profileOf } from "../support/devices.ts";

const JAR = "tests/java/hangs/program.jar";

async function run(key, ...options) {
  const { status, stdout } = await candybar("run", JAR, "--keys", `100:${key}`, "--json", ...options);
  return { status, ...JSON.parse(stdout) };
}

test("a callback that never returns is hung, however short the run, and the report speaks Java", async () => {
  const { status, errors } = await run("1", "--ms", "1000");
  expect([status, errors.length]).toEqual([1, 1]);
  expect(errors[0].message).toMatch(/^The MIDlet hung: it has run for 60 s .* \(in keyPressed\)$/);
  expect(errors[0].stack).toContain("\tat Main.press(Main.java:27)\n\tat Main$3.keyPressed");
});

test("threads that wait for each other's monitors are hung", async () => {
  const { status, errors } = await run("2");
  expect(status).toBe(1);
  expect(errors).toMatchObject([{ message: expect.stringMatching(/hung: .*keyPressed.* each wait for a monitor/) }]);
  expect(errors[0].stack).toContain("Main.lockBoth(Main.java:14)");
});

test("a thread that keeps blending runs at a phone's pace", async () => {
  expect(await run("3", "--ms", "2000")).toMatchObject({ status: 0, state: "active" });
});

test("a callback that thinks for seconds is not hung, even if the run ends first", async () => {
  expect(await run("4", "--ms", "1000")).toMatchObject({ status: 0, stdout: "" });
  expect(await run("4", "--ms", "30000")).toMatchObject({ status: 0, stdout: "thought\n" });
});

test("drawing takes time in proportion to its pixels, at the profile's costs", async () => {
  const timesOf = async (...options) => (await run("5", ...options)).stdout.split(" ").map(Number);
  expect(await timesOf("--device", "nokia-6300")).toEqual([expect.closeTo(50, -0.5), expect.closeTo(200, -0.5)]);
  const profile = JSON.parse(readFileSync("device-profiles/nokia-6300.json", "utf8"));
  const at = folderWith({ "slow.json": JSON.stringify({ ...profile, pace: { maxFps: 50, costs: { blend: 100 } } }) });
  expect(await timesOf("--device", at("slow.json"))).toEqual([expect.closeTo(100, -0.5), expect.closeTo(400, -0.5)]);
});

test("a recording of version 1 keeps its own pace, in which drawing was free", async () => {
  const at = folderWith();
  await run("5", "--device", "nokia-6300", "--record", at("now.json"));
  const now = JSON.parse(readFileSync(at("now.json"), "utf8"));
  const { costs, ...pace } = now.device.pace;
  const old = folderWith({ "old.json": JSON.stringify({ ...now, version: 1, device: { ...now.device, pace } }) });
  const { stdout } = await candybar("run", JAR, "--replay", old("old.json"), "--device", "nokia-6300");
  expect([costs.blend, ...stdout.split(" ").map((ms) => Number(ms) <= 1)]).toEqual([50, true, true]);
});

test("in strict mode a JAR draws at the phone's own speed", async () => {
  const timesOf = async (...options) => (await run("5", "--device", "nokia-6230i", ...options)).stdout.split(" ");
  const [[usual], [own]] = [await timesOf(), await timesOf("--strict")];
  expect(own / usual).toBeCloseTo(profileOf("nokia-6230i").speed.drawing, 0);
});

test("a slow phone's long thought is not a hang", async () => {
  const at = folderWith({
    "slow.json": JSON.stringify({ ...profileOf("nokia-6300"), speed: { bytecodesPerMs: 500, drawing: 1 } }),
  });
  const slow = await run("4", "--device", at("slow.json"), "--strict", "--ms", "600000");
  expect(slow).toMatchObject({ status: 0, stdout: "thought\n" });
});
