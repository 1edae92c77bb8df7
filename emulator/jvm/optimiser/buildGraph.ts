import { BRANCHES, OP, type Operation } from "../form/operations.ts";
import type { Block, Op, Program } from "../form/Program.ts";
import { HostMethod } from "../host/HostMethod.ts";
import { constant, Graph, type Node, type Scope, type Target, type Variable } from "./graph.ts";
import { type Callee, calleesAt, neverSuspends, sizeOf } from "./inlining.ts";
import { liveLocalsAt } from "./liveness.ts";
import { CLASS_OF, PURE_CALL, UNCONTENDED } from "./ownOperations.ts";

/** A block that has never run is taken in all the same if it is this short, and calls nothing. */
const SHORT_BLOCK = 6;
/** Callees go in line until the whole has this many operations. */
const INLINING_BUDGET = 700;

/** From the method's entry, or from the head of a loop. */
export function buildGraph(program: Program, start: Block): Graph {
  return new Builder(program, start).build();
}

class Builder {
  private readonly graph: Graph;
  private readonly nodesByScope = new Map<Scope, Map<Op, Node>>();
  private readonly unwritten: Node[] = [];
  /** Those that hold an object wherever they are in use: the receivers. */
  private readonly receivers = new Set<Variable>();
  private size: number;

  constructor(
    program: Program,
    private readonly start: Block,
  ) {
    this.graph = new Graph(program);
    this.size = sizeOf(program);
  }

  build(): Graph {
    const { graph } = this;
    const { method, assigned } = graph.root.program;
    if (!method.isStatic && !assigned.has(0)) this.receivers.add(graph.variableOf(graph.root, 0));
    this.nodeAt(graph.root, this.start.ops[0]);
    for (const node of this.unwritten) this.write(node);
    return graph;
  }

  private nodeAt(scope: Scope, op: Op): Node {
    const nodes = this.nodesByScope.get(scope) ?? new Map<Op, Node>();
    this.nodesByScope.set(scope, nodes);
    let node = nodes.get(op);
    if (!node) {
      node = this.graph.newNode({ scope, op });
      nodes.set(op, node);
      this.unwritten.push(node);
    }
    return node;
  }

  private targetOf(scope: Scope, block: Block): Target {
    const { ops, runs, loopHead } = block;
    const isShort = ops.length <= SHORT_BLOCK && !ops.some(({ operation }) => operation.usesCpu);
    if (runs === 0 && !isShort) return { scope, op: ops[0], isCold: true };
    // A loop around the one that this starts in gets code of its own, in which both are proper loops.
    const { pc } = this.start;
    const isOuter = loopHead && !scope.caller && loopHead !== this.start && loopHead.pc < pc && pc <= block.pc;
    return isOuter ? { scope, op: ops[0] } : this.nodeAt(scope, ops[0]);
  }

  private write(node: Node): void {
    const { scope } = node.exit;
    const checked = new Set<Variable>();
    let mayBeUnwinding = false;
    for (let op: Op | undefined = node.exit.op; op; op = op.next) {
      const inputs = op.inputs.map((register) => this.graph.variableOf(scope, register));
      const output = op.to < 0 ? undefined : this.graph.variableOf(scope, op.to);
      const { operation } = op;
      const [first] = inputs;
      if (operation === OP.checkNull && (checked.has(first) || this.receivers.has(first))) continue;
      if (operation === OP.needClass && first.constant?.value.isReady) continue;
      if (operation === OP.pause && !mayBeUnwinding) continue;
      if (operation === OP.return && scope.caller) {
        this.writeReturn(node, op, first);
        return;
      }

      if (operation === OP.call) {
        const callees = calleesAt(op, scope, INLINING_BUDGET - this.size);
        if (callees.length > 0) {
          this.writeInLine(node, op, inputs, callees);
          return;
        }
        mayBeUnwinding = this.writeCall(node, op, inputs);
      } else {
        mayBeUnwinding = op.next?.operation === OP.pause;
        const targets = op.stop
          ? [{ scope, op, isStopped: true }]
          : op.targets.map((block) => this.targetOf(scope, block));
        node.steps.push({ operation, inputs, output, targets, op, scope });
      }
      if (operation === OP.checkNull) checked.add(first);
      if (output) checked.delete(output);
    }
  }

  /** Returns whether the call can come back unwinding. */
  private writeCall(node: Node, op: Op, inputs: readonly Variable[], scope = node.exit.scope): boolean {
    const method = op.site?.method;
    const operation = method instanceof HostMethod && method.pure ? PURE_CALL : OP.call;
    this.add(node, scope, op, operation, inputs, op.to < 0 ? undefined : this.graph.variableOf(scope, op.to));
    return !neverSuspends(op);
  }

  private writeReturn(node: Node, op: Op, result: Variable): void {
    const { scope } = node.exit;
    if (!scope.caller) return;
    const { call, rest } = scope.caller;
    if (call.to >= 0) this.add(node, scope, op, OP.move, [result], this.graph.variableOf(scope.caller.scope, call.to));
    this.add(node, scope, op, OP.goto, [], undefined, [rest()]);
  }

  /** Each callee stands behind tests that it is the right one, and after them all comes the ordinary call, if that has been needed. */
  private writeInLine(first: Node, call: Op, args: readonly Variable[], callees: readonly Callee[]): void {
    const { scope } = first.exit;
    const pause = call.next as Op;
    const caller = { scope, call, rest: () => this.nodeAt(scope, pause.next as Op) };
    const newNode = () => this.graph.newNode(first.exit);
    const type = this.graph.newVariable();
    if (callees[0].receivers) this.add(first, scope, call, CLASS_OF, [args[0]], type);

    let node = first;
    for (const { program, receivers, isSynchronized } of callees) {
      const body = receivers || isSynchronized ? newNode() : node;
      const test = (operation: Operation, inputs: Variable[]) => {
        const otherwise = newNode();
        this.add(node, scope, call, operation, inputs, undefined, [body, otherwise]);
        node = otherwise;
      };
      for (const receiver of receivers ?? []) test(BRANCHES.others.eq, [type, constant(receiver)]);
      if (isSynchronized) test(UNCONTENDED, [args[0]]);
      this.enter(body, { program, variables: new Map(), caller }, args);
      if (body === node) return;
    }
    const seen = call.site?.receivers ?? [];
    if (
      callees.every(({ receivers }) => !receivers) ||
      seen.every((one) => callees.some(({ receivers }) => receivers?.includes(one)))
    ) {
      this.add(node, scope, call, OP.goto, [], undefined, [{ scope, op: call, isCold: true }]);
      return;
    }
    this.writeCall(node, call, args, scope);
    this.add(node, scope, pause, OP.pause, [], undefined, [{ scope, op: pause, isStopped: true }]);
    this.add(node, scope, call, OP.goto, [], undefined, [caller.rest()]);
  }

  private enter(node: Node, scope: Scope, args: readonly Variable[]): void {
    const { program, variables } = scope;
    const [op] = program.entry.ops;
    const set = (slot: number, value: Variable) =>
      this.add(node, scope, op, OP.move, [value], this.graph.variableOf(scope, slot));
    this.size += sizeOf(program);
    program.parameters.forEach((slot, index) => {
      const isReceiver = index === 0 && !program.method.isStatic && !program.assigned.has(slot);
      if (program.assigned.has(slot) || (isReceiver && !this.receivers.has(args[0]))) set(slot, args[index]);
      else variables.set(slot, args[index]);
      if (isReceiver) this.receivers.add(this.graph.variableOf(scope, slot));
    });
    for (const slot of liveLocalsAt(program, op)) {
      if (!program.parameters.includes(slot)) set(slot, constant(program.blank[slot]));
    }
    this.add(node, scope, op, OP.goto, [], undefined, [this.nodeAt(scope, op)]);
  }

  private add(
    node: Node,
    scope: Scope,
    op: Op,
    operation: Operation,
    inputs: readonly Variable[],
    output?: Variable,
    targets: Target[] = [],
  ): void {
    node.steps.push({ operation, inputs, output, targets, op, scope });
  }
}
