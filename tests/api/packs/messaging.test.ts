import { readFileSync } from "node:fs";
import { Handset, loadSuite, MemoryStorage } from "candybar";
import fc from "fast-check";
import { expect, test } from "vitest";
import { admits } from "../../../emulator/api/midp/io/registrations.ts";
import { candybar, folderWith } from "../../support/cli.ts";

const JAR = "tests/java/pair-mail/program.jar";
const suite = loadSuite(JAR);
const linesOf = ({ stdout }) => stdout.split("\n").slice(0, -1);

function played(script, ms, storage = undefined) {
  const handset = new Handset({ device: "nokia-6300", storage });
  handset.launch(suite);
  handset.play(script, ms);
  expect(handset.errors).toEqual([]);
  return handset;
}

function pair(secondScript) {
  const [first, second] = [played("", 0), new Handset({ device: "nokia-6300" })];
  first.pairWith(second);
  second.launch(suite);
  second.play(secondScript, 500);
  first.play("0:command=Send", 2000);
  return [first, second];
}

test("a suite that the phone refuses to install is not on standby", () => {
  const handset = new Handset({ device: "nokia-3410", strict: true });
  handset.launch(suite);
  handset.play("100:message=Hi", 1000);
  expect([handset.state, handset.isOnStandby, handset.nextWake]).toEqual(["destroyed", false, Infinity]);
});

const DELIVERED = ["sms://+5550000:5000 ping", "sms://+5550000:5000 byte -2", "mms://+5550000 Hello there null"];

test("text, binary and multipart messages reach the other phone, even out of Bluetooth range, and can be answered", () => {
  expect(pair("0:away").map(linesOf)).toEqual([["sms://+5550001:5000 pong"], DELIVERED]);
});

test("a message starts the other phone's MIDlet, which finds it waiting", () => {
  const [first, second] = pair("100:end");
  expect(linesOf(second)).toEqual(["woken by sms://:5000", ...DELIVERED]);
  expect(linesOf(first)).toEqual(["sms://+5550001:5000 pong"]);
  expect(second.trace.events.filter(({ type }) => type === "push")).toMatchObject([
    { cause: "sms://:5000", time: 510 },
  ]);
});

test("a message to any other number succeeds, goes nowhere, and shows in the outbox", async () => {
  const args = ["run", JAR, "--keys", "100:command=Send"];
  const { stdout, outbox } = JSON.parse((await candybar(...args, "--json")).stdout);
  expect(stdout).toBe("");
  expect(outbox.map(({ address, text }) => `${address} ${text}`)).toEqual([
    "sms://+5550001:5000 ping",
    "sms://+5550001:6000 2 bytes: 01 fe",
    "mms://+5550001:example.mail Hello (text/plain, 5 bytes)",
    "mms://nobody@example.org Hello (text/plain, 5 bytes)",
    "sms://9090 BUY 1",
  ]);
  expect((await candybar(...args)).stderr).toContain("a message to sms://9090, which goes nowhere: BUY 1");
});

test("the user can send the phone a message, on the first port or a named one", () => {
  const script = "100:message=Hi%20there 200:message@example.mail=Look 300:message@7=Lost";
  expect(linesOf(played(script, 500))).toEqual(["sms://+5550001 Hi there", "mms://+5550001 null Look null"]);
});

test("an alarm starts its MIDlet afresh, once, however the time is split", () => {
  const script = "100:command=Alarm 1100:command=Alarm 2000:end";
  const expected = ["was 0", "was 5000", "ring at 6000, starts 0"];
  const whole = played(script, 20_000);
  expect(linesOf(whole)).toEqual(expected);
  const split = played(script, 3000);
  expect([split.state, split.isOnStandby]).toEqual(["destroyed", true]);
  while (split.time < 20_000) split.advance(125);
  expect(split.trace.events).toEqual(whole.trace.events);
});

test("an alarm that rings while its suite runs is lost", () => {
  expect(linesOf(played("100:command=Alarm 9000:end", 20_000))).toEqual(["was 0"]);
});

test("a registration outlasts the run, and is not among the suite's record stores", () => {
  const storage = new MemoryStorage();
  expect(linesOf(played("100:end 500:message@6000=Early", 1000, storage))).toEqual([]);
  played("100:command=Register", 200, storage);
  const later = played("100:end 500:message@6000=Late 1000:command=Rules", 1500, storage);
  const [illegal, failed] = ["java.lang.IllegalArgumentException", "java.io.IOException"];
  expect(linesOf(later)).toEqual([
    ...["woken by sms://:6000", "sms://+5550001 Late"],
    ...["1223", illegal, "java.lang.SecurityException", illegal, failed, failed, "java.lang.ClassNotFoundException"],
    ...["javax.microedition.io.ConnectionNotFoundException", failed, "+555* 2", "true null", "null"],
  ]);
});

test("a phone on standby can be saved, and its alarm still rings", async () => {
  const state = folderWith()("standby.state");
  await candybar("run", JAR, "--keys", "100:command=Alarm 200:end", "--ms", "1000", "--save-state", state);
  expect((await candybar("run", JAR, "--load-state", state, "--ms", "9000")).stdout).toBe("ring at 5000, starts 0\n");
});

test("a filter matches as its regular expression would", () => {
  const textOf = (...marks) => fc.string({ unit: fc.constantFrom(...marks), maxLength: 6 });
  fc.assert(
    fc.property(textOf("1", "2", "*", "?"), textOf("1", "2"), (filter, sender) => {
      expect(admits(filter, sender)).toBe(
        new RegExp(`^${filter.replaceAll("?", ".").replaceAll("*", ".*")}$`).test(sender),
      );
    }),
    { seed: 120, numRuns: 500 },
  );
});

test("registrations of version 1 still start their MIDlets", () => {
  const storage = new MemoryStorage(new Map(JSON.parse(readFileSync("tests/fixtures/formats/push-v1.json", "utf8"))));
  expect(linesOf(played("100:end 6000:message@6000=Hi", 7000, storage))).toEqual([
    ...["ring at 5000, starts 0", "woken by sms://:6000", "sms://+5550001 Hi"],
  ]);
});
