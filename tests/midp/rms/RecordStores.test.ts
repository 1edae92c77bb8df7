import { readFileSync } from "node:fs";
import { MemoryStorage } from "candybar";
import { RecordStore, RecordStoreException, RecordStoreFullException } from "candybar/midp";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { BadInput } from "../../../emulator/kernel/BadInput.ts";
import { add, launch, run, scores } from "./records.ts";

const KEY = '["Acme","Snake"]';
const V1 = readFileSync(new URL("../../fixtures/formats/record-stores-v1.json", import.meta.url), "utf8");
const holding = (text) => new MemoryStorage(new Map([[KEY, text]]));

describe("the format", () => {
  test.each([
    ["as written", V1],
    ["with a BOM and CRLF", `\ufeff${V1.replaceAll("\n", "\r\n")}`],
  ])("version 1 opens %s, and is written back the same", (_, text) => {
    const storage = holding(text);
    run(storage, () => {
      const store = RecordStore.openRecordStore("scores/Рекорды", false);
      expect([store.getRecord(1), store.getRecord(3)]).toEqual([Int8Array.of(0, 127, -128, -1), null]);
      expect([store.getVersion(), store.getNextRecordID(), store.getLastModified()]).toEqual([4, 4, 1160683800000]);
      store.setMode(RecordStore.AUTHMODE_ANY, false);
    });
    expect(storage.read(KEY)).toBe(V1);
  });

  test.each([
    ["not valid JSON", V1.slice(0, 100)],
    ["not valid JSON", ""],
    ["format is missing", "null"],
    ["newer Candybar", '{ "format": "candybar-record-stores", "version": 2 }'],
    ["stores.0.nextId", V1.replace('"nextId": 4', '"nextId": "4"')],
    ["not below nextId", V1.replace('"nextId": 4', '"nextId": 3')],
    ["appears twice", V1.replace('"id": 3', '"id": 1')],
    ["not Base64", V1.replace("AH+A", "!!!!")],
  ])("a bad text is refused, and left alone: %s", (cause, text) => {
    const storage = holding(text);
    expect(() => launch(storage)).toThrow(BadInput);
    expect(() => launch(storage)).toThrow(cause);
    const borrow = () => RecordStore.openRecordStore("scores", "Acme", "Snake");
    expect(() => run(storage, borrow, { name: "Guest" })).toThrow(RecordStoreException);
    expect(storage.read(KEY)).toBe(text);
  });

  test("any bytes survive a restart", () => {
    const survives = fc.property(fc.array(fc.int8Array({ minLength: 1 })), (records) => {
      const storage = new MemoryStorage();
      const ids = run(storage, () => records.map((bytes) => add(scores(), ...bytes)));
      expect(run(storage, () => ids.map((id) => scores().getRecord(id)))).toEqual(records);
    });
    fc.assert(survives, { seed: 1, numRuns: 25 });
  });

  test("suites whose vendor and name run together stay apart", () => {
    const storage = new MemoryStorage();
    run(storage, () => scores(1), { vendor: 'a","b', name: "c" });
    expect(run(storage, () => RecordStore.listRecordStores(), { vendor: "a", name: 'b","c' })).toBeNull();
  });
});

describe("saving", () => {
  test("an advance writes once if anything changed, and otherwise not at all", () => {
    const storage = new MemoryStorage();
    const write = vi.spyOn(storage, "write");
    const handset = launch(storage);
    handset.evaluate(() => scores(1, 2, 3));
    handset.advance(10);
    handset.evaluate(() => scores().getRecord(1));
    handset.advance(10);
    expect(write).toHaveBeenCalledOnce();
  });

  test("a failure is reported once, and the next change saves everything", () => {
    const storage = new MemoryStorage();
    const write = vi.spyOn(storage, "write").mockImplementation(() => {
      throw new Error("disk full");
    });
    const handset = launch(storage);
    const save = (value) => {
      handset.evaluate(() => scores(value));
      handset.advance(10);
      handset.advance(10);
    };
    save(1);
    save(2);
    expect(write).toHaveBeenCalledTimes(2);
    expect(handset.trace.events.filter((event) => event.type === "storage-failed")).toMatchObject([
      { message: "The record stores could not be saved: disk full" },
    ]);
    write.mockRestore();
    save(3);
    expect(run(storage, () => scores().getNumRecords())).toBe(3);
  });
});

describe("limits", () => {
  const addBytes = (count) => scores().addRecord(new Int8Array(count), 0, count);

  test("a write beyond the quota is reported and kept, and strict mode then lets the suite only shrink", () => {
    const storage = new MemoryStorage();
    const handset = launch(storage);
    const findings = () => handset.trace.events.filter((event) => event.type === "limit");
    handset.evaluate(() => addBytes(scores().getSizeAvailable() - 16));
    expect(findings()).toEqual([]);
    expect(handset.evaluate(() => [addBytes(100), scores().getSizeAvailable()])).toEqual([2, 0]);
    expect(findings()).toMatchObject([{ code: "storage-full" }]);
    handset.advance(1);

    launch(storage, { strict: true }).evaluate(() => {
      expect(() => addBytes(1)).toThrow(RecordStoreFullException);
      expect(() => RecordStore.openRecordStore("more", true)).toThrow(RecordStoreFullException);
      scores().setRecord(2, new Int8Array(50), 0, 50);
      expect([scores().getNumRecords(), scores().getRecordSize(2)]).toEqual([2, 50]);
    });
  });

  test("no suite grows beyond 16 MiB", () =>
    run(new MemoryStorage(), () => {
      expect(() => addBytes(16 * 1024 * 1024)).toThrow(RecordStoreFullException);
    }));
});
