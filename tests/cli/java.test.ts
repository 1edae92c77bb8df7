import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { Handset, loadSuite } from "candybar";
import { unzipSync } from "fflate";
import { expect, test, vi } from "vitest";
import { LiveJava } from "../../emulator/cli/java/LiveJava.ts";
import { candybar, folderWith } from "../support/cli.ts";

const midlet = (startApp, { name = "Hello", heading = "" } = {}) => `${heading}
public class ${name} extends javax.microedition.midlet.MIDlet {
  protected void startApp() {
${startApp}
  }
  protected void pauseApp() {}
  protected void destroyApp(boolean unconditional) {}
}
`;

const say = (text) => `System.out.println(${text});`;
const READ = say('(char) Reader.first("/a.txt") + getAppProperty("Greeting")');
const READER = `class Reader {
  static int first(String name) {
    try { return Reader.class.getResourceAsStream(name).read(); } catch (java.io.IOException e) { return 0; }
  }
}`;

const run = (path, ...options) => candybar("run", path, "--ms", "50", ...options);

async function build(at, source = "", ...options) {
  const result = await candybar("build", at(source), "--out", at("dist/My Game.jar"), ...options);
  if (result.status !== 0) return result;
  const jar = readFileSync(at("dist/My Game.jar"));
  return { ...result, jar, files: Object.keys(unzipSync(jar)), jad: readFileSync(at("dist/My Game.jad"), "utf8") };
}

test("the guide's MIDlet builds to a JAR and a JAD that run, and always to the same bytes", async () => {
  const at = folderWith({ "Hello.java": /```java\n(.*?)```/s.exec(readFileSync("docs/java.md", "utf8"))[1] });
  const { jar, jad, files } = await build(at, "Hello.java");
  expect(files).toEqual(["META-INF/MANIFEST.MF", "Hello.class"]);
  expect(jad.split("\r\n")).toEqual([
    ...["MIDlet-Name: Hello", "MIDlet-Vendor: Unknown", "MIDlet-Version: 1.0", "MIDlet-1: Hello, , Hello"],
    ...["MicroEdition-Configuration: CLDC-1.0", "MicroEdition-Profile: MIDP-1.0"],
    ...["MIDlet-Jar-URL: My%20Game.jar", `MIDlet-Jar-Size: ${jar.length}`, ""],
  ]);
  expect((await run(at("dist/My Game.jad"), "--strict")).status).toBe(0);
  expect((await build(at)).jar).toEqual(jar);
});

const game = (folder) => ({
  [`${folder}game/Hello.java`]: midlet(READ, { heading: "package game;" }),
  [`${folder}game/Reader.java`]: `package game; ${READER}`,
});
const JAD = "MIDlet-1: Hi, , game.Hello\nGreeting: hi\n";

test.each([
  [
    "the Wireless Toolkit",
    { ...game("src/"), "res/a.txt": "A", "bin/x.jad": `${JAD}MIDlet-2: Old, , Gone\n`, "bin/x.jar": "" },
  ],
  [
    "Eclipse",
    { ...game("SRC/"), "Res/a.txt": "A", "Application Descriptor": JAD, "bin/game/Old.class": "", ".project": "" },
  ],
  [
    "NetBeans",
    {
      ...game("src/"),
      "src/a.txt": "A",
      "build/preprocessed/Hello.java": "?",
      "nbproject/project.properties": "manifest.jad=Greeting: \\u0068i\\n\n",
    },
  ],
  ["no tool", { ...game(""), "a.txt": "A", "META-INF/MANIFEST.MF": JAD, "README.md": "", "game/Old.class": "" }],
])("a project as %s laid it out", async (_tool, files) => {
  const at = folderWith(files);
  expect((await build(at)).files).toEqual(["META-INF/MANIFEST.MF", "a.txt", "game/Hello.class", "game/Reader.class"]);
  expect(await run(at(""))).toMatchObject({ status: 0, stdout: "Ahi\n" });
});

test("a file takes the sources and resources that it names, and leaves its neighbours", async () => {
  const at = folderWith({
    "Hello.JAVA": midlet(`${READ} // Broken`),
    "Hello.jad": "Greeting: hi",
    "Reader.java": READER,
    "Broken.java": "?",
    "a.txt": "A",
    "holiday/photo.jpg": "",
  });
  expect((await build(at, "Hello.JAVA")).files).toEqual([
    "META-INF/MANIFEST.MF",
    "Hello.class",
    "Reader.class",
    "a.txt",
  ]);
  const handset = new Handset();
  handset.launch(loadSuite(at("Hello.JAVA")));
  handset.advance(50);
  expect(handset.stdout).toBe("Ahi\n");
});

test("a file in a package finds the rest of its project", async () => {
  const at = folderWith({ ...game("src/"), "res/a.txt": "A", "game.jad": JAD });
  expect((await run(at("src/game/Hello.java"))).stdout).toBe("Ahi\n");
});

test("an error is printed as javac would, and the old JAR stays", async () => {
  const at = folderWith({ "Hello.java": midlet("\tint n = 1"), "dist/My Game.jar": "old" });
  const stderr = "Hello.java:4: error: ';' expected\n\tint n = 1\n\t        ^\n";
  expect(await build(at)).toEqual({ status: 2, stdout: "", stderr });
  expect(await run(at("Hello.java"))).toEqual({ status: 2, stdout: "", stderr });
  expect(await candybar("port", at(""))).toEqual({ status: 2, stdout: "", stderr });
  expect(readFileSync(at("dist/My Game.jar"), "utf8")).toBe("old");
});

test("a JAD that an earlier build left beside the source does not hold it back", async () => {
  const at = folderWith({ "Hello.java": midlet("") });
  await candybar("build", at("Hello.java"), "--out", at("hello.jar"));
  writeFileSync(at("Hello.java"), midlet("new javax.microedition.lcdui.Spacer(1, 1);"));
  expect((await build(at, "Hello.java")).jad).toContain("MIDP-2.0");
});

test("no JAR is written if its JAD cannot be", async () => {
  const at = folderWith({ "Hello.java": midlet("") });
  mkdirSync(at("dist/My Game.jad"), { recursive: true });
  expect((await build(at)).stderr).toMatch(/^candybar: cannot write .*directory\n$/);
  expect(readdirSync(at("dist"))).toEqual(["My Game.jad"]);
});

test.each([
  [{ "a.txt": "" }, [], "has no .java files"],
  [{ "A.java": "class A {}" }, [], "have no MIDlet"],
  [
    { "Hello.java": midlet(""), "a.jad": "MIDlet-1: a,,Helo" },
    [],
    "Helo, which is not among the sources (did you mean Hello?)",
  ],
  [{ "Hello.java": midlet("") }, ["--encoding", "klingon"], 'no encoding "klingon"'],
  [{ "Hello.java": midlet("") }, ["--out", "a.zip"], "names a .jar file"],
  [{ "Hello.java": midlet("") }, ["--define", "a b"], "NAME=VALUE"],
])("bad input %# gets one line", async (files, options, message) => {
  const at = folderWith(files);
  const { status, stderr } = await build(at, "", ...options);
  expect([status, stderr.split("\n")]).toEqual([2, [expect.stringContaining(message), ""]]);
  expect(existsSync(at("dist"))).toBe(false);
});

test("a legacy charset needs --encoding, unless it touches only comments or a BOM names it", async () => {
  const at = folderWith({
    "a/Hello.java": Buffer.from(midlet(say('"\xc6"')), "latin1"),
    "b/Hello.java": Buffer.from(midlet(`${say('"Z"')} // \xc6`), "latin1"),
    "c/Hello.java": Buffer.from(`\uFEFF${midlet(say('"Ж"'))}`, "utf16le"),
    "d/Hello.java": Buffer.from(midlet(say('"\xd6\xd0"')), "latin1"),
  });
  expect((await run(at("a"))).stderr).toMatch(/^Hello.java:4: error: .*--encoding/);
  expect((await run(at("a"), "--encoding", "Cp1251")).stdout).toBe("Ж\n");
  expect((await run(at("b"))).stdout).toBe("Z\n");
  expect((await run(at("c"), "--encoding", "GBK")).stdout).toBe("Ж\n");
  expect((await run(at("d"), "--encoding", "GBK")).stdout).toBe("中\n");
});

test("a source gets a handset that has its APIs, unless one is named", async () => {
  const at = folderWith({ "Hello.java": midlet("com.nokia.mid.ui.DeviceControl.setLights(0, 1);") });
  expect(await run(at(""))).toMatchObject({ status: 0, stderr: expect.stringContaining("from Nokia's API") });
  expect(await run(at(""), "--device", "siemens-s65")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Siemens S65 lacks"),
  });
  expect((await build(at, "", "--device", "siemens-s65")).stderr).toContain("Siemens S65 lacks");
});

test("port builds each handset's own program, and reports one that does not compile", async () => {
  const branches = [
    "//#if Siemens",
    "//# nothing();",
    "//#elif ScreenWidth < WIDE",
    '//# throw new Error("narrow");',
    "//#endif",
  ];
  const at = folderWith({ "Hello.java": midlet(branches.join("\n")) });
  const options = ["--devices", "siemens-s65,nokia-3410,nokia-6300", "--define", "WIDE=100", "--ms", "100", "--json"];
  const { status, stdout } = await candybar("port", at(""), ...options, "--out", at("dist"));
  expect(status).toBe(1);
  expect(JSON.parse(stdout).devices).toMatchObject([
    { id: "siemens-s65", findings: [{ code: "does-not-compile", source: { file: "Hello.java", line: 5 } }] },
    { id: "nokia-3410", findings: [{ code: "crash", source: { line: 7 } }] },
    { id: "nokia-6300", findings: [] },
  ]);
});

test("sources that are being served are built again at each save, through any mistake", async () => {
  const at = folderWith({ "src/Hello.java": midlet("oops") });
  const mistakes = [];
  const live = new LiveJava(at(""), {}, (mistake) => mistakes.push(mistake));
  expect(() => live.compile()).toThrow("Hello.java:4: error");
  writeFileSync(at("src/Hello.java"), midlet(""));
  await vi.waitFor(() => expect(live.entry).toMatchObject({ name: "Hello", jar: true }), 5000);
  expect([mistakes.length, live.files.has("/suites/local.jar")]).toEqual([1, true]);
});
