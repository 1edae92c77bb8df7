import { existsSync, readdirSync, readFileSync } from "node:fs";
import { loadSuite, MemoryStorage } from "candybar";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findProfile } from "../../../emulator/cli/profiles.ts";
import { RewindableSession } from "../../../emulator/handset/session/RewindableSession.ts";
import { parseScript } from "../../../emulator/handset/session/script.ts";
import { Keyframes } from "../../../emulator/handset/state/Keyframes.ts";
import { writeState } from "../../../emulator/handset/state/stateFile.ts";
import { openState, saveState } from "../../../emulator/handset/state/states.ts";
import { candybar, folderWith } from "../../support/cli.ts";

const jarOf = (name) => `tests/java/${name}/program.jar`;
const EVERYTHING = jarOf("state-everything");
const SCRIPT = parseScript(
  "200:1 400:right+300 900:soft2 1100:2 1200:2 1400:call 1700:hangup 2500:soft1 2700:right+400",
);
const device = findProfile("motorola-e398");

function started(suite, options = {}) {
  const session = new RewindableSession(suite, { device, ...options });
  session.start();
  return session;
}

function playTo(session, end, script = SCRIPT) {
  const start = session.time;
  for (const { time, input } of script.filter(({ time }) => time >= start && time < end)) {
    session.advance(time - session.time);
    session.send(input);
  }
  session.advance(end - session.time);
  return session;
}

/** Through the file, into a session with classes of its own. */
function reloaded(session, suite, options = {}) {
  const copy = new RewindableSession(suite, { device, ...options });
  copy.resume(openState(saveState(session.handset), "state", suite).snapshot);
  return copy;
}

const outcome = ({ handset }) => [handset.screenHash, handset.frames, handset.state, handset.phone.clock.now];

test("saved at any moment, a game goes on to the same pixels as one never stopped", () => {
  const suite = loadSuite(EVERYTHING);
  const session = started(suite);
  const moments = fc.sample(fc.nat(3400), { seed: 8, numRuns: 10 }).sort((a, b) => a - b);
  const copies = moments.map((time) => playTo(reloaded(playTo(session, time), suite), 3500));
  const expected = outcome(playTo(started(suite), 3500));
  expect(copies.map((copy) => [outcome(copy), copy.handset.errors])).toEqual(moments.map(() => [expected, []]));
});

const programs = readdirSync("tests/java").filter((name) => existsSync(jarOf(name)) && !name.startsWith("bench"));

test.each(programs)("%s prints and shows the same when it is saved and loaded again and again", (name) => {
  const suite = loadSuite(jarOf(name));
  const moments = [...fc.sample(fc.nat(60), { seed: name.length, numRuns: 2 }), 333, 1500].sort((a, b) => a - b);
  const straight = playTo(started(suite), 1500, []);
  let session = started(suite);
  let printed = "";
  for (const moment of moments) {
    printed += playTo(session, moment, []).handset.stdout;
    session = reloaded(session, suite);
  }
  expect([printed, outcome(session)]).toEqual([straight.handset.stdout, outcome(straight)]);
});

test("a tune that was playing is announced again, from where it had got to", () => {
  const suite = loadSuite(EVERYTHING);
  const { handset } = reloaded(playTo(started(suite), 300), suite);
  expect(handset.trace.events).toMatchObject([{ type: "sound-start", positionMs: expect.closeTo(300, -2) }]);
});

describe("in-game saves", () => {
  const suite = loadSuite(EVERYTHING);
  const save = parseScript("0:1");

  test("that are newer than the state stay as they are, until the player says otherwise", () => {
    const storage = new MemoryStorage();
    const session = playTo(started(suite, { storage }), 300);
    const state = openState(saveState(session.handset), "state", suite);
    session.send(save[0].input);
    session.advance(100);
    const newer = [...storage.texts];
    session.resume(state.snapshot);
    playTo(session, 900, parseScript("400:1 600:1"));
    expect([session.storage.isBranched, [...storage.texts]]).toEqual([true, newer]);
    session.storage.keepBranch();
    expect([...storage.texts]).not.toEqual(newer);
  });

  test("come with the state to a phone that has none, and go on being written", () => {
    const storage = new MemoryStorage();
    const copy = reloaded(playTo(started(suite), 300), suite, { storage });
    expect([copy.storage.isBranched, storage.texts.size]).toEqual([false, 1]);
  });
});

test("a state that cannot be restored leaves the running game as it was", () => {
  const suite = loadSuite(EVERYTHING);
  const session = playTo(started(suite), 500);
  const { snapshot } = openState(saveState(session.handset), "state", suite);
  const shapes = snapshot.shapes.map((shape) =>
    shape.type === "form:Clock" ? { ...shape, type: "form:Sundial" } : shape,
  );
  expect(() => session.resume({ ...snapshot, shapes })).toThrow(/cannot be restored.*Sundial/);
  expect(outcome(playTo(session, 1000))).toEqual(outcome(playTo(started(suite), 1000)));
});

test("a state names its packs, and is refused where one is lacking", () => {
  const suite = loadSuite(jarOf("vendor-nokia"));
  const state = openState(saveState(started(suite).handset), "state", suite);
  expect(state.packs).toEqual(["nokia-ui"]);
  const file = writeState({ ...state, packs: ["jsr999"] });
  expect(() => openState(file, "state", suite)).toThrow(/needs the API "jsr999"/);
});

test("rewinding from snapshots shows each earlier screen, and stays under its cap by thinning them", () => {
  const session = new RewindableSession(loadSuite(EVERYTHING), { device });
  const cap = 1_500_000;
  Object.assign(session, { takesKeyframes: true, keyframes: new Keyframes(cap) });
  session.start();
  const hashes = Array.from({ length: 44 }, (_, step) => playTo(session, 500 * step).handset.screenHash);
  expect(session.keyframes.bytes).toBeLessThanOrEqual(cap);
  const kept = new Set(hashes.map((_, step) => session.keyframes.before(500 * step)));
  expect(kept.size).toBeLessThan(15);
  expect(session.keyframes.before(session.time - 1500).snapshot.time).toBeGreaterThan(session.time - 6000);
  for (const step of [42, 38, 27, 9, 3, 0, 20]) {
    session.seek(500 * step);
    // A look at the screen came before the inputs of its moment, and a seek comes after them.
    if (!SCRIPT.some(({ time }) => time === 500 * step)) expect(session.handset.screenHash).toBe(hashes[step]);
  }
});

describe("the command line", () => {
  const run = async (...args) => JSON.parse((await candybar("run", ...args, "--json")).stdout);

  test("saves and loads, with times that count from the start of each run", async () => {
    const at = folderWith();
    await run(EVERYTHING, "--device", "nokia-6300", "--keys", "200:1", "--ms", "777", "--save-state", at("a.state"));
    const loaded = await run(EVERYTHING, "--load-state", at("a.state"), "--keys", "100:right+200", "--ms", "500");
    expect(loaded).toEqual(
      await run(EVERYTHING, "--device", "nokia-6300", "--keys", "200:1 877:right+200", "--ms", "1277"),
    );
  });

  test("opens the state that version 1 wrote, in another process, and plays on from it", async () => {
    const [jar, state] = ["jar", "state"].map((extension) => `tests/fixtures/formats/state-v1.${extension}`);
    expect(await run(jar, "--load-state", state, "--ms", "0")).toMatchObject({ screenHash: "12474b9ae3ed3e65" });
    const later = await run(jar, "--load-state", state, "--ms", "2000", "--keys", "500:soft2 900:text=! 1200:soft1");
    expect([later.state, later.errors, later.frames > 50]).toEqual(["active", [], true]);
  });

  test("opens a state of version 2, in which the library waits for Java", async () => {
    const [jar, state] = ["jar", "state"].map((extension) => `tests/fixtures/formats/state-v2.${extension}`);
    expect(await run(jar, "--load-state", state, "--ms", "1000")).toMatchObject({
      screenHash: "4c65db08f08c3709",
      stdout: "found true false ! 12 9223372036854775806 true\ndef\nfirst 3\n",
      errors: [],
    });
  });

  const fixture = readFileSync("tests/fixtures/formats/state-v1.state");
  const flipped = fixture.map((byte, index) => (index === 5000 ? byte ^ 1 : byte));

  test.each([
    ["cut off", [EVERYTHING], fixture.subarray(0, 4000), /damaged or cut off/],
    ["with one bit flipped", [EVERYTHING], flipped, /damaged or cut off/],
    ["that is something else", [EVERYTHING], "<html>", /not a Candybar save state/],
    ["of another JAR", [jarOf("hello")], fixture, /saved from another JAR/],
    ["of another handset", ["tests/fixtures/formats/state-v1.jar", "--device", "nokia-6300"], fixture, /motorola-e398/],
    ["for a TypeScript MIDlet", ["arkanoid"], fixture, /only a JAR/],
  ])("refuses a state %s", async (_name, args, bytes, reason) => {
    const result = await candybar("run", ...args, "--load-state", folderWith({ "a.state": bytes })("a.state"));
    expect(result).toMatchObject({ status: 2, stderr: expect.stringMatching(reason) });
  });
});
