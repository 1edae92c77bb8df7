import { readFileSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { candybar, folderWith } from "../support/cli.ts";
import { jarOf } from "../support/jars.ts";
import { port, sketch } from "./port.ts";

const MAZE = "tests/lab/maze";
const TO_PLAY = "100:down 200:down 300:fire 500:command=begin%20NOW";
const KEYS = `${TO_PLAY} 1000:left 1400:right 1800:up 2200:down 2600:call 3600:hangup 4600:1 4700:3 4800:7 4900:9 5000:0 5100:#`;
const AFTER = { start: "950", steering: "2500", call: "3650", all: "5200" };
const [E398, SMALL, LARGE] = ["motorola-e398", "nokia-3410", "nokia-6300"];

const portMaze = (fault, devices, ...more) =>
  port(MAZE, "--define", fault, "--devices", devices.join(), "--keys", KEYS, ...more);

describe("the explorer", () => {
  test("backs out of Exit, and gets into the game by naming its Command", async () => {
    const { stdout, status } = await candybar("port", MAZE, "--devices", `${E398},nokia-3510i`, "--json");
    const { keys, reach, causes } = JSON.parse(stdout);
    expect(keys).toMatch(/down.*down.*fire.*command=Begin%20now.*:call/);
    expect([status, causes]).toEqual([0, []]);
    expect(reach.methods / reach.of).toBeGreaterThan(0.8);
  });

  test("is not needed to tell a run that stayed on the menu from a clean one", async () => {
    const { status, findings } = await port(MAZE, "--devices", `${E398},${LARGE}`, "--keys", "100:down", "--ms", "500");
    expect([status, findings.map(({ code }) => code)]).toEqual([1, ["not-reached", "not-reached"]]);
  });

  test("says so even on a phone with an error that keeps no player out", async () => {
    const args = ["--define", "WIDE_SPLASH", "--devices", `${SMALL},${LARGE}`, "--keys", "", "--ms", "500"];
    const { phonesWith } = await port(MAZE, ...args);
    expect([phonesWith("off-screen"), phonesWith("not-reached")]).toEqual([[SMALL], [SMALL, LARGE]]);
  });
});

test("the game has no finding until a fault is planted", async () => {
  expect((await portMaze("NONE", [E398, SMALL, LARGE])).findings).toEqual([]);
});

test.each([
  ["NEW_GAME", "restarts", E398, AFTER.call, /new Canvas/],
  ["SECOND_THREAD", "restarts", E398, AFTER.call, /another thread/],
  ["TITLE_AGAIN", "restarts", E398, AFTER.call, /opening screen/],
  ["ALERTS", "gives-up", E398, AFTER.start, /shows the error “Maze: No level”/],
  ["PRINTS", "gives-up", E398, AFTER.start, /prints “java.lang.IllegalStateException: too narrow”/],
  ["LOSES_THREAD", "gives-up", E398, AFTER.all, /loses its thread/],
  ["NOKIA_CODES", "key-confused", E398, AFTER.steering, /left key does the job of down/],
  ["FIXED_BOARD", "off-screen", SMALL, AFTER.steering, /210×210 board/],
  ["FIXED_BOARD,OUTLINES", "off-screen", SMALL, AFTER.steering, /210×210 board/],
  ["PALE_TEXT", "off-screen", SMALL, AFTER.start, /cannot tell.*“Lives”/],
  ["SLOW", "too-slow", SMALL, AFTER.start, /frames a second.*Maze\.think/],
])("%s is found as %s on the %s", async (fault, code, device, ms, message) => {
  const { findings, phonesWith } = await portMaze(fault, [device, LARGE], "--ms", ms);
  expect(phonesWith(code)).toEqual([device]);
  expect(findings.find((finding) => finding.code === code).message).toMatch(message);
});

test("a thread that ends is found even if Commands change the screen afterwards", async () => {
  const args = ["--define", "LOSES_THREAD,LATE_COMMAND", "--devices", `${E398},${LARGE}`, "--ms", "5500"];
  const digits = [..."13790*137"].map((key, index) => `${1000 + 100 * index}:${key}`);
  const { findings } = await port(MAZE, ...args, "--keys", `${TO_PLAY} ${digits.join(" ")} 5200:#`);
  expect(findings).toMatchObject([
    { id: E398, code: "gives-up", message: expect.stringContaining("loses its thread") },
  ]);
});

test("one cause on several phones is one entry, with its line and a command that shows it again", async () => {
  const args = ["--define", "PRINTS", "--devices", [E398, SMALL, LARGE].join(), "--keys", TO_PLAY, "--ms", "1000"];
  const { causes } = JSON.parse((await candybar("port", MAZE, ...args, "--json")).stdout);
  const line =
    readFileSync(`${MAZE}/Maze.java`, "utf8")
      .split("\n")
      .findIndex((text) => text.endsWith("gives-up")) + 1;
  expect(causes).toMatchObject([{ code: "gives-up", devices: [E398, SMALL], source: { file: "Maze.java", line } }]);
  const words = causes[0].replay.match(/'[^']*'|\S+/g).map((word) => word.replaceAll("'", ""));
  expect((await candybar(...words.slice(1, -2))).stdout).toContain("too narrow");
});

test("a text that two phones lose is one entry, though the smaller loses another first", async () => {
  const args = ["--define", "FAR_LABELS", "--devices", [E398, SMALL, LARGE].join(), "--keys", TO_PLAY, "--ms", "1000"];
  const { causes } = JSON.parse((await candybar("port", MAZE, ...args, "--json")).stdout);
  expect(causes.map(({ id, devices }) => [id, devices.sort()])).toEqual([["off-screen Maze.paint", [E398, SMALL]]]);
});

test("the report is the same on one core and on several", async () => {
  const at = folderWith({});
  const game = sketch('draw(g) { g.fillRect(this.ticks, 9, 4, 4); g.drawString("Far", 190, 2, 0); }');
  const reportWith = async (jobs) => {
    const args = ["--devices", `${E398},${LARGE}`, "--keys", "100:fire 200:call 600:hangup", "--ms", "700"];
    const { stdout } = await candybar("port", game, ...args, "--json", "--jobs", jobs, "--out", at(jobs));
    return [stdout, readFileSync(at(`${jobs}/index.html`), "utf8")];
  };
  const alone = await reportWith("1");
  expect(alone[0]).toMatch(/off-screen.*keeps-running/);
  expect(await reportWith("2")).toEqual(alone);
});

test("a baseline lets known errors pass, and not new ones", async () => {
  const file = folderWith({})("baseline.json");
  const args = ["--devices", `${E398},${LARGE}`, "--keys", `${TO_PLAY} 700:call 800:hangup`, "--ms", "900"];
  const statusOf = async (faults, ...more) => (await port(MAZE, "--define", faults, ...args, ...more)).status;
  expect(await statusOf("NEW_GAME", "--save-baseline", file)).toBe(0);
  expect(readFileSync(file, "utf8")).toBe(readFileSync("tests/fixtures/formats/baseline-v1.json", "utf8"));
  expect(await statusOf("NEW_GAME", "--baseline", file)).toBe(0);
  expect(await statusOf("NEW_GAME,ALERTS", "--baseline", file)).toBe(1);
  writeFileSync(file, "[]");
  expect(await candybar("port", MAZE, "--baseline", file)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("is not a baseline"),
  });
});

test("a phone that the descriptor rules out is not targeted, and gives no error", async () => {
  const file = folderWith({ "a.jar": jarOf({}, {}, "MicroEdition-Profile: MIDP-2.0\n") })("a.jar");
  const args = [file, "--devices", `${SMALL},${LARGE}`, "--keys", ""];
  const { status, devices } = await port(...args);
  expect([status, devices.at(-1)]).toEqual([0, { id: SMALL, targeted: false, findings: [] }]);
  expect((await candybar("port", ...args)).stdout).toContain("Not targeted, since the descriptor asks for MIDP 2.0");
});
