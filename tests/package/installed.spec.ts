// Packs Candybar, installs the tarball in an empty folder, and uses it there. Only that needs the registry.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect } from "@playwright/test";
import { expectPicture, readSite, test, watchErrors } from "../browser/staticHost.ts";

test.describe.configure({ mode: "serial" });

const INSTALL = ["install", "--prefer-offline", "--no-audit", "--no-fund"];

let home: string;
let packed: string[];

const installed = (path) => join(home, "node_modules/candybar", path);
const read = (path) => readFileSync(path, "utf8");

/** As from a user's shell, without the settings that `npm run` passes down. */
function run(cwd, command, ...args) {
  const env = Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(registry|cache))/.test(name));
  try {
    return execFileSync(command, args, { cwd, env: Object.fromEntries(env), encoding: "utf8", stdio: "pipe" });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

const candybar = (...args) => run(home, join(home, "node_modules/.bin/candybar"), ...args);

test.beforeAll(() => {
  home = mkdtempSync(join(tmpdir(), "candybar пакет "));
  const [{ filename, files }] = JSON.parse(run(".", "npm", "pack", "--json", "--pack-destination", home));
  packed = files.map(({ path }) => path);
  writeFileSync(join(home, "package.json"), '{ "type": "module" }');
  run(home, "npm", ...INSTALL, `./${filename}`);
});

test.afterAll(() => rmSync(home, { recursive: true }));

test("the tarball holds only what is used", () => {
  const wanted = [
    /^(package\.json|README\.md|LICENSE)$/,
    /^emulator\/(cli\/(candybar\.js|(javaT|t)emplate\/.*)|raster\/font\/faces\/cjk\.bin|tools\/prepare\.js)$/,
    /^(device-profiles\/.*\.json|docs\/[\w-]+\.md|docs\/examples\/\w+\.java|docs\/licenses\/.*\.txt)$/,
    /^dist\/(node\/.*\.(js|txt)|site\/.*(?<!\.map)|types\/(cli|handset|suite|api|jvm|raster|kernel)\/.*\.d\.ts)$/,
    /^midlets\/.*(\.ts|\.jad|\/res\/.*)$/,
  ];
  expect(packed.filter((path) => !wanted.some((pattern) => pattern.test(path)))).toEqual([]);
});

test("every package that the source imports is installed with it, or bundled with its licence", () => {
  const importsUnder = (folder) =>
    readdirSync(folder, { recursive: true })
      .filter((name) => /\.tsx?$/.test(name) && !name.startsWith("tools/"))
      .flatMap((name) => [...read(join(folder, name)).matchAll(/(?:from |import\()"((?:@[\w-]+\/)?[\w][\w.-]*)["/]/g)])
      .map(([, name]) => name)
      .filter((name) => name !== "candybar");
  const noticed = (build) =>
    [...read(installed(`dist/${build}/licenses.txt`)).matchAll(/^===== (\S+).*=====$/gm)].map(([, name]) => name);
  const lacking = (names, known) => [...new Set(names)].filter((name) => !known.includes(name));

  const dependencies = Object.keys(JSON.parse(read(installed("package.json"))).dependencies);
  const indirect = ["stb-vorbis", "@lezer/lr", "vite", ...readdirSync("docs/licenses")];
  expect(lacking([...importsUnder("emulator"), ...indirect], noticed("site"))).toEqual([]);
  expect(
    lacking(
      ["handset", "suite"].flatMap((folder) => importsUnder(`emulator/${folder}`)),
      [...dependencies, ...noticed("node")],
    ),
  ).toEqual([]);
});

test("run and port work, with a game and a JAR", () => {
  expect(JSON.parse(candybar("run", "sokoban", "--ms", "500", "--json"))).toMatchObject({
    errors: [],
    state: "active",
  });
  expect(candybar("run", resolve("tests/java/page-counter/program.jar"), "--gif", "a.gif")).toContain("launch 1");
  expect(candybar("port", "arkanoid", "--devices", "nokia-3410,nokia-6300", "--ms", "500")).toMatch(
    /ok on nokia-3410, nokia-6300/,
  );
});

test("the guide's ways to share a game work", async ({ page, host }) => {
  candybar("new", "shared");
  const guide = read(installed("docs/writing-midlets.md"));
  const commands = [...guide.matchAll(/^npx candybar ((?:site|build) .*?) +#/gm)].map(([, words]) => words.split(" "));
  for (const words of commands) run(join(home, "shared"), join(home, "node_modules/.bin/candybar"), ...words);
  expect(readdirSync(join(home, "shared"))).toEqual(expect.arrayContaining(["public", "game.zip", "game.midlet"]));

  host.folders.set("/my/game/", readSite(join(home, "shared/public")));
  await page.goto(`${host.origin}/my/game/`);
  await expectPicture(page);
  expect(host.missing).toEqual([]);
});

test("Java sources build and run", () => {
  candybar("new", "java game", "--java");
  candybar("build", "java game", "--out", "java.jar");
  expect(JSON.parse(candybar("run", "java.jar", "--json"))).toMatchObject({ errors: [], state: "active" });
});

test("a 3D game draws", () => {
  const result = JSON.parse(candybar("run", "rings", "--device", "sony-ericsson-k800i", "--ms", "500", "--json"));
  expect(result).toMatchObject({ errors: [], state: "active" });
  expect(result.frames).toBeGreaterThan(1);
});

for (const path of ["tests/java/state-xml/program.jar", "tests/java/state-xml"]) {
  test(`the packs that start on demand are there for ${path}`, () => {
    const code = `import { Handset, loadSuite } from "candybar";
      const handset = new Handset({ device: "nokia-n95" });
      handset.launch(loadSuite(${JSON.stringify(resolve(path))}));
      handset.advance(1000);
      console.log(handset.stdout);`;
    expect(run(home, process.execPath, "--input-type=module", "--eval", code)).toMatch(/Zoë & <co>.*5852 km/s);
  });
}

test("both entry points import, and the Chinese glyphs load", () => {
  const code = `import { Handset } from "candybar";
    import { MIDlet, System } from "candybar/midp";
    const handset = new Handset();
    handset.launch(class extends MIDlet { startApp() { System.out.print("你好"); } });
    console.log(handset.stdout);`;
  expect(run(home, process.execPath, "--input-type=module", "--eval", code)).toBe("你好\n");
});

for (const [module, resolution] of [
  ["node16", "node16"],
  ["nodenext", "nodenext"],
  ["preserve", "bundler"],
]) {
  test(`the types check under ${resolution}, with neither Node's nor the DOM's`, () => {
    copyFileSync("tests/package/consumer.ts", join(home, "consumer.ts"));
    const options = ["--module", module, "--moduleResolution", resolution, "--lib", "es2022", "--strict", "--noEmit"];
    const files = run(home, resolve("node_modules/.bin/tsc"), ...options, "--listFiles", "consumer.ts").split("\n");
    const others = files.filter((file) => file && !/\/lib\.[\w.]+$|\/candybar\/dist\/types\/|consumer\.ts$/.test(file));
    expect(others).toEqual([]);
  });
}

test("a new project passes its test at once, and again after npm install", () => {
  candybar("new", "моя игра");
  const project = join(home, "моя игра");
  expect(run(project, "npm", "test")).toMatch(/pass 4\b/);
  run(project, "npm", ...INSTALL);
  expect(run(project, "npm", "test")).toMatch(/pass 4\b/);
  run(project, "npm", "run", "typecheck");
});

test("the served phone plays, teaches, and goes on with no server", async ({ page }) => {
  const errors = watchErrors(page);
  const server = spawn(process.execPath, [installed("emulator/cli/candybar.js"), "--port", "0"], { cwd: home });
  try {
    const [url] = /http\S+/.exec(await once(server.stdout, "data"));
    // The clock skips the head start that the first game has on the service worker.
    await page.clock.install();
    await page.goto(`${url}?game=sokoban`);
    await expectPicture(page);
    await page.clock.fastForward(15_000);
    // It takes control only once it has every file of the build, each with the right hash.
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    expect(await (await page.request.get(`${url}licenses.txt`)).text()).toContain("===== preact ");
    expect(errors).toEqual([]);
    server.kill();

    await page.goto(`${url}?view=learn&lesson=three-states`);
    await page.getByRole("button", { name: "Check", exact: true }).click();
    await expect(page.locator(".outcome")).toContainText("Not yet");
  } finally {
    server.kill();
  }
});
