import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { candybar } from "../support/cli.ts";
import { port } from "./port.ts";

const FOLDER = "tests/java/port-lines";
const ARGS = ["--devices", "nokia-6300,motorola-e398", "--keys", "1500:fire 2500:1 3000:2", "--ms", "4000"];
const LINES = readFileSync(`${FOLDER}/Main.java`, "utf8").split("\n");

const lineOf = (comment) => LINES.findIndex((line) => line.endsWith(`// ${comment}`)) + 1;

test("each finding names the line at fault, and a missing API every use", async () => {
  const { findings } = await port(FOLDER, ...ARGS);
  expect(new Set(findings.map(({ code }) => code))).toEqual(
    new Set(["off-screen", "key-ignored", "missing-api", "crash"]),
  );
  for (const { code, source } of findings.filter(({ message }) => !message.startsWith("The descriptor")))
    expect(source, code).toMatchObject({ file: "Main.java", line: lineOf(code) });
  const lines = findings.flatMap(({ uses = [] }) => uses.map(({ line }) => line));
  expect(lines).toEqual([lineOf("missing-api"), lineOf("unreached")]);
});

test("the text report has the lines too", async () => {
  const { stdout } = await candybar("port", FOLDER, ...ARGS);
  expect(stdout).toMatch(new RegExp(`crash .*Main\\.java:${lineOf("crash")}\\b`));
});

test("SARIF gives each cause with its line", async () => {
  const { stdout, status } = await candybar("port", FOLDER, ...ARGS, "--format", "sarif");
  const { version, runs } = JSON.parse(stdout);
  const crash = runs[0].results.find(({ ruleId }) => ruleId === "crash");
  expect([status, version, crash.level]).toEqual([1, "2.1.0", "error"]);
  expect(crash.locations[0].physicalLocation).toEqual({
    artifactLocation: { uri: `${FOLDER}/Main.java` },
    region: { startLine: lineOf("crash") },
  });
  expect((await candybar("port", "arkanoid", "--format", "xml")).stderr).toMatch(/--format is text, json or sarif/);
});
