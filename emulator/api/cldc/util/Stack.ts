import { declare } from "../../../jvm/declarations/ApiClass.ts";
import type { Value } from "../../../jvm/declarations/Declaration.ts";
import { once } from "../../../kernel/journal.ts";
import { EmptyStackException } from "./exceptions.ts";
import { Vector } from "./Vector.ts";

export class Stack extends Vector {
  push(item: Value): Value {
    this.addElement(item);
    return item;
  }

  pop(): Value {
    const item = once(() => this.peek());
    this.removeElementAt(this.elementCount - 1);
    return item;
  }

  peek(): Value {
    if (this.elementCount === 0) throw new EmptyStackException();
    return this.elementAt(this.elementCount - 1);
  }

  empty(): boolean {
    return this.elementCount === 0;
  }

  search(item: Value): number {
    const index = this.lastIndexOf(item);
    return index < 0 ? -1 : this.elementCount - index;
  }
}

declare({
  host: Stack,
  java: `class java.util.Stack extends Vector
    new()
    synchronized Object push(Object) @callsOwn
    synchronized Object pop() @callsOwn
    Object peek() @callsOwn
    boolean empty()
    synchronized int search(Object) @waits`,
});
