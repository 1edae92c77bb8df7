import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { FolderStorage } from "../../emulator/cli/FolderStorage.ts";
import { launch, run, scores } from "../api/midp/rms/records.ts";
import { candybar, folderWith, midletSource } from "../support/cli.ts";

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "candybar-storage-"));
});
afterEach(() => rmSync(folder, { recursive: true }));

test("a save outlasts the run, as plain JSON in a folder of its own making", async () => {
  const saves = join(folder, "deep", "saves");
  const storage = new FolderStorage(saves);
  run(storage, () => scores(7, 8));
  storage.close();
  // Existing saves are found by this name.
  expect(readdirSync(saves)).toEqual(["acme-snake-450ee713081da5ca.json"]);
  expect(JSON.parse(readFileSync(join(saves, readdirSync(saves)[0]), "utf8")).stores[0].records).toHaveLength(2);
  expect(run(new FolderStorage(saves), () => scores().getRecord(2)[0])).toBe(8);
});

test("every suite gets a file of its own in the folder, even where letter case is ignored", () => {
  const keys = ["snake", "Snake", "a/b", "a b", "../up", "", "CON", "Змейка", "\ud800", "\ud801", "𐐨".repeat(500)];
  const storage = new FolderStorage(folder);
  for (const [index, key] of keys.entries()) storage.write(key, `text ${index}`);
  expect(keys.map((key) => storage.read(key))).toEqual(keys.map((_, index) => `text ${index}`));
  storage.close();
  expect(new Set(readdirSync(folder).map((name) => name.toLowerCase())).size).toBe(keys.length);
});

test("a damaged file is named in the refusal", () => {
  const storage = new FolderStorage(folder);
  run(storage, () => scores(7));
  storage.close();
  const file = join(folder, readdirSync(folder)[0]);
  writeFileSync(file, "{");
  expect(() => launch(storage)).toThrow(`${file}: the data is damaged`);
});

test("a file given as the folder is an error that says so", () => {
  writeFileSync(join(folder, "file"), "");
  const storage = new FolderStorage(join(folder, "file"));
  expect(() => storage.read("key")).toThrow("the storage folder is a file");
  expect(() => storage.write("key", "text")).toThrow("the storage folder is a file");
});

test("a failed write names the file and leaves nothing behind", () => {
  const storage = new FolderStorage(folder);
  mkdirSync(storage.locate("key"));
  expect(() => storage.write("key", "text")).toThrow(`cannot write ${storage.locate("key")}`);
  storage.close();
  expect(readdirSync(folder)).toHaveLength(1);
});

test("a second run is refused while the first lives, and after a kill finds all that the first had printed", async () => {
  const add = `const store = midp.RecordStore.openRecordStore("log", true);
    System.out.println(store.getNumRecords());
    for (;;) {
      yield* midp.Thread.sleep(1000);
      store.setRecord(store.addRecord(null, 0, 0), new Int8Array(100), 0, 100);
      System.out.println(store.getNumRecords());
    }`;
  const args = ["run", folderWith({ "Log.ts": midletSource(add) })("Log.ts"), "--storage", folder];
  const child = spawn(process.execPath, ["--import=tsx", "emulator/cli/bin.ts", ...args, "--ms", "99999999"]);
  let printed = "";
  child.stdout.on("data", (data) => (printed += data));
  await vi.waitUntil(() => printed.includes("\n20\n"), { timeout: 50_000 });
  expect(await candybar(...args)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`another run, process ${child.pid}, is using them`),
  });
  child.kill("SIGKILL");
  await once(child, "close");

  const { status, stdout } = await candybar(...args, "--ms", "100");
  expect(status).toBe(0);
  expect(Number(stdout)).toBeGreaterThanOrEqual(Number(printed.trim().split("\n").at(-1)));
  expect(readdirSync(folder)).toHaveLength(1);
});

test("a run that only reads clears away what a killed run left", () => {
  const { pid: dead } = spawnSync(process.execPath, ["--version"]);
  const storage = new FolderStorage(folder);
  for (const ending of ["lock", "tmp"]) writeFileSync(`${storage.locate("key")}.${dead}.${ending}`, "");
  storage.read("key");
  storage.close();
  expect(readdirSync(folder)).toEqual([]);
});

test("an output that cannot be finished leaves the old file", () => {
  const file = join(folder, "run.gif");
  writeFileSync(file, "old");
  // A limit on the size of files fails a write as a full disk does.
  const command = `trap "" XFSZ; ulimit -f 8; exec "$@"`;
  const args = [process.execPath, "--import=tsx", "emulator/cli/bin.ts", "run", "arkanoid", "--gif", file];
  const { status, stderr } = spawnSync("sh", ["-c", command, "sh", ...args], { env: { TSX_DISABLE_CACHE: "1" } });
  expect([status, `${stderr}`]).toEqual([2, expect.stringContaining("file too large")]);
  expect([readdirSync(folder), readFileSync(file, "utf8")]).toEqual([["run.gif"], "old"]);
});

test("an output clears away what a killed run left of it, but not a living run's or another file's", async () => {
  const { pid: dead } = spawnSync(process.execPath, ["--version"]);
  const others = [`other.png.${dead}.tmp`, `run.png.${process.ppid}.tmp`];
  for (const name of [...others, `run.png.${dead}.tmp`]) writeFileSync(join(folder, name), "");
  await candybar("run", "arkanoid", "--ms", "100", "--screenshot", join(folder, "run.png"));
  expect(readdirSync(folder).sort()).toEqual([...others, "run.png"].sort());
});
