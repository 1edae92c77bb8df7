import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readClassFile } from "../../../emulator/jvm/classfile/ClassFile.ts";
import { readInstructions } from "../../../emulator/jvm/classfile/instructions.ts";
import { compileJava } from "../../../emulator/suite/java/compileJava.ts";
import { packSuite } from "../../../emulator/suite/java/packSuite.ts";
import { buildLauncher, LAUNCHER } from "../../../emulator/tools/java/launcher.ts";
import { compile, readSources } from "../../../emulator/tools/java/programs.ts";
import { profileOf } from "../../support/devices.ts";
import { launchJar, runToEnd } from "../../support/java.ts";
import { mutate } from "./mutate.ts";
import { stackMapsOf } from "./oracle/stackMaps.ts";
import ECJ_LINES from "./wrongLines.json";
import { WRONG_PROGRAMS } from "./wrongPrograms.ts";

const inMain = (code, members = "") =>
  `public class Main { ${members} public static void main(String[] args) throws Exception {\n${code}\n} }`;

function outputOf(sources) {
  const classes = new Map(Object.entries({ ...compile(sources), [`${LAUNCHER}.class`]: buildLauncher() }));
  const handset = runToEnd(launchJar(packSuite(classes).jar));
  expect(handset.errors).toEqual([]);
  return handset.stdout;
}

const errorsOf = (source, options) => compileJava({ "Main.java": source }, options).diagnostics;
const messageOf = (source, device) => errorsOf(source, { device: device && profileOf(device) })[0]?.message;

test.each(["language", "generated", "suspension", "arithmetic"])("%s prints what ecj's build does", async (name) => {
  const sources = await readSources(name);
  expect(outputOf(sources)).toBe(readFileSync(`tests/java/${name}/expected.txt`, "utf8"));
});

test("each wrong program is refused on the same line as by ecj, and told why", () => {
  expect(WRONG_PROGRAMS.length).toBeGreaterThan(100);
  for (const { brief, source, message } of WRONG_PROGRAMS) {
    const { classes, diagnostics } = compileJava({ "T.java": source });
    expect
      .soft(diagnostics[0], brief)
      .toMatchObject({ line: ECJ_LINES[brief], message: expect.stringContaining(message) });
    expect(classes.size).toBe(0);
  }
});

test("an error spans what is at fault, and each statement gets its own, with none that merely follows", () => {
  expect(errorsOf(inMain('\tString \\u0073 = "" + nothing;\n  Thing t = null; t.go();\n  s = 1;'))).toMatchObject([
    { file: "Main.java", line: 2, column: 23, endLine: 2, endColumn: 30 },
    { line: 3, column: 3, endColumn: 8 },
    { line: 4, column: 7 },
  ]);
});

test("a missing brace is blamed on the method that could not begin", () => {
  expect(errorsOf("class Main {\n void a() {\n if (true) {\n }\n public void b() {\n }\n}")).toMatchObject([
    { line: 5, message: expect.stringContaining("'}' is missing") },
  ]);
});

test("a BOM, CRLF, CR and a closing Ctrl-Z change nothing", () => {
  const source = inMain('// one\nSystem.out.println("é");');
  for (const saved of [`\uFEFF${source.replaceAll("\n", "\r\n")}\x1a`, source.replaceAll("\n", "\r")]) {
    expect(compile({ "Main.java": saved })).toEqual(compile({ "Main.java": source }));
  }
});

test("a class file is version 45.3, with lines, locals and a StackMap, and no jsr", () => {
  const bytes = compile({ "Main.java": inMain("long n;\ntry { n = args.length; } finally { args = null; }\nn++;") })[
    "Main.class"
  ];
  const file = readClassFile(bytes);
  const code = file.methods.find(({ name }) => name === "main").readCode();
  expect([...bytes.subarray(4, 8)]).toEqual([0, 3, 0, 45]);
  expect(file.sourceFile).toBe("Main.java");
  expect(Buffer.from(bytes).toString("latin1")).toMatch(/^(?=.*LineNumberTable)(?=.*LocalVariableTable)/s);
  expect(readInstructions(code).all.map(({ name }) => name)).not.toContain("jsr");
  expect(stackMapsOf(bytes).get("main([Ljava/lang/String;)V")).toEqual([" | java/lang/Throwable", "top,long | "]);
});

describe("the handset", () => {
  test.each([
    [
      "new javax.microedition.lcdui.game.LayerManager();",
      "nokia-3410",
      "LayerManager needs MIDP 2.0, which the Nokia 3410 lacks",
    ],
    [
      "javax.microedition.lcdui.Display.getDisplay(null).vibrate(1);",
      "nokia-3410",
      "Display.vibrate(int) needs MIDP 2.0, which the Nokia 3410 lacks",
    ],
    [
      "com.nokia.mid.ui.DeviceControl.flashLights(1);",
      "siemens-s65",
      "DeviceControl needs Nokia's API, which the Siemens S65 lacks",
    ],
    ["int n = (int) (args.length * 1.5);", "nokia-3410", "the type double needs CLDC 1.1, which the Nokia 3410 lacks"],
    ['"".isEmpty();', "nokia-6300", "String.isEmpty() belongs to Java SE, and the Nokia 6300 lacks it"],
    ["new StringBuilder();", undefined, "StringBuilder belongs to Java SE, and no phone has it"],
    ["com.nttdocomo.ui.Frame f;", undefined, "com.nttdocomo.ui.Frame belongs to DoJa, which Candybar does not provide"],
  ])("refuses %s", (code, device, message) => {
    expect(messageOf(inMain(code), device)).toBe(message);
  });

  test.each([
    ["int n = (int) (4 * 1.5);", "nokia-3410"],
    ["new StringBuffer().append(new StringBuffer());", "nokia-3410"],
    ["com.nokia.mid.ui.DeviceControl.flashLights(1); com.siemens.mp.game.Light.setLightOn();", undefined],
  ])("takes %s", (code, device) => {
    expect(messageOf(inMain(code), device)).toBeUndefined();
  });
});

describe("directives", () => {
  const taken = (lines, device = "nokia-6300", defines = {}) => {
    const source = `class Main {\n${lines.join("\n")}\n}`;
    const { classes, diagnostics } = compileJava({ "Main.java": source }, { device: profileOf(device), defines });
    return (
      diagnostics[0] ??
      readClassFile(classes.get("Main.class"))
        .fields.map(({ name }) => name)
        .join("")
    );
  };

  test.each([
    ["Nokia && MIDP2 && NOKIAUI && nokia_6300", true],
    ['MIDP == "2.0" && CLDC >= 1.1 && ScreenWidth > 176', true],
    ["Siemens || !ColorScreen || Unknown == 1", false],
    ["defined(JSR184) ^ TouchScreen:defined", true],
    ['(LEVEL < 10) && "b" @ LIST && !OFF', true],
  ])("//#if %s is %s", (condition, outcome) => {
    const defines = { LEVEL: 9, LIST: "a,b", OFF: false };
    expect(taken([`//#if ${condition}`, "int a;", "//#else", "//# int b;", "//#endif"], undefined, defines)).toBe(
      outcome ? "a" : "b",
    );
  });

  test("they nest, define, expand and leave out debugging", () => {
    const lines = [
      ...["//#define NAME c", "//#ifdef Siemens", "//#ifndef X", "int x;", "//#endif", "//#elifndef Nokia", "int y;"],
      ...[
        "  //#elif true // a remark",
        "//@ int a;",
        "//#else",
        "int z;",
        "//#endif",
        "//#debug info",
        "int d;",
        "int b;",
      ],
      ...["//#mdebug", "int e;", "//#enddebug", "//#expand int %NAME%;", "int old;", "//#a comment", "//########"],
    ];
    expect([taken(lines), taken(lines, undefined, { DEBUG: true })]).toEqual(["abc", "adbec"]);
  });

  test.each([
    [["int a;", "//#if A"], 3, "no //#endif"],
    [["//#else"], 2, "without //#if"],
    [["//#if (A", "//#endif"], 2, "')' expected"],
    [["//#if Nokia", "//# int a = b;", "//#endif"], 3, "variable b"],
  ])("%j is refused", (lines, line, message) => {
    expect(taken(lines)).toMatchObject({ line, message: expect.stringContaining(message) });
  });
});

describe("limits", () => {
  test("a method may be so long that its jumps and its locals need the wide forms", () => {
    const locals = Array.from({ length: 300 }, (_, at) => `int v${at} = ${at};`).join("");
    const code = `${locals} for (int turn = 0; turn < 3; turn++) { if (turn != 1) { ${"v299 += v298;".repeat(3000)} } }`;
    expect(outputOf({ "Main.java": inMain(`${code} System.out.println(v299);`) })).toBe(`${299 + 6000 * 298}\n`);
  });

  test("chains of 500 are taken", () => {
    const text = `String text = args.length${' + "a" + args.length'.repeat(250)};`;
    expect(errorsOf(inMain(`${text} ${"if (args == null) text = null; else ".repeat(500)};`))).toEqual([]);
  });

  test.each([
    [`int[] a = {${"1000,".repeat(9000)}};`, "code too large"],
    [`String s = "${"é".repeat(40_000)}";`, "too long"],
    [
      `final String s0 = "ab"; ${Array.from({ length: 40 }, (_, at) => `final String s${at + 1} = s${at} + s${at};`).join("")}`,
      "too long",
    ],
    [`int n = ${"(".repeat(20_000)}1${")".repeat(20_000)};`, "nested too deeply"],
    [`int n = 1${" + 1".repeat(5000)};`, "nested too deeply"],
    [`${"try { args = null; } finally { ".repeat(40)}${"}".repeat(40)}`, "code too large"],
    [`int${"[]".repeat(256)} a;`, "255 dimensions"],
  ])("case %# is refused", (code, message) => {
    expect(errorsOf(inMain(code))[0].message).toContain(message);
  });

  test("errors stop at 100, and sources at 8 MB", () => {
    expect(errorsOf(inMain("nothing++;\n".repeat(500)))).toHaveLength(100);
    expect(() => errorsOf(" ".repeat(9 << 20))).toThrow("limit of 8 MB");
  });
});

test("a mutated source gives errors or classes, and nothing else", async () => {
  const sources = await readSources("language");
  const paths = Object.keys(sources);
  for (let seed = 0; seed < Number(process.env.JAVA_MUTANTS ?? 100); seed++) {
    const path = paths[seed % paths.length];
    const mutant = seed % 2 ? mutate(sources[path], seed) : mutate(mutate(sources[path], seed), -seed);
    const { classes, diagnostics } = compileJava({ ...sources, [path]: mutant });
    expect(classes.size > 0, `seed ${seed}`).toBe(diagnostics.length === 0);
    expect(
      diagnostics.filter(({ line, message }) => !(line > 0) || /verified|undefined\b(?! label)/.test(message)),
    ).toEqual([]);
  }
}, 0);
