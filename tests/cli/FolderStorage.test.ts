import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, watch, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { FolderStorage } from "../../emulator/cli/FolderStorage.ts";
import { launch, run, scores } from "../midp/rms/records.ts";
import { candybar, folderWith, midletSource } from "../support/cli.ts";

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "candybar-storage-"));
});
afterEach(() => rmSync(folder, { recursive: true }));

test("a save outlasts the run, in a folder made at the first write", () => {
  const saves = join(folder, "deep", "saves");
  run(new FolderStorage(saves), () => {});
  expect(readdirSync(folder)).toEqual([]);
  run(new FolderStorage(saves), () => scores(7));
  expect(run(new FolderStorage(saves), () => scores().getRecord(1)[0])).toBe(7);
  // Existing saves are found by this name.
  expect(readdirSync(saves)).toEqual(["acme-snake-450ee713081da5ca.json"]);
});

test("every suite gets a file of its own in the folder, even where letter case is ignored", () => {
  const keys = ["snake", "Snake", "a/b", "a b", "../up", "", "CON", "Змейка", "\ud800", "\ud801", "𐐨".repeat(500)];
  const storage = new FolderStorage(folder);
  for (const [index, key] of keys.entries()) storage.write(key, `text ${index}`);
  expect(keys.map((key) => storage.read(key))).toEqual(keys.map((_, index) => `text ${index}`));
  expect(new Set(readdirSync(folder).map((name) => name.toLowerCase())).size).toBe(keys.length);
});

test("a damaged file is named in the refusal", () => {
  const storage = new FolderStorage(folder);
  run(storage, () => scores(7));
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
  expect(readdirSync(folder)).toHaveLength(1);
});

test("`candybar run` killed while it writes leaves a whole save, and the next run goes on from it", async () => {
  const fill = `const store = midp.RecordStore.openRecordStore("big", true);
    if (store.getNumRecords() === 0) store.addRecord(new Int8Array(1e6), 0, 1e6);
    const found = store.getRecord(1);
    System.out.print([found.length, new Set(found).size, found[0] > 0]);
    for (let turn = 0; ; turn++) {
      store.setRecord(1, new Int8Array(1e6).fill(1 + (turn % 100)), 0, 1e6);
      yield* midp.Thread.sleep(1000);
    }`;
  const args = ["run", folderWith({ "Fill.ts": midletSource(fill) })("Fill.ts"), "--storage", folder];
  const child = spawn(process.execPath, ["--import=tsx", "emulator/cli/bin.ts", ...args, "--ms", "3600000"]);
  // A second file, beside a finished save, is a write under way.
  const watcher = watch(folder, () => readdirSync(folder).length > 1 && child.kill("SIGKILL"));
  expect(await once(child, "exit")).toEqual([null, "SIGKILL"]);
  watcher.close();

  const save = readdirSync(folder).find((name) => name.endsWith(".json"));
  // Whether the kill left one is a matter of timing.
  writeFileSync(join(folder, `${save}.left.tmp`), '{ "format": "candybar-rec');
  const { status, stdout } = await candybar(...args, "--ms", "100", "--json");
  expect([status, JSON.parse(stdout).stdout]).toEqual([0, "1000000,1,true"]);
});
