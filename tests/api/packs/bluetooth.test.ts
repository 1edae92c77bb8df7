import { readFileSync } from "node:fs";
import { Handset, loadSuite } from "candybar";
import { describe, expect, test } from "vitest";
import { findProfile } from "../../../emulator/cli/profiles.ts";
import { mergeInputs } from "../../../emulator/handset/session/Input.ts";
import { RewindableSession } from "../../../emulator/handset/session/RewindableSession.ts";
import { parseScript } from "../../../emulator/handset/session/script.ts";
import { snapshotOf } from "../../../emulator/handset/state/Snapshot.ts";
import { candybar, folderWith } from "../../support/cli.ts";

const JAR = "tests/java/pair-radio/program.jar";
const suite = loadSuite(JAR);
const linesOf = ({ stdout }) => stdout.trim().split("\n");

test("the manual's noughts and crosses is played to its end", () => {
  const noughts = loadSuite("docs/examples/Noughts.java");
  const [host, guest] = ["nokia-6300", "sony-ericsson-k750i"].map((device) => new Handset({ device }));
  host.launch(noughts);
  host.pairWith(guest);
  guest.launch(noughts);
  host.play("500:command=Host");
  guest.play("0:command=Join", 4000);
  for (const [move, key] of [..."51327"].entries()) [host, guest][move % 2].play(`0:${key}`, 500);
  expect([host, guest].map((handset) => linesOf(handset).at(-1))).toEqual(["You win", "You lose"]);
});

function alone(script, ms) {
  const handset = new Handset({ device: "nokia-6300" });
  handset.launch(suite);
  handset.play(script, ms);
  return linesOf(handset);
}

/** The first phone does its part at once, and the second's script follows. */
function pair(part, script, ms) {
  const [first, second] = ["nokia-6300", "sony-ericsson-k750i"].map((device) => new Handset({ device }));
  first.launch(suite);
  first.pairWith(second);
  second.launch(suite);
  first.play(`100:command=${part}`);
  second.play(script, ms);
  expect([...first.errors, ...second.errors]).toEqual([]);
  return [linesOf(first), linesOf(second)];
}

const LOST = "java.io.IOException: the link to the other phone is lost";

test("one phone finds the other's service and plays, over a link that outlives a closed stream", () => {
  expect(pair("Host", "100:command=Join", 4000)).toEqual([
    ["guest Sony-Ericsson-K750i 02CA4DBA0002 true", "good game", "end -1"],
    [
      ...["found 02CA4DBA0001 100200", "inquiry 0", "search 1", "name Game, more null", "more true 400"],
      ...["btspp://02CA4DBA0001:1;authenticate=false;encrypt=false;master=false", "total 3070"],
    ],
  ]);
});

test("a pair whose second phone cannot be restored stays as it was", () => {
  const device = findProfile("nokia-6300");
  const session = new RewindableSession(suite, { device });
  session.start();
  session.advance(300);
  const second = session.addPhone(suite, { device });
  session.startSecond();
  const early = snapshotOf(session.handset);
  session.send({ type: "command", label: "Host" });
  session.send({ type: "command", label: "Join", isForOther: true });
  session.advance(200);
  for (const broken of [undefined, { ...early.with, objects: [] }]) {
    expect(() => session.resume({ ...early, with: broken })).toThrow();
    expect([session.time, second.time]).toEqual([500, 200]);
  }
  session.advance(4000);
  expect([linesOf(session.handset).at(-2), linesOf(second).at(-1)]).toEqual(["good game", "total 3070"]);
});

test("a phone finds nobody when it is alone, or the other is hidden or out of range", () => {
  expect(alone("100:command=Join", 5000)).toEqual(["inquiry 0"]);
  expect(pair("Hide", "100:command=Join", 5000)[1]).toEqual(["inquiry 0"]);
  expect(pair("Host", "0:away 100:command=Join", 5000)[1]).toEqual(["inquiry 0"]);
  expect(pair("Host", "0:away 100:command=Join 2000:near", 5000)[1]).toContain("search 1");
});

test("a search says when the device has no such service, or has gone", () => {
  expect(pair("Catch", "100:command=Join", 4000)[1].at(-1)).toBe("search 4");
  expect(pair("Host", "100:command=Join 500:away", 4000)[1].at(-1)).toBe("search 6");
});

test("walking out of range breaks the link at both ends, and coming back does not mend it", () => {
  const ends = pair("Host", "100:command=Join 1500:away 1520:near", 4000);
  expect(ends.map((lines) => lines.at(-1))).toEqual([LOST, LOST]);
});

test("a fast writer waits for its reader, and all that it sent before it quit arrives", () => {
  const sum = Array.from({ length: 300 }, (_, at) => (at & 255) * (300 - at)).reduce((a, b) => a + b);
  expect(pair("Pour", "100:command=Drink", 400)[0]).toEqual([""]);
  expect(pair("Pour", "100:command=Drink", 3000)).toEqual([["poured"], [`drank ${sum}`, LOST]]);
});

test("L2CAP keeps packets apart, counts empty ones, and drops what passes the MTU or the buffer", () => {
  expect(pair("Catch", "100:command=Throw", 4000)).toEqual([
    [
      "ready true",
      "got 5",
      "got 0",
      "got 100",
      "got 2",
      "got 3",
      "java.io.IOException: the other phone closed the connection",
    ],
    ["refused 6", "refused 1", "refused 5", "mtu 100 672"],
  ]);
});

test("an inquiry can be cancelled, and closing a notifier interrupts whoever waits on it", () => {
  expect(alone("100:command=Cancel", 1000)).toEqual([
    ...["cancelled true false", "inquiry 5", "java.io.InterruptedIOException", "java.io.IOException"],
  ]);
});

test("values and arguments follow the specification", () => {
  const illegal = "java.lang.IllegalArgumentException";
  expect(alone("100:command=Rules", 1000).map((line) => line.replace(/^\d+ /, ""))).toEqual([
    ...["110100001000800000805F9B34FB", "true", illegal, "java.lang.NumberFormatException", illegal],
    ...[illegal, "-9223372036854775808", illegal, "java.lang.ClassCastException", illegal],
    ...["status 6", illegal, illegal, "null", "1.1.1 1.1.1"],
    ...["1", "btspp://02CA4DBA0001:2;authenticate=true;encrypt=true;master=true", illegal],
    ...["javax.bluetooth.ServiceRegistrationException", illegal],
  ]);
});

describe("a pair", () => {
  const screensOf = ({ handset }) => [handset.screenHash, handset.other.screenHash];

  function sessionOf(first, second) {
    const session = new RewindableSession(suite, { device: findProfile("nokia-6300") });
    session.addPhone(suite, { device: findProfile("nokia-6230") });
    session.start();
    session.schedule(mergeInputs(parseScript(first), parseScript(second)));
    return session;
  }

  test.for([false, true])("rewinds, however its time was split (keyframes: %s)", (takesKeyframes) => {
    const whole = sessionOf("100:command=Host", "200:command=Join");
    const split = Object.assign(sessionOf("100:command=Host", "200:command=Join"), { takesKeyframes });
    whole.advanceTo(1500);
    const halfway = screensOf(whole);
    whole.advanceTo(3000);
    while (split.time < 3000) split.advanceTo(Math.min(3000, split.time + 7));
    expect(split.handset.other.trace.events).toEqual(whole.handset.other.trace.events);
    split.seek(1500);
    expect(screensOf(split)).toEqual(halfway);
    split.seek(3000);
    expect(screensOf(split)).toEqual(screensOf(whole));
    expect(halfway).not.toEqual(screensOf(whole));
  });

  const run = (...args) => candybar("run", JAR, "--json", ...args);
  const parts = [
    "--keys",
    "100:command=Pour",
    "--with",
    JAR,
    "--with-keys",
    "200:command=Drink",
    "--with-device",
    "nokia-6230",
  ];

  test("replays, and goes on from a state that was saved in mid-transfer", async () => {
    const at = folderWith();
    const whole = JSON.parse((await run(...parts, "--ms", "3000", "--record", at("run.json"))).stdout);
    expect(whole).toMatchObject({ state: "destroyed", with: { device: "nokia-6230", state: "active", errors: [] } });
    expect(whole.with.stdout).toMatch(/^drank/);
    expect(JSON.parse((await run("--replay", at("run.json"), "--with", JAR)).stdout)).toEqual(whole);
    expect(JSON.parse(readFileSync(at("run.json"), "utf8")).with.inputs).toEqual([
      { time: 200, input: { type: "command", label: "Drink" } },
    ]);

    await run(...parts, "--ms", "505", "--save-state", at("pair.state"));
    expect(JSON.parse((await run("--load-state", at("pair.state"), "--with", JAR, "--ms", "2495")).stdout)).toEqual(
      whole,
    );
    expect((await run("--load-state", at("pair.state"))).stderr).toContain("is of two phones");
    expect((await run("--with-keys", "1:fire")).stderr).toContain("--with-keys needs --with");
  });
});
