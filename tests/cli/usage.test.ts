import { expect, test } from "vitest";
import { version } from "../../package.json";
import { candybar } from "../support/cli.ts";

test.each([[[]], [["new"]], [["run"]], [["port"]], [["survey"]], [["build"]], [["site"]], [["devices"]]])(
  "%j has one help, however asked",
  async (name) => {
    const help = await candybar(...name, "--help");
    expect(help).toMatchObject({ status: 0, stderr: "" });
    expect(help.stdout).toMatch(new RegExp(`^Usage: candybar ${name[0] ?? "\\["}.*Examples:\n  candybar`, "s"));
    expect(help.stdout.split("\n").filter((line) => line.length > 100)).toEqual([]);
    for (const args of [
      [...name, "-h"],
      ["help", ...name],
      ["--help", ...name],
    ]) {
      expect(await candybar(...args)).toEqual(help);
    }
  },
);

test("the first help names every command and game, and that of run every kind of word in a script", async () => {
  expect((await candybar("help", "help")).stdout).toMatch(
    /sokoban.*candybar new.*run.*port.*devices.*help.*--version/s,
  );
  expect((await candybar("help", "run")).stdout).toMatch(/TIME:KEY\+HOLD.*soft1.*hangup.*X,Y.*text=/s);
});

test.each([[["--version"]], [["run", "--version"]]])("%j prints the version", async (args) => {
  expect(await candybar(...args)).toEqual({ status: 0, stdout: `${version}\n`, stderr: "" });
});

async function refusal(line) {
  const { status, stdout, stderr } = await candybar(...line.split(" "));
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/^candybar: .+\n$/);
  return stderr;
}

test.each([
  ["rnu arkanoid --ms 5", "run"],
  ["RUN arkanoid", "run"],
  ["device", "devices"],
  ["help prot", "port"],
  ["hlep", "help"],
  ["sokobna", "sokoban"],
  ["run catterpilar", "caterpillar"],
  ["port arkanoid2006", "arkanoid-2006"],
  ["run arkanoid --screnshot a.png", "--screenshot"],
  ["run arkanoid --devices=a", "--device"],
  ["run arkanoid -json", "--json"],
  ["--verison", "--version"],
  ["run arkanoid --device Nokia_6300", "nokia-6300"],
  ["run arkanoid --device k750", "sony-ericsson-k750i"],
  ["port arkanoid --devices nokia-6300,sagem", "sagem-myx5-2 or sagem-my700x"],
  ["run arkanoid --keys 10:fier", "fire"],
  ["run arkanoid --keys 10:soft", "soft1 or soft2"],
  ["run arkanoid --keys 10:hang-up", "hangup"],
])("candybar %s suggests %s", async (line, suggestion) => {
  expect(await refusal(line)).toContain(`(did you mean ${suggestion}?)`);
});

test.each([
  ["frobnicate", /"frobnicate" is no command/],
  ["run arkanoid --device nokia", /choose from .*nokia-3410/],
  ["run arkanoid --keys 10:a", /use 0 1 2/],
  ["arkanoid --device nokia-6300", /--device is an option of another command: candybar run/],
  ["run My Game.jar", /"Game.jar"; put quotes around/],
  ["port arkanoid --out package.json", /cannot write package.json.index.html/],
  ["run arkanoid --storage=", /--storage needs a value/],
  ["run arkanoid --keys absent.txt", /cannot read absent.txt/],
])("candybar %s is refused with no guess", async (line, cause) => {
  const message = await refusal(line);
  expect(message).toMatch(cause);
  expect(message).not.toContain("did you mean");
});
