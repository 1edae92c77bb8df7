import { declare } from "../../../jvm/declarations/ApiClass.ts";
import type { Value } from "../../../jvm/declarations/Declaration.ts";
import { javaEquals, javaToString } from "../../../jvm/host/objectMethods.ts";
import {
  ArrayIndexOutOfBoundsException,
  IllegalArgumentException,
  IndexOutOfBoundsException,
} from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { arrayOf, newArray, outOfBounds, type PlainArray } from "../../../jvm/runtime/arrays.ts";
import { cpu } from "../../../jvm/runtime/cpu.ts";
import { langClass } from "../../../jvm/runtime/JavaClass.ts";
import { checkStore } from "../../../jvm/runtime/objects.ts";
import { once } from "../../../kernel/journal.ts";
import { NoSuchElementException } from "./exceptions.ts";

const newObjects = (length: number): PlainArray => newArray(arrayOf(langClass("Object")), length);

export class Vector {
  elementData: PlainArray;
  elementCount = 0;

  constructor(
    capacity = 10,
    public capacityIncrement = 0,
  ) {
    if (capacity < 0) throw new IllegalArgumentException(`Illegal Capacity: ${capacity}`);
    this.elementData = newObjects(capacity);
  }

  size(): number {
    return this.elementCount;
  }

  isEmpty(): boolean {
    return this.elementCount === 0;
  }

  capacity(): number {
    return this.elementData.length;
  }

  ensureCapacity(needed: number): void {
    const { length } = this.elementData;
    if (needed <= length) return;
    reallocate(this, Math.max(needed, length + (this.capacityIncrement > 0 ? this.capacityIncrement : length)));
  }

  trimToSize(): void {
    if (this.elementCount < this.elementData.length) reallocate(this, this.elementCount);
  }

  setSize(size: number): void {
    if (size < 0) outOfBounds(this.elementData, size);
    this.ensureCapacity(size);
    this.elementData.fill(null, size, this.elementCount);
    this.elementCount = size;
  }

  elementAt(index: number): Value {
    if (index < 0 || index >= this.elementCount) refuse(this, index);
    return this.elementData[index];
  }

  firstElement(): Value {
    if (this.elementCount === 0) throw new NoSuchElementException();
    return this.elementData[0];
  }

  lastElement(): Value {
    if (this.elementCount === 0) throw new NoSuchElementException();
    return this.elementData[this.elementCount - 1];
  }

  setElementAt(element: Value, index: number): void {
    if (index < 0 || index >= this.elementCount) refuse(this, index);
    this.elementData[index] = element;
  }

  addElement(element: Value): void {
    this.ensureCapacity(this.elementCount + 1);
    this.elementData[this.elementCount++] = element;
  }

  insertElementAt(element: Value, index: number): void {
    if (index < 0 || index > this.elementCount) refuse(this, index);
    this.ensureCapacity(this.elementCount + 1);
    const data = this.elementData;
    cpu.fuel -= (this.elementCount - index) >> 3;
    for (let at = this.elementCount++; at > index; at--) data[at] = data[at - 1];
    data[index] = element;
  }

  removeElementAt(index: number): void {
    if (index < 0 || index >= this.elementCount) refuse(this, index);
    const data = this.elementData;
    const last = --this.elementCount;
    cpu.fuel -= (last - index) >> 3;
    for (let at = index; at < last; at++) data[at] = data[at + 1];
    data[last] = null;
  }

  removeElement(element: Value): boolean {
    const index = once(() => this.indexOf(element));
    if (index >= 0) this.removeElementAt(index);
    return index >= 0;
  }

  removeAllElements(): void {
    this.setSize(0);
  }

  contains(element: Value): boolean {
    return this.indexOf(element) >= 0;
  }

  indexOf(element: Value, from = 0): number {
    if (from < 0) outOfBounds(this.elementData, from);
    for (let at = from; at < this.elementCount; at++) if (matches(element, this.elementData[at])) return at;
    return -1;
  }

  lastIndexOf(element: Value, from = this.elementCount - 1): number {
    if (from >= this.elementCount) throw new IndexOutOfBoundsException(`${from} >= ${this.elementCount}`);
    for (let at = from; at >= 0; at--) if (matches(element, this.elementData[at])) return at;
    return -1;
  }

  copyInto(array: PlainArray): void {
    if (notNull(array, "the array").length < this.elementCount) outOfBounds(array, this.elementCount - 1);
    cpu.fuel -= this.elementCount;
    for (let at = 0; at < this.elementCount; at++) {
      checkStore(array, this.elementData[at]);
      array[at] = this.elementData[at];
    }
  }

  elements(): VectorEnumerator {
    return new VectorEnumerator(this);
  }

  toString(): string {
    const elements = this.elementData.slice(0, this.elementCount);
    return `[${elements.map((element) => javaToString(element)).join(", ")}]`;
  }
}

/** It sees changes to the vector as they are made. */
export class VectorEnumerator {
  private index = 0;

  constructor(private readonly vector: Vector) {}

  hasMoreElements(): boolean {
    return this.index < this.vector.elementCount;
  }

  nextElement(): Value {
    if (!this.hasMoreElements()) throw new NoSuchElementException("Vector Enumeration");
    return this.vector.elementData[this.index++];
  }
}

function reallocate(vector: Vector, capacity: number): void {
  const data = newObjects(capacity);
  const count = Math.min(vector.elementCount, vector.elementData.length);
  for (let at = 0; at < count; at++) data[at] = vector.elementData[at];
  vector.elementData = data;
}

function matches(wanted: Value, element: Value): boolean {
  cpu.fuel--;
  return wanted === null ? element === null : javaEquals(wanted, element ?? null);
}

function refuse({ elementCount }: Vector, index: number): never {
  throw new ArrayIndexOutOfBoundsException(index < 0 ? `${index} < 0` : `${index} >= ${elementCount}`);
}

declare({
  host: Vector,
  java: `class java.util.Vector
    protected Object[] elementData
    protected int elementCount, capacityIncrement
    new()
    new(int)
    new(int, int)
    int size()
    boolean isEmpty()
    int capacity()
    void ensureCapacity(int)
    void trimToSize()
    synchronized void setSize(int)
    Object firstElement()
    Object lastElement()
    synchronized void setElementAt(Object, int)
    synchronized void insertElementAt(Object, int)
    synchronized boolean removeElement(Object) @waits
    synchronized void removeAllElements()
    synchronized boolean contains(Object) @waits
    synchronized int indexOf(Object) @waits
    synchronized int indexOf(Object, int) @waits
    synchronized int lastIndexOf(Object) @waits
    synchronized int lastIndexOf(Object, int) @waits
    void copyInto(Object[])
    Enumeration elements()
    synchronized String toString() @waits
    synchronized void addElement(Object) @overridable
    Object elementAt(int) @overridable
    synchronized void removeElementAt(int) @overridable`,
  saved: {
    version: 1,
    fields: { capacityIncrement: "int", elementData: "[Ljava/lang/Object;", elementCount: "count" },
    check: ({ elementData, elementCount }) => elementCount <= elementData.length,
  },
});

declare({
  host: VectorEnumerator,
  java: "private class java.util.VectorEnumerator implements Enumeration",
  saved: { version: 1, fields: { vector: "Vector", index: "count" } },
});
