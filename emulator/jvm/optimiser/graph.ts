import type { Value } from "../declarations/Declaration.ts";
import type { Operation } from "../form/operations.ts";
import type { Op, Program, Register } from "../form/Program.ts";
import type { HostMethod } from "../host/HostMethod.ts";
import type { JavaClass } from "../runtime/JavaClass.ts";

// What the optimiser works on: the part of a method that has been seen to run, with its small callees in line.

/** A variable of the function to be printed, or a constant. */
export interface Variable {
  readonly id: number;
  readonly constant?: { readonly value: Value };
}

/** One call's registers: the method's own, or those of a callee that is in line. */
export interface Scope {
  readonly program: Program;
  readonly variables: Map<Register, Variable>;
  /** What a callee's receiver has been found to be one of. */
  readonly receivers?: readonly JavaClass[];
  /** Where a callee was called from, and what follows the call. */
  readonly caller?: { readonly scope: Scope; readonly call: Op; readonly rest: () => Target };
}

export type Flaw = "cold" | "guess";

/** Hands the method back to the interpreter, at `op`. */
export interface Exit {
  readonly scope: Scope;
  readonly op: Op;
  /** See `Activation.isStopped`. */
  readonly isStopped?: boolean;
  /** The fault of the code that it shows: what follows had not run yet, or a field holds another array by now. */
  readonly flaw?: Flaw;
}

export interface Step {
  operation: Operation;
  inputs: readonly Variable[];
  readonly output?: Variable;
  /** For a call with no bridge. */
  readonly callee?: HostMethod;
  /** What it would give now, if that is known. */
  readonly sample?: Value;
  readonly targets: readonly Target[];
  /** What it was made from. */
  readonly op: Op;
  readonly scope: Scope;
}

export interface Node {
  /** Nodes are numbered as the flow reaches them. */
  readonly id: number;
  steps: Step[];
  /** The way to the same place through the interpreter. */
  readonly exit: Exit;
}

export type Target = Node | Exit;

export const isNode = (target: Target): target is Node => "steps" in target;

export const successorsOf = ({ steps }: Node): Node[] => steps.flatMap(({ targets }) => targets.filter(isNode));

export class Graph {
  readonly nodes: Node[] = [];
  readonly root: Scope;
  /** Those that are no constants. */
  readonly variables: Variable[] = [];
  /** What each variable held, or would have, when the graph was made. It is only a hint. */
  readonly samples = new Map<Variable, Value>();
  private readonly constants = new Map<Value, Variable>();

  constructor(program: Program) {
    this.root = { program, variables: new Map() };
  }

  newVariable(): Variable {
    const variable = { id: this.variables.length };
    this.variables.push(variable);
    return variable;
  }

  /** An object has just one. */
  constant(value: Value): Variable {
    const variable = this.constants.get(value) ?? { id: -1, constant: { value } };
    if (typeof value === "object") this.constants.set(value, variable);
    return variable;
  }

  variableOf({ program, variables }: Scope, register: Register): Variable {
    let variable = variables.get(register);
    if (!variable) {
      variable = program.constants.has(register) ? this.constant(program.blank[register]) : this.newVariable();
      variables.set(register, variable);
    }
    return variable;
  }

  newNode(exit: Exit): Node {
    const node = { id: this.nodes.length, steps: [], exit };
    this.nodes.push(node);
    return node;
  }
}
