import { localsAt } from "../../jvm/classfile/debugTables.ts";
import type { Call } from "../../jvm/runtime/lineWatcher.ts";
import { Wait } from "../../kernel/Activity.ts";
import type { Kernel } from "../../kernel/Kernel.ts";
import type { Source } from "../../kernel/Source.ts";
import { callsOf } from "./threads.ts";
import { type Variable, Variables } from "./Variables.ts";

export interface StackEntry {
  readonly source: Source;
  /** For `Halt.open`: its local variables, and its class's static fields. */
  readonly handle: number;
}

export interface ThreadView {
  readonly id: number;
  readonly name: string;
  /** `running`, `ready`, or what it waits for, such as `sleep`. */
  readonly state: string;
  /** From the innermost call. */
  readonly stack: readonly StackEntry[];
}

/** A line of a tree of variables. */
export interface VariableRow extends Omit<Variable, "handle"> {
  /** The names that lead to it, which are the same at the next stop. */
  readonly path: string;
  readonly depth: number;
  readonly canOpen: boolean;
}

const MOST_ROWS = 300;

/** What can be seen of a phone that has been stopped before a line. */
export class Halt {
  /** The one that was stopped comes first. Those with no Java code under way are left out. */
  readonly threads: readonly ThreadView[];
  readonly time: number;
  private readonly variables = new Variables();

  constructor(kernel: Kernel) {
    const { runningThread, clock } = kernel;
    const ordered = kernel.threads.toSorted((a, b) => Number(b === runningThread) - Number(a === runningThread));
    this.time = clock.now;
    this.threads = ordered
      .map((thread) => {
        const top = thread.stack.at(-1);
        const wait = top instanceof Wait && top.readyAt(kernel) > clock.now ? top.reason : "ready";
        const stack = callsOf(kernel, thread).map((call) => this.entryOf(call));
        return { id: thread.id, name: thread.name, state: thread === runningThread ? "running" : wait, stack };
      })
      .filter(({ stack }) => stack.length > 0);
  }

  /** The line that is about to run. */
  get source(): Source {
    return this.threads[0].stack[0].source;
  }

  /** What a call, an object or an array holds. */
  open(handle: number): Variable[] {
    return this.variables.open(handle);
  }

  /** What a call holds, with the insides of those variables whose paths are `opened`. */
  outline(handle: number, opened: readonly string[]): VariableRow[] {
    const rows: VariableRow[] = [];
    const add = (holder: number, prefix: string, depth: number) => {
      for (const { name, value, handle } of this.open(holder)) {
        if (rows.length === MOST_ROWS) return;
        const path = prefix + name;
        rows.push({ name, value, path, depth, canOpen: handle !== undefined });
        if (handle !== undefined && opened.includes(path)) add(handle, `${path}.`, depth + 1);
      }
    };
    add(handle, "", 0);
    return rows;
  }

  private entryOf({ method, pc, locals }: Call): StackEntry {
    const { variables } = this;
    const named = localsAt(method.owner.file, method.bytecode, pc);
    // With no table, the receiver at least is known.
    const known = named.length > 0 || method.isStatic ? named : [{ name: "this", descriptor: "L", slot: 0 }];
    const list = () => [
      ...known.map(({ name, descriptor, slot }) => variables.describe(name, descriptor, locals[slot])),
      ...variables.staticsOf(method.owner),
    ];
    return { source: method.sourceAt(pc), handle: variables.handleFor(list) };
  }
}
