import { readFileSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { candybar, folderWith } from "../support/cli.ts";
import { jarOf } from "../support/jars.ts";
import { port } from "./port.ts";

const MAZE = "tests/lab/maze";
const TO_PLAY = "100:down 200:down 300:fire 500:command=begin%20NOW";
const KEYS = `${TO_PLAY} 1000:left 1400:right 1800:up 2200:down 2600:call 3600:hangup 4600:1 4700:3 4800:7 4900:9 5000:0 5100:#`;
const [E398, SMALL, LARGE] = ["motorola-e398", "nokia-3410", "nokia-6300"];

const portMaze = (fault, devices, ...more) =>
  port(MAZE, "--define", fault, "--devices", devices.join(), "--keys", KEYS, ...more);

describe("the explorer", () => {
  test("backs out of Exit, and gets into the game by naming its Command", async () => {
    const { stdout, status } = await candybar("port", MAZE, "--devices", `${E398},${LARGE}`, "--json");
    const { keys, reach, causes } = JSON.parse(stdout);
    expect(keys).toMatch(/down.*down.*fire.*command=Begin%20now.*:call/);
    expect([status, causes]).toEqual([0, []]);
    expect(reach.methods / reach.of).toBeGreaterThan(0.8);
  });

  test("is not needed to tell a run that stayed on the menu from a clean one", async () => {
    const { status, findings } = await port(MAZE, "--devices", `${E398},${LARGE}`, "--keys", "100:down", "--ms", "500");
    expect([status, findings.map(({ code }) => code)]).toEqual([1, ["not-reached", "not-reached"]]);
  });
});

test("the game has no finding until a fault is planted", async () => {
  expect((await portMaze("NONE", [E398, SMALL, LARGE])).findings).toEqual([]);
});

test.each([
  ["NEW_GAME", "restarts", E398, /new Canvas/],
  ["SECOND_THREAD", "restarts", E398, /another thread/],
  ["TITLE_AGAIN", "restarts", E398, /opening screen/],
  ["ALERTS", "gives-up", E398, /shows the error “Maze: No level”/],
  ["PRINTS", "gives-up", E398, /prints “java.lang.IllegalStateException: too narrow”/],
  ["LOSES_THREAD", "gives-up", E398, /loses its thread/],
  ["NOKIA_CODES", "key-confused", E398, /left key does the job of down/],
  ["FIXED_BOARD", "off-screen", SMALL, /210×210 board/],
  ["PALE_TEXT", "off-screen", SMALL, /cannot tell.*“Lives”/],
  ["SLOW", "too-slow", SMALL, /frames a second.*Maze\.think/],
])("%s is found as %s on the %s", async (fault, code, device, message) => {
  const { findings, phonesWith } = await portMaze(fault, [device, LARGE]);
  expect(phonesWith(code)).toEqual([device]);
  expect(findings.find((finding) => finding.code === code).message).toMatch(message);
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

test("a baseline lets known errors pass, and not new ones", async () => {
  const file = folderWith({})("baseline.json");
  const statusOf = async (faults, ...more) => (await portMaze(faults, [E398, LARGE], ...more)).status;
  expect(await statusOf("NEW_GAME", "--save-baseline", file)).toBe(0);
  expect(readFileSync(file, "utf8")).toBe(readFileSync("tests/fixtures/formats/baseline-v1.json", "utf8"));
  expect(await statusOf("NEW_GAME", "--baseline", file)).toBe(0);
  expect(await statusOf("NEW_GAME,NOKIA_CODES", "--baseline", file)).toBe(1);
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
