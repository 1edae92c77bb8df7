import {
  IllegalStateException,
  InvalidRecordIDException,
  RecordComparator,
  RecordStoreNotOpenException,
} from "candybar/midp";
import fc from "fast-check";
import { expect, test } from "vitest";
import { onPhone } from "../../../support/phone.ts";
import { add, scores, set } from "./records.ts";

const odd = { matches: ([value]) => value % 2 === 1 };
const { PRECEDES, EQUIVALENT, FOLLOWS } = RecordComparator;
const ascending = { compare: ([a], [b]) => (a === b ? EQUIVALENT : a < b ? PRECEDES : FOLLOWS) };

function remainingIds(records) {
  const ids = [];
  while (records.hasNextElement()) ids.push(records.nextRecordId());
  return ids;
}

test("a new enumeration can be walked from either end", () =>
  onPhone(() => {
    const records = scores(10, 20, 30).enumerateRecords(null, null, false);
    expect([records.previousRecord()[0], records.previousRecordId(), records.nextRecordId()]).toEqual([30, 2, 3]);
    expect(() => records.nextRecord()).toThrow(InvalidRecordIDException);
    expect(() => records.nextRecordId()).toThrow(InvalidRecordIDException);
    records.reset();
    expect([records.hasPreviousElement(), records.nextRecord()[0], records.hasPreviousElement()]).toEqual([
      true,
      10,
      false,
    ]);
    expect(() => records.previousRecordId()).toThrow(InvalidRecordIDException);
  }));

test("an empty enumeration has nothing in either direction", () =>
  onPhone(() => {
    const records = scores().enumerateRecords(null, null, false);
    expect([records.numRecords(), records.hasNextElement(), records.hasPreviousElement()]).toEqual([0, false, false]);
  }));

test("the filter chooses and the comparator orders, with ties in order of id", () =>
  onPhone(() => {
    expect(remainingIds(scores(5, 2, 1, 5, 3).enumerateRecords(odd, ascending, false))).toEqual([3, 5, 1, 4]);
  }));

test("one that is not kept updated keeps its ids until rebuilt, but reads current data", () =>
  onPhone(() => {
    const store = scores(1, 2);
    const records = store.enumerateRecords(null, null, true);
    records.keepUpdated(false);
    set(store, 1, 9);
    store.deleteRecord(2);
    add(store, 3);
    expect(records.nextRecord()[0]).toBe(9);
    expect(() => records.nextRecord()).toThrow(InvalidRecordIDException);
    records.rebuild();
    expect([records.isKeptUpdated(), remainingIds(records)]).toEqual([false, [1, 3]]);
    add(store, 4);
    records.keepUpdated(true);
    expect([records.isKeptUpdated(), remainingIds(records)]).toEqual([true, [1, 3, 4]]);
  }));

test.each([
  ["deleting", "nextRecordId", [1, 2, 3]],
  ["deleting", "previousRecordId", [3, 2, 1]],
  ["rewriting", "nextRecordId", [1, 2, 3]],
  ["rewriting", "previousRecordId", [3, 2, 1]],
])("%s each record that %s returns skips none and repeats none", (change, step, ids) =>
  onPhone(() => {
    const store = scores(1, 2, 3);
    const records = store.enumerateRecords(null, ascending, true);
    for (const id of ids) {
      expect(records[step]()).toBe(id);
      if (change === "deleting") store.deleteRecord(id);
      else set(store, id, id);
    }
    expect(() => records[step]()).toThrow(InvalidRecordIDException);
  }),
);

test("records added behind the walk leave its place alone", () =>
  onPhone(() => {
    const records = scores(10, 30).enumerateRecords(null, ascending, true);
    records.nextRecordId();
    scores(5, 20);
    expect(remainingIds(records)).toEqual([4, 2]);
  }));

test("one that is kept updated always equals a new one", () => {
  const change = fc.tuple(fc.constantFrom("add", "set", "delete"), fc.nat(), fc.nat(9));
  const agrees = fc.property(fc.array(change, { maxLength: 40, size: "max" }), (changes) =>
    onPhone(() => {
      const store = scores();
      const kept = store.enumerateRecords(odd, ascending, true);
      const ids = [];
      for (const [kind, pick, value] of changes) {
        if (kind === "add" || ids.length === 0) ids.push(add(store, value));
        else if (kind === "set") set(store, ids[pick % ids.length], value);
        else store.deleteRecord(ids.splice(pick % ids.length, 1)[0]);
      }
      expect(remainingIds(kept)).toEqual(remainingIds(store.enumerateRecords(odd, ascending, false)));
    }),
  );
  fc.assert(agrees, { seed: 1, numRuns: 50 });
});

test("closing the store ends it for good, and destroy forbids any use", () =>
  onPhone(() => {
    const store = scores(1);
    const records = store.enumerateRecords(null, null, true);
    store.closeRecordStore();
    scores();
    expect([records.hasNextElement(), records.hasPreviousElement()]).toEqual([false, false]);
    expect(() => records.nextRecord()).toThrow(RecordStoreNotOpenException);
    records.destroy();
    expect(() => records.numRecords()).toThrow(IllegalStateException);
  }));
