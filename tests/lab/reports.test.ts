import { expect, test } from "vitest";
import { loadSuite } from "../../emulator/cli/loadSuite.ts";
import { allProfiles } from "../../emulator/cli/profiles.ts";
import { Session } from "../../emulator/handset/session/Session.ts";
import { parseScript } from "../../emulator/handset/session/script.ts";
import { Lab } from "../../emulator/lab/Lab.ts";
import { candybar, folderWith, midletSource } from "../support/cli.ts";
import { jarOf } from "../support/jars.ts";
import { pixelAt } from "../support/phone.ts";
import { port, sketch } from "./port.ts";

const PAIR = ["--devices", "motorola-e398,nokia-6300"];
const MARK = 0xff2060;

test("a game that quits early is not called ok", async () => {
  const file = folderWith({ "A.ts": midletSource("this.notifyDestroyed();") })("A.ts");
  const { stdout } = await candybar("port", file, ...PAIR, "--ms", "100");
  expect(stdout).toContain("The MIDlet ended at 0.0 s. Nothing after that was checked.");
  expect(stdout).not.toMatch(/\bok\b/);
  expect((await port(file, ...PAIR, "--ms", "100")).devices.map(({ endedAt }) => endedAt)).toEqual([0, 0]);
});

test("a run that the script ends is whole, and one of a single phone says what it could not check", async () => {
  const summary = async (...devices) =>
    (await candybar("port", sketch(""), "--keys", "500:end", ...devices)).stdout.trim().split("\n").at(-1);
  expect(await summary(...PAIR)).toBe("In all: no findings.");
  expect(await summary("--device", "nokia-6300")).toContain("One phone has nothing to be compared with");
});

test("a JAR that strict mode refuses has one finding, and its constructor is not blamed", async () => {
  const jar = jarOf({ classes: ["javax/microedition/lcdui/Spacer"] }, {}, "MicroEdition-Profile: MIDP-2.0\n");
  const args = [folderWith({ "a.jar": jar })("a.jar"), "--device", "nokia-3410", "--strict"];
  expect((await port(...args)).findings).toMatchObject([{ code: "missing-api" }]);
  expect((await candybar("run", ...args)).stderr).not.toContain("constructor");
});

test.each([
  ["Displayable", 1],
  ["Canvas", 0],
])("on a strict MIDP 1.0 phone, %s.getWidth fails exactly if the lab says so", async (owner, status) => {
  const calls = [`javax/microedition/lcdui/${owner} getWidth ()I`];
  // The call is the sixth constant.
  const file = folderWith({ "a.jar": jarOf({ calls, methods: { "startApp ()V": [0x2a, 0xb6, 0, 6, 0x57] } }) })(
    "a.jar",
  );
  const { findings } = await port(file, "--device", "nokia-3410", "--strict", "--keys", "");
  const naming = findings
    .filter(({ message }) => /getWidth\b.*MIDP 2.0|MIDP 2.0.*getWidth/.test(message))
    .map(({ code }) => code);
  expect([...new Set(naming)]).toEqual(status ? ["crash", "missing-api"] : []);
});

function picturesOf(file, keys, ms, devices = ["motorola-e398", "nokia-6300"]) {
  const suite = loadSuite(file);
  const lab = new Lab(
    () => suite,
    allProfiles().filter(({ id }) => devices.includes(id)),
  );
  new Session(lab, parseScript(keys)).advanceTo(ms);
  lab.finish();
  return lab.findings.map(({ code, picture }) => {
    const share = (color) => picture?.pixels.filter((_, at) => pixelAt(picture, at, 0) === color).length;
    return { code, green: share(0x00ff00), marked: share(MARK) };
  });
}

const GREEN = "g.setColor(0x00ff00); g.fillRect(0, 0, 100, 100); g.setColor(0);";

test.each([
  ["keeps-running", `draw(g) { ${GREEN} g.fillRect(this.ticks, 120, 4, 4); }`],
  ["crash", `draw(g) { ${GREEN} } tick() { if (this.ticks === 20) throw new Error("in a call"); }`],
  ["crash", `draw(g) { ${GREEN} } tick() { throw new Error("before any frame"); }`],
])("the picture of %s shows the game, and not the call or a blank", (code, members) => {
  expect(picturesOf(sketch(members), "500:call", 3000)).toEqual(Array(2).fill({ code, green: 10_000, marked: 0 }));
});

test.each([
  ["off-screen", 'draw(g) { g.drawString("Score", 2, 230, 0); }'],
  ["unpainted", "paint(g) { g.fillRect(0, 0, 9, 9); }"],
])("the picture of %s marks the place", (code, members) => {
  const [first] = picturesOf(sketch(members), "500:call", 1500);
  expect(first.code).toBe(code);
  expect(first.marked).toBeGreaterThan(30);
});

test("a MIDlet that never draws has findings with no picture", () => {
  const file = folderWith({ "A.ts": midletSource('throw new Error("at once");') })("A.ts");
  expect(picturesOf(file, "", 500, ["nokia-6300"])).toEqual([{ code: "crash", green: undefined, marked: undefined }]);
});
