import { MemoryStorage } from "candybar";
import {
  ArrayIndexOutOfBoundsException,
  IllegalArgumentException,
  InvalidRecordIDException,
  NullPointerException,
  RecordStore,
  RecordStoreException,
  RecordStoreNotFoundException,
  RecordStoreNotOpenException,
  SecurityException,
} from "candybar/midp";
import { describe, expect, test } from "vitest";
import { onPhone } from "../../../support/phone.ts";
import { add, launch, run, scores, set } from "./records.ts";

const { AUTHMODE_ANY, AUTHMODE_PRIVATE } = RecordStore;

describe("records", () => {
  test("ids start at 1 and never come back, even after a restart", () => {
    const storage = new MemoryStorage();
    run(storage, () => {
      const store = scores();
      expect([add(store, 1), add(store, 2), add(store, 3)]).toEqual([1, 2, 3]);
      store.deleteRecord(3);
    });
    expect(run(storage, () => [scores().getNextRecordID(), add(scores(), 4), scores().getNumRecords()])).toEqual([
      4, 4, 3,
    ]);
  });

  test("bytes are copied on the way in and on the way out", () =>
    onPhone(() => {
      const store = scores();
      const data = Uint8Array.of(1, 2, 255, 4);
      store.addRecord(data, 1, 2);
      data.fill(0);
      store.getRecord(1).fill(0);
      expect(store.getRecord(1)).toEqual(Int8Array.of(2, -1));
      const buffer = new Int8Array(4);
      expect(store.getRecord(1, buffer, 2)).toBe(2);
      expect([...buffer]).toEqual([0, 0, 2, -1]);
      expect(() => store.getRecord(1, buffer, 3)).toThrow(ArrayIndexOutOfBoundsException);
    }));

  test("setRecord replaces the whole record, and an empty one reads as null", () =>
    onPhone(() => {
      const store = scores();
      add(store, 1, 2, 3, 4);
      set(store, 1, 9);
      expect(store.getRecord(1)).toEqual(Int8Array.of(9));
      const empty = store.addRecord(null, 0, 0);
      expect([store.getRecord(empty), store.getRecordSize(empty)]).toEqual([null, 0]);
    }));

  test("a refused write changes nothing", () =>
    onPhone(() => {
      const store = scores(7);
      expect(() => store.addRecord(null, 0, 1)).toThrow(NullPointerException);
      for (const [offset, count] of [
        [-1, 1],
        [0, -1],
        [1, 2],
      ]) {
        expect(() => store.setRecord(1, new Int8Array(2), offset, count)).toThrow(ArrayIndexOutOfBoundsException);
      }
      for (const method of ["getRecord", "getRecordSize", "deleteRecord", "setRecord"]) {
        expect(() => store[method](2)).toThrow(InvalidRecordIDException);
      }
      expect([store.getVersion(), store.getNextRecordID(), store.getRecord(1)[0]]).toEqual([1, 2, 7]);
    }));

  test("a change moves the version, the sizes and the virtual date", () => {
    const handset = launch(new MemoryStorage(), { epoch: 1_000_000 });
    const quota = handset.profile.limits.recordStores;
    const store = handset.evaluate(() => scores(1, 2));
    const figures = () => [store.getVersion(), store.getSize(), store.getSizeAvailable(), store.getLastModified()];
    handset.advance(500);
    expect(figures()).toEqual([2, 98, quota - 98, 1_000_000]);
    handset.evaluate(() => store.deleteRecord(1));
    expect(figures()).toEqual([3, 81, quota - 81, 1_000_500]);
  });
});

describe("opening", () => {
  test("a store closes with its last user, and an old reference stays closed", () =>
    onPhone(() => {
      const store = scores();
      expect(scores()).toBe(store);
      store.closeRecordStore();
      add(store, 1);
      expect(() => RecordStore.deleteRecordStore("scores")).toThrow(RecordStoreException);
      store.closeRecordStore();
      expect(scores().getNumRecords()).toBe(1);
      for (const method of ["getName", "getSize", "addRecord", "closeRecordStore", "enumerateRecords"]) {
        expect(() => store[method]()).toThrow(RecordStoreNotOpenException);
      }
    }));

  test("a missing or deleted store is not found", () => {
    const storage = new MemoryStorage();
    run(storage, () => scores(1));
    run(storage, () => RecordStore.deleteRecordStore("scores"));
    run(storage, () => {
      expect(() => RecordStore.openRecordStore("scores", false)).toThrow(RecordStoreNotFoundException);
      expect(() => RecordStore.deleteRecordStore("scores")).toThrow(RecordStoreNotFoundException);
      expect(RecordStore.listRecordStores()).toBeNull();
    });
  });

  test("a name is any 1 to 32 characters", () => {
    const storage = new MemoryStorage();
    const names = ["a/b", "ab", "AB", "__proto__", "\ud800\0", "x".repeat(32)];
    run(storage, () => names.map((name) => RecordStore.openRecordStore(name, true)));
    expect(run(storage, () => RecordStore.listRecordStores())).toEqual(names);
    for (const name of ["", "x".repeat(33), null]) {
      expect(() => run(storage, () => RecordStore.openRecordStore(name, true))).toThrow(IllegalArgumentException);
    }
  });
});

describe("listeners", () => {
  test("hear each change once, after it is made, until removed or closed", () =>
    onPhone(() => {
      const heard = [];
      const listener = {
        recordAdded: (store, id) => heard.push(`added ${store.getRecord(id)}`),
        recordChanged: (store, id) => heard.push(`changed ${store.getRecord(id)}`),
        recordDeleted: (store, id) => heard.push(`deleted ${id}, leaving ${store.getNumRecords()}`),
      };
      const store = scores();
      store.addRecordListener(listener);
      store.addRecordListener(listener);
      set(store, add(store, 5), 6);
      store.deleteRecord(1);
      store.removeRecordListener(listener);
      add(store, 7);
      store.addRecordListener(listener);
      store.closeRecordStore();
      scores(8);
      expect(heard).toEqual(["added 5", "changed 6", "deleted 1, leaving 0"]);
    }));

  test("one written as a generator is reported by name", () =>
    onPhone(() => {
      scores().addRecordListener({ *recordAdded() {} });
      expect(() => scores(1)).toThrow("recordAdded cannot block");
    }));
});

describe("sharing", () => {
  const asGuest = (storage, action) =>
    run(storage, () => action(RecordStore.openRecordStore("scores", "Acme", "Snake")), { name: "Guest" });

  test("the owner decides who reads and who writes", () => {
    const storage = new MemoryStorage();
    expect(() => asGuest(storage, () => {})).toThrow(RecordStoreNotFoundException);
    run(storage, () => add(RecordStore.openRecordStore("scores", true, AUTHMODE_ANY, false), 1));
    expect(asGuest(storage, (store) => store.getRecord(1)[0])).toBe(1);
    for (const method of ["addRecord", "setRecord", "deleteRecord", "setMode"]) {
      expect(() => asGuest(storage, (store) => store[method](1))).toThrow(SecurityException);
    }

    run(storage, () => scores().setMode(AUTHMODE_ANY, true));
    asGuest(storage, (store) => set(store, 1, 2));
    expect(run(storage, () => scores().getRecord(1)[0])).toBe(2);

    run(storage, () => scores().setMode(AUTHMODE_PRIVATE, true));
    run(storage, () => RecordStore.openRecordStore("scores", true, AUTHMODE_ANY, true));
    expect(() => asGuest(storage, () => {})).toThrow(SecurityException);
  });

  test("a suite can name itself", () =>
    run(new MemoryStorage(), () => {
      const store = scores();
      expect(RecordStore.openRecordStore("scores", "Acme", "Snake")).toBe(store);
    }));

  test("an unknown mode is refused", () =>
    onPhone(() => {
      expect(() => RecordStore.openRecordStore("new", true, 2, false)).toThrow(IllegalArgumentException);
      expect(() => scores().setMode(-1, false)).toThrow(IllegalArgumentException);
      expect(RecordStore.listRecordStores()).toEqual(["scores"]);
    }));
});
