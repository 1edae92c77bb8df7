import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { NoSuchElementException } from "./exceptions.ts";

/** An `Enumeration` of what a method of the platform has found. */
export class ListEnumeration<Element extends string | object> {
  private index = 0;

  constructor(private readonly elements: readonly Element[]) {}

  hasMoreElements(): boolean {
    return this.index < this.elements.length;
  }

  nextElement(): Element {
    if (!this.hasMoreElements()) throw new NoSuchElementException();
    return this.elements[this.index++];
  }
}

declare({
  host: ListEnumeration,
  java: "private class candybar.ListEnumeration implements Enumeration",
  saved: { version: 1, fields: { elements: "List<string|Object>", index: "count" } },
});
