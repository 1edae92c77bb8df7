import type { Value } from "../declarations/Declaration.ts";
import type { Operation } from "../form/operations.ts";
import type { Op, Program, Register } from "../form/Program.ts";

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
  /** Where a callee was called from, and what follows the call. */
  readonly caller?: { readonly scope: Scope; readonly call: Op; readonly rest: () => Target };
}

/** Hands the method back to the interpreter, at `op`. */
export interface Exit {
  readonly scope: Scope;
  readonly op: Op;
  /** See `Activation.isStopped`. */
  readonly isStopped?: boolean;
  /** Whether it is there only because what follows had not run yet. */
  readonly isCold?: boolean;
}

export interface Step {
  operation: Operation;
  inputs: readonly Variable[];
  readonly output?: Variable;
  readonly targets: readonly Target[];
  /** What it was made from. */
  readonly op: Op;
  readonly scope: Scope;
}

export interface Node {
  /** Nodes are numbered as the flow reaches them. */
  readonly id: number;
  readonly steps: Step[];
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

  constructor(program: Program) {
    this.root = { program, variables: new Map() };
  }

  newVariable(): Variable {
    const variable = { id: this.variables.length };
    this.variables.push(variable);
    return variable;
  }

  variableOf({ program, variables }: Scope, register: Register): Variable {
    let variable = variables.get(register);
    if (!variable) {
      variable = program.constants.has(register) ? constant(program.blank[register]) : this.newVariable();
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

export const constant = (value: Value): Variable => ({ id: -1, constant: { value } });
