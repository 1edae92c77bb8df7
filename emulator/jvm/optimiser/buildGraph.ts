import type { Value } from "../declarations/Declaration.ts";
import type { CallSite } from "../form/CallSite.ts";
import { BRANCHES, OP, type Operation } from "../form/operations.ts";
import type { Block, Op, Program } from "../form/Program.ts";
import { HostMethod } from "../host/HostMethod.ts";
import type { JavaClass } from "../runtime/JavaClass.ts";
import { Graph, type Node, type Scope, type Step, type Target, type Variable } from "./graph.ts";
import { sampleLocals, sampleOf } from "./guesses.ts";
import { type Callee, calleesAt, hasManyShapes, neverSuspends, sizeOf } from "./inlining.ts";
import { liveLocalsAt } from "./liveness.ts";
import { CLASS_OF, HOST_CALL, PURE_CALL, REMEMBERED_CLASS, UNCONTENDED } from "./ownOperations.ts";
import { dropStandIns } from "./standIns.ts";

/** A block that has never run is taken in all the same if it is this short, and calls nothing. */
const SHORT_BLOCK = 6;
/** Callees go in line until the whole has this many operations. */
const INLINING_BUDGET = 700;

/** From the method's entry, or from the head of a loop. `registers` are those of a call that is there now. */
export function buildGraph(program: Program, start: Block, registers: readonly Value[]): Graph {
  return new Builder(program, start, registers).build();
}

class Builder {
  private readonly graph: Graph;
  private readonly nodesByScope = new Map<Scope, Map<Op, Node>>();
  private readonly unwritten: Node[] = [];
  /** For a variable that holds an object, the one in which its class is kept. */
  private readonly classes = new Map<Variable, Variable>();
  private size: number;

  constructor(
    program: Program,
    private readonly start: Block,
    registers: readonly Value[],
  ) {
    this.graph = new Graph(program);
    sampleLocals(this.graph, registers);
    this.size = sizeOf(program);
  }

  build(): Graph {
    const { graph } = this;
    this.nodeAt(graph.root, this.start.ops[0]);
    for (const node of this.unwritten) this.write(node);
    for (const node of graph.nodes) dropStandIns(node);
    if (this.classes.size > 0) for (const node of graph.nodes) this.forgetClassesOnChange(node);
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
    if (runs === 0 && !isShort) return { scope, op: ops[0], flaw: "cold" };
    // A loop around the one that this starts in gets code of its own, in which both are proper loops.
    const { pc } = this.start;
    const isOuter = loopHead && !scope.caller && loopHead !== this.start && loopHead.pc < pc && pc <= block.pc;
    return isOuter ? { scope, op: ops[0] } : this.nodeAt(scope, ops[0]);
  }

  private write(first: Node): void {
    const { graph } = this;
    const { scope } = first.exit;
    const checked = new Set<Variable>();
    let mayBeUnwinding = false;
    for (let op: Op | undefined = first.exit.op; op; op = op.next) {
      const inputs = op.inputs.map((register) => graph.variableOf(scope, register));
      const output = op.to < 0 ? undefined : graph.variableOf(scope, op.to);
      const { operation } = op;
      const [subject] = inputs;
      if (operation === OP.checkNull && (checked.has(subject) || this.scopeWithReceiver(scope, subject))) continue;
      if (operation === OP.checkDivisor && subject.constant?.value) continue;
      if (operation === OP.needClass && subject.constant?.value.isReady) continue;
      if (operation === OP.pause && !mayBeUnwinding) continue;
      if (operation === OP.return && scope.caller) {
        this.writeReturn(first, op, subject);
        return;
      }

      mayBeUnwinding = op.next?.operation === OP.pause;
      if (operation === OP.call) {
        const known = this.scopeWithReceiver(scope, subject)?.receivers;
        const callees = calleesAt(op, scope, INLINING_BUDGET - this.size, known);
        const [only] = callees;
        if (only?.body instanceof HostMethod && !only.receivers && !only.isSynchronized) {
          this.writeHostCall(first, op, inputs, only.body);
          mayBeUnwinding = false;
        } else if (only) {
          this.writeInLine(first, op, inputs, callees, known);
          return;
        } else {
          this.add(first, { operation, inputs, output, op, scope });
          mayBeUnwinding = !neverSuspends(op);
        }
      } else {
        const targets = op.stop
          ? [{ scope, op, isStopped: true }]
          : op.targets.map((block) => this.targetOf(scope, block));
        this.add(first, { operation, inputs, output, targets, op, scope });
      }
      if (operation === OP.checkNull) checked.add(subject);
      if (output) checked.delete(output);
    }
  }

  /** The call under way whose receiver a variable holds throughout. */
  private scopeWithReceiver(innermost: Scope, variable: Variable): Scope | undefined {
    for (let scope: Scope | undefined = innermost; scope; scope = scope.caller?.scope) {
      const { method, assigned } = scope.program;
      if (!method.isStatic && !assigned.has(0) && this.graph.variableOf(scope, 0) === variable) return scope;
    }
    return undefined;
  }

  private resultOf({ to }: Op, scope: Scope): Variable | undefined {
    return to < 0 ? undefined : this.graph.variableOf(scope, to);
  }

  private writeHostCall(node: Node, op: Op, inputs: readonly Variable[], callee: HostMethod): void {
    const { scope } = node.exit;
    const operation = callee.has("pure") ? PURE_CALL : HOST_CALL;
    this.add(node, { operation, inputs, output: this.resultOf(op, scope), callee, op, scope });
  }

  private writeReturn(node: Node, op: Op, result: Variable): void {
    const { scope } = node.exit;
    if (!scope.caller) return;
    const output = this.resultOf(scope.caller.call, scope.caller.scope);
    if (output) this.add(node, { operation: OP.move, inputs: [result], output, op, scope });
    this.add(node, { operation: OP.goto, targets: [scope.caller.rest()], op, scope });
  }

  /** Each callee stands behind tests that it is the right one, and after them all comes the ordinary call, if that has been needed. */
  private writeInLine(
    first: Node,
    op: Op,
    args: readonly Variable[],
    callees: readonly Callee[],
    known: readonly JavaClass[] | undefined,
  ): void {
    const { graph } = this;
    const { scope } = first.exit;
    const pause = op.next as Op;
    const caller = { scope, call: op, rest: () => this.nodeAt(scope, pause.next as Op) };
    const goTo = (from: Node, to: Target) => this.add(from, { operation: OP.goto, targets: [to], op, scope });
    const branch = (from: Node, operation: Operation, inputs: Variable[], ...targets: Target[]) =>
      this.add(from, { operation, inputs, targets, op, scope });
    const seen = (op.site as CallSite).receivers.filter((type) => known?.includes(type) ?? true);
    const type = callees[0].receivers && this.writeClassOf(first, op, args[0], seen);

    let node = first;
    for (const { body, receivers, isSynchronized } of callees) {
      let start = receivers ? graph.newNode(first.exit) : node;
      for (const receiver of receivers ?? []) {
        const otherwise = graph.newNode(first.exit);
        branch(node, BRANCHES.others.eq, [type as Variable, graph.constant(receiver)], start, otherwise);
        node = otherwise;
      }
      if (isSynchronized) {
        const free = graph.newNode(first.exit);
        branch(start, UNCONTENDED, [args[0]], free, { scope, op });
        start = free;
      }
      if (body instanceof HostMethod) {
        this.writeHostCall(start, op, args, body);
        goTo(start, caller.rest());
      } else this.enter(start, { program: body, variables: new Map(), caller, receivers: receivers ?? known }, args);
      if (!receivers) return;
    }
    if (seen.every((one) => callees.some(({ receivers }) => receivers?.includes(one)))) {
      goTo(node, { scope, op, flaw: "cold" });
      return;
    }
    this.add(node, { operation: OP.call, inputs: args, output: this.resultOf(op, scope), op, scope });
    this.add(node, { operation: OP.pause, targets: [{ scope, op: pause, isStopped: true }], op: pause, scope });
    goTo(node, caller.rest());
  }

  /** Among many classes it is slow to read, so it is then kept for as long as the variable is unchanged. */
  private writeClassOf(node: Node, op: Op, object: Variable, seen: readonly JavaClass[]): Variable {
    const { scope } = node.exit;
    const known = this.classes.get(object);
    const output = known ?? this.graph.newVariable();
    if (known || hasManyShapes(seen)) {
      this.classes.set(object, output);
      this.add(node, { operation: REMEMBERED_CLASS, inputs: [object, output], output, op, scope });
    } else this.add(node, { operation: CLASS_OF, inputs: [object], output, op, scope });
    return output;
  }

  private forgetClassesOnChange(node: Node): void {
    node.steps = node.steps.flatMap((step) => {
      const output = step.output && this.classes.get(step.output);
      const { op, scope } = step;
      const inputs = [this.graph.constant(0)];
      return output ? [step, { operation: OP.move, inputs, output, targets: [], op, scope }] : step;
    });
  }

  private enter(node: Node, scope: Scope, args: readonly Variable[]): void {
    const { program, variables } = scope;
    const [op] = program.entry.ops;
    const set = (slot: number, value: Variable) =>
      this.add(node, { operation: OP.move, inputs: [value], output: this.graph.variableOf(scope, slot), op, scope });
    this.size += sizeOf(program);
    program.parameters.forEach((slot, index) => {
      if (program.assigned.has(slot)) set(slot, args[index]);
      else variables.set(slot, args[index]);
    });
    for (const slot of liveLocalsAt(program, op)) {
      if (!program.parameters.includes(slot)) set(slot, this.graph.constant(program.blank[slot]));
    }
    this.add(node, { operation: OP.goto, targets: [this.nodeAt(scope, op)], op, scope });
  }

  private add(node: Node, draft: Omit<Step, "inputs" | "targets"> & Partial<Step>): void {
    const { operation, inputs = [], output, targets = [], callee, op, scope } = draft;
    const sample = output && sampleOf(this.graph, operation, inputs, op);
    if (output) this.graph.samples.set(output, sample);
    node.steps.push({ operation, inputs, output, targets, callee, sample, op, scope });
  }
}
