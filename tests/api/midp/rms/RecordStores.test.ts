import { readFileSync } from "node:fs";
import { MemoryStorage } from "candybar";
import { RecordStore, RecordStoreException, RecordStoreFullException } from "candybar/midp";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { add, launch, run, scores } from "./records.ts";

const KEY = '["Acme","Snake"]';
const V1 = readFileSync(new URL("../../../fixtures/formats/record-stores-v1.json", import.meta.url), "utf8");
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
    expect(() => launch(storage)).toThrow(expect.objectContaining({ name: "BadInput" }));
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

describe("the journal", () => {
  const JOURNALED = readFileSync(new URL("../../../fixtures/formats/record-changes-v1.txt", import.meta.url), "utf8");
  /** Unlike a `MemoryStorage`, it gives the text back just as it is. */
  const raw = (text) => ({ read: () => text, write() {} });
  const contents = () =>
    RecordStore.listRecordStores().map((name) => {
      const records = RecordStore.openRecordStore(name, false).enumerateRecords(null, null, false);
      return [name, Array.from({ length: records.numRecords() }, () => [...(records.nextRecord() ?? [])])];
    });

  test.each([
    ["as written", JOURNALED],
    ["with a BOM, CRLF and blank lines", `\ufeff${JOURNALED.replaceAll("\n", "\r\n")}\r\n\r\n`],
  ])("version 1 opens %s", (_, text) => {
    expect(run(raw(text), contents)).toEqual([["scores/Рекорды", [[], [1, 2]]]]);
  });

  test("cut off anywhere, it opens as it was after some whole change", () => {
    const lineEnds = [...JOURNALED.matchAll(/\n/g)].map(({ index }) => index).filter((at) => at >= V1.length - 1);
    for (let length = V1.length; length < JOURNALED.length; length++) {
      const whole = JOURNALED.slice(
        0,
        lineEnds.findLast((end) => end <= length),
      );
      expect(run(raw(JOURNALED.slice(0, length)), contents)).toEqual(run(raw(whole), contents));
    }
  });

  test.each([
    ["not valid JSON", JOURNALED.replace('"type":"create"', "")],
    ["does not fit", JOURNALED.replace('"create","store":"spare"', '"create","store":"other"')],
    ["newer Candybar", JOURNALED.replace('{"change":1', '{"change":2')],
  ])("damage before its end is refused: %s", (cause, text) => {
    expect(() => launch(raw(text))).toThrow(cause);
  });
});

describe("saving", () => {
  test("a change is in storage before the call returns, as plain JSON if the storage cannot append", () => {
    let text: string | undefined;
    const storage = { read: () => text, write: (_key, written) => (text = written) };
    run(storage, () => {
      for (const count of [1, 2, 3]) {
        add(scores(), count);
        expect(JSON.parse(text).stores[0].records).toHaveLength(count);
      }
    });
  });

  test.each([500, 5000])("writing %i records costs a few times their own size", (count) => {
    const storage = new MemoryStorage();
    const spies = [vi.spyOn(storage, "write"), vi.spyOn(storage, "append")];
    run(storage, () => Array.from({ length: count }, () => add(scores(), ...new Int8Array(100))));
    expect(run(storage, () => scores().getNumRecords())).toBe(count);
    const written = spies.flatMap(({ mock }) => mock.calls).reduce((total, [, text]) => total + text.length, 0);
    expect(written / storage.read(KEY).length).toBeLessThan(4);
  });

  test("a refused change throws and changes nothing, even if half of it was written", () => {
    const storage = new MemoryStorage();
    const handset = launch(storage);
    handset.evaluate(() => scores(1));
    vi.spyOn(storage, "append").mockImplementationOnce((key, line) => {
      storage.texts.set(key, storage.texts.get(key) + line.slice(0, 30));
      throw new Error("disk full");
    });
    handset.evaluate(() => {
      expect(() => scores(2)).toThrow(RecordStoreException);
      expect([scores().getNumRecords(), scores().getNextRecordID()]).toEqual([1, 2]);
      scores(3, 4);
    });
    expect(handset.trace.events.filter((event) => event.type === "storage-failed")).toMatchObject([
      { message: "The record stores could not be saved: disk full" },
    ]);
    expect(run(storage, () => [1, 2, 3].map((id) => scores().getRecord(id)[0]))).toEqual([1, 3, 4]);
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
