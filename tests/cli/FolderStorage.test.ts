import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { afterEach, beforeEach, expect, test } from "vitest";
import { FolderStorage } from "../../emulator/cli/FolderStorage.ts";
import { launch, run, scores } from "../midp/rms/records.ts";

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

test("a process killed while it writes leaves a whole text", async () => {
  const script = `
    const { FolderStorage } = await import(process.argv[1]);
    const storage = new FolderStorage(process.argv[2]);
    for (let turn = 0; ; turn++) {
      storage.write("key", String(turn % 10).repeat(1e6));
      if (turn === 0) process.stdout.write("writing");
    }`;
  const source = new URL("../../emulator/cli/FolderStorage.ts", import.meta.url).href;
  const child = spawn(process.execPath, ["--import=tsx", "--input-type=module", "-e", script, source, folder]);
  const exited = once(child, "exit");
  await Promise.race([once(child.stdout, "data"), exited]);
  await setTimeout(30);
  child.kill("SIGKILL");
  await exited;
  const text = new FolderStorage(folder).read("key");
  expect([text.length, new Set(text).size]).toEqual([1e6, 1]);
});
