import { readFileSync, writeFileSync } from "node:fs";
import { loadSuite } from "candybar";
import { PNG } from "pngjs";
import { describe, expect, test } from "vitest";
import e398 from "../../device-profiles/motorola-e398.json";
import { candybar, folderWith, midletSource } from "../support/cli.ts";
import { jarOf } from "../support/jars.ts";

const runJson = async (...args) => JSON.parse((await candybar("run", ...args, "--json")).stdout);

const crlf = (text) => text.replaceAll("\n", "\r\n");

describe.each([
  ["UTF-8", (text) => crlf(text)],
  ["UTF-8 with BOM", (text) => `\uFEFF${crlf(text)}`],
  ["UTF-16 LE", (text) => Buffer.from(`\uFEFF${crlf(text)}`, "utf16le")],
  ["UTF-16 BE", (text) => Buffer.from(`\uFEFF${crlf(text)}`, "utf16le").swap16()],
])("saved by Notepad as %s", (_name, save) => {
  test("a MIDlet, its descriptor, a profile, a key script and a recording give the same run", async () => {
    const at = folderWith({
      "Игра 1.TS": save(midletSource('System.out.print(this.getAppProperty("MIDlet-Name") + "ж");')),
      "Игра 1.JAD": save("MIDlet-Name: 蛇 \n\nMIDlet-1: 蛇, , Игра 1\n"),
      "Мой телефон.JSON": save(JSON.stringify({ ...e398, id: "mine" }, null, 2)),
      "按 键.TXT": save("100:fire \n\n200:END\n"),
    });
    const options = ["--device", at("Мой телефон.JSON"), "--keys", at("按 键.TXT"), "--record", at("запись 1.JSON")];
    const result = await runJson(at("Игра 1.JAD"), ...options);
    expect(result).toMatchObject({ device: "mine", state: "destroyed", stdout: "蛇ж" });

    const recording = JSON.parse(readFileSync(at("запись 1.JSON"), "utf8"));
    writeFileSync(at("запись 1.JSON"), save(JSON.stringify(recording, null, 2)));
    expect(await runJson(at("Игра 1.TS"), "--replay", at("запись 1.JSON"))).toEqual(result);
  });

  test("a JAD adds to its JAR, and its wrapped lines are joined", () => {
    const at = folderWith({ "A.JAR": jarOf(), "A.JAD": save("Greeting: При\n вет 不”\n") });
    expect(loadSuite(at("A.JAR")).attributes.get("Greeting")).toBe("Привет 不”");
  });
});

test("upper-case names work for imports, resources and pictures", async () => {
  const body = 'System.out.print(a + b + midp.Image.createImage("/dot.png").getWidth());';
  const at = folderWith({
    "MAIN.TS": midletSource(body, 'import { a } from "./A"; import { b } from "./B.TS";'),
    "A.TS": 'export const a = "a";',
    "B.TS": 'export const b = "b";',
    "RES/DOT.PNG": PNG.sync.write(new PNG({ width: 3, height: 1 })),
  });
  expect((await runJson(at("MAIN.TS"), "--screenshot", at("снимок 1/A.PNG"))).stdout).toBe("ab3");
  expect(PNG.sync.read(readFileSync(at("снимок 1/A.PNG"))).width).toBe(176);
});

test("a JAD finds a JAR whose accents are stored apart from their letters", () => {
  const at = folderWith({ ["Zoë.jar".normalize("NFD")]: jarOf(), "a.jad": "MIDlet-Jar-URL: Zoë.jar\nLevel: 1" });
  expect(loadSuite(at("a.jad")).attributes.get("Level")).toBe("1");
});

test("an exception names its file as it is spelt", async () => {
  const at = folderWith({ "Моя игра (2).TS": midletSource("midp.Int.div(1, 0);") });
  expect((await candybar("run", at("Моя игра (2).TS"))).stderr).toContain("Моя игра (2).TS:3");
});

test("an import of a file that is not TypeScript is refused", async () => {
  const at = folderWith({ "Main.ts": 'import "./data.json";', "data.json": "{}" });
  const stderr = expect.stringMatching(/imports "\.\/data\.json", but there is no such \.ts file/);
  expect(await candybar("run", at("Main.ts"))).toMatchObject({ status: 2, stderr });
});
