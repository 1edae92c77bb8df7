import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { candybar, folderWith, midletSource } from "../support/cli.ts";

const DIARY = "tests/cli/Diary.ts";
const FIXTURE = "tests/fixtures/formats/recording-v1.json";
const fixture = JSON.parse(readFileSync(FIXTURE, "utf8"));
const changed = (changes) => folderWith({ "a.json": JSON.stringify({ ...fixture, ...changes }) })("a.json");

test("a version 2 recording plays to its picture", async () => {
  const result = await candybar("run", DIARY, "--replay", "tests/fixtures/formats/recording-v2.json", "--json");
  expect(result).toMatchObject({ status: 0, stderr: "" });
});

test("a version 1 recording plays to its picture, from the saves that it holds", async () => {
  const { status, stdout, stderr } = await candybar("run", DIARY, "--replay", FIXTURE, "--json");
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(JSON.parse(stdout)).toMatchObject({
    screenHash: fixture.screenHash,
    stdout: expect.stringMatching(/^start 2/),
  });
});

test("a built-in suite's recording needs no MIDLET, and gives the same run", async () => {
  const at = folderWith();
  const keys = ["--keys", "0:5 2500:fire 3000:fire 3100:left+300 3500:call 3600:hangup", "--seed", "9"];
  const first = await candybar("run", "arkanoid", ...keys, "--record", at("a.json"), "--json");
  expect(await candybar("run", at("a.json"), "--json", "--record", at("b.json"))).toEqual(first);
  const recording = JSON.parse(readFileSync(at("a.json"), "utf8"));
  expect(JSON.parse(readFileSync(at("b.json"), "utf8"))).toEqual(recording);

  delete recording.suite.id;
  writeFileSync(at("c.JSON"), `\ufeff${JSON.stringify(recording, null, 2).replaceAll("\n", "\r\n")}`);
  expect(await candybar("run", "--replay", at("c.JSON"), "--seed", "9", "--device", "motorola-e398", "--json")).toEqual(
    first,
  );
});

test("another last picture is a warning, unless the replay was cut short", async () => {
  expect(await candybar("run", DIARY, "--replay", changed({ seed: 1 }))).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("warning: the last picture"),
  });
  expect((await candybar("run", DIARY, "--replay", FIXTURE, "--ms", "50")).stderr).not.toContain("warning");
});

test.each([
  [["arkanoid"], /recording of "Diary".*arkanoid is "Arkanoid"/],
  [[], /"Diary", which is not built in/],
  [[DIARY, "--keys", "1:5"], /--keys contradicts/],
  [[DIARY, "--seed", "1"], /--seed contradicts.*seed 7/],
  [[DIARY, "--strict"], /--strict contradicts/],
  [[DIARY, "--storage", "saves"], /--storage contradicts/],
  [[DIARY, "--device", "siemens-s65"], /--device contradicts/],
])("a replay with %j is refused", async (args, message) => {
  const result = await candybar("run", ...args, "--replay", FIXTURE);
  expect(result).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});

test("a recording cannot name a file to run, and a newer one is refused", async () => {
  expect((await candybar("run", changed({ suite: { ...fixture.suite, id: DIARY } }))).stderr).toMatch(/not built in/);
  expect((await candybar("run", changed({ version: 3 }))).stderr).toMatch(/newer Candybar/);
});

test("quit may be refused, and battery gives no callback", async () => {
  const refusing = 'destroyApp() { System.out.print("asked"); throw new midp.MIDletStateChangeException(); }';
  const at = folderWith({ "A.ts": midletSource("").replace("destroyApp() {}", refusing) });
  const after = async (keys) => JSON.parse((await candybar("run", at("A.ts"), "--keys", keys, "--json")).stdout);
  expect(await after("10:quit")).toMatchObject({ state: "active", stdout: "asked" });
  expect(await after("10:battery")).toMatchObject({ state: "destroyed", stdout: "" });
});

test("a recording and a trace hold zeros or nothing in place of a password, and still replay", async () => {
  const login = `const form = new midp.Form("Log in");
    form.append(new midp.TextField("Name", "", 20, midp.TextField.ANY));
    form.append(new midp.TextField("Password", "", 20, midp.TextField.ANY | midp.TextField.PASSWORD));
    yield* midp.Thread.sleep(0);
    midp.Display.getDisplay(this).setCurrent(form);`;
  const at = folderWith({ "Login.ts": midletSource(login) });
  const keys = "100:text=Ada 200:2 1400:down 1500:text=hunter 1600:7 1700:7 1800:9 1900:text=%08";
  await candybar("run", at("Login.ts"), "--keys", keys, "--record", at("run.json"), "--trace", at("run.jsonl"));
  const { inputs, hasMaskedPassword } = JSON.parse(readFileSync(at("run.json"), "utf8"));
  expect([hasMaskedPassword, inputs.map(({ input }) => input.text ?? input.key).join(" ")]).toEqual([
    true,
    "Ada 2 2 down down 000000 0 0 \b",
  ]);
  expect(readFileSync(at("run.jsonl"), "utf8")).not.toMatch(/hunter|key\w+ [79]/);
  expect((await candybar("run", at("Login.ts"), "--replay", at("run.json"))).stderr).not.toContain("warning");
});
