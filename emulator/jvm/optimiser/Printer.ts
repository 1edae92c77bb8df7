import type { Value } from "../declarations/Declaration.ts";
import { OP } from "../form/operations.ts";
import { HostCall } from "../host/bridges.ts";
import type { HostMethod } from "../host/HostMethod.ts";
import { Links } from "../runtime/generate.ts";
import type { Exits } from "./Exits.ts";
import type { Exit, Scope, Step, Target, Variable } from "./graph.ts";
import type { Halves } from "./Halves.ts";
import { HOST_CALL, HOST_NEW, PURE_CALL } from "./ownOperations.ts";

export interface Line {
  readonly text: string;
  /** What it does, for a stack trace. */
  readonly step?: Step;
}

/** How a step leaves its node. */
export interface Surroundings {
  /** Whether the fuel is in the variable `fuel` for now. */
  readonly holdsFuel: boolean;
  jump(target: Target, isLast: boolean): string;
}

export const RETURN_FUEL = "cpu.fuel = fuel; ";

/** Prints steps as JavaScript. Nothing from a class file but numbers is put in the text. */
export class Printer {
  readonly links = new Links();

  constructor(
    private readonly exits: Exits,
    private readonly halves: Halves,
  ) {}

  /** An expression for its value. */
  read = (variable: Variable): string =>
    variable.constant ? this.literal(variable.constant.value) : (this.halves.read(variable) ?? `v${variable.id}`);

  /** All exits share one call, since an engine throws its own code away at each call that it has never seen made. */
  exit(exit: Exit, holdsFuel: boolean): string {
    const { index, variables } = this.exits.add(exit, holdsFuel);
    return `${variables.map((variable, at) => `e${at} = ${this.read(variable)}, `).join("")}way = ${index}; break out;`;
  }

  print(step: Step, at: Surroundings): string {
    const inHalves = this.halves.print(step);
    if (inHalves) return inHalves;
    const { operation, targets, output } = step;
    const inputs = step.inputs.map(this.read);
    const [a, b, c] = inputs;
    const assign = (code: string) => (output ? `v${output.id} = ${code};` : `${code};`);
    const settle = at.holdsFuel ? RETURN_FUEL : "";
    const spend = (cost: string | number) => (at.holdsFuel ? `fuel = fuel - ${cost} | 0` : `cpu.fuel -= ${cost}`);

    switch (operation) {
      case OP.call:
        return assign(`${this.callee(step, a)}(${inputs})`);
      case HOST_CALL:
      case HOST_NEW:
      case PURE_CALL: {
        const callee = step.callee as HostMethod;
        const call = new HostCall(callee, step.op.site?.dispatch !== "exact", inputs, this.links);
        const rest =
          operation === HOST_NEW ? assign(call.construction) : `${call.action} ${output ? assign(call.result) : ""}`;
        return `${spend(callee.cost)}; ${call.allocation} ${rest}`;
      }
      case OP.pause:
        return `if (cpu.unwinding) { ${at.jump(targets[0], false)} }`;
      case OP.charge:
        return `if ((${spend(a)}) < 0) { ${at.jump(targets[0], false)} }`;
      case OP.goto:
        return at.jump(targets[0], true);
      case OP.switch:
        return this.printSwitch(step, a, at);
      case OP.return:
        return `${settle}return ${a};`;
    }

    const { failsIf, failure, value, effect, test } = operation;
    const field = (holder: string) => `${holder}.${step.op.field?.property}`;
    if (test) return `if (${test(a, b, c, field)}) { ${at.jump(targets[0], false)} } ${at.jump(targets[1], true)}`;
    const action = value ?? effect;
    const done = action ? assign(action(a, b, c, field)) : "";
    if (!failsIf) return done;
    const failing = targets.length > 0 ? at.jump(targets[0], false) : `${settle}${failure?.(a, b, c, field)};`;
    return `if (${failsIf(a, b, c, field)}) { ${failing} } ${done}`;
  }

  private printSwitch({ op, targets }: Step, key: string, at: Surroundings): string {
    const labels = targets.map(() => "");
    for (const [value, index] of op.cases ?? []) labels[index] += `case ${value}: `;
    const cases = targets.slice(0, -1).map((target, index) => labels[index] + at.jump(target, false));
    return `switch (${key}) { ${cases.join(" ")} } ${at.jump(targets[targets.length - 1], true)}`;
  }

  private callee({ op: { site } }: Step, receiver: string): string {
    if (site?.selector !== undefined) {
      const method = `${receiver}.${site.selector}`;
      return site.method.owner.isInterface ? `(${method} ?? ${this.links.to(site)}.fail(${receiver}))` : method;
    }
    // A suite's code is read at each call, since it changes as the method is optimised.
    return site?.fixed ? this.links.to(site.fixed) : `${this.links.to(site?.method)}.code`;
  }

  private literal(value: Value): string {
    if (value === null || value === undefined) return `${value}`;
    if (typeof value === "number") return `(${Object.is(value, -0) ? "-0" : value})`;
    return this.links.to(value);
  }
}

/** The instruction of the outermost method that a step belongs to. */
export function outermostPc({ scope, op }: Pick<Step, "scope" | "op">): number {
  const { caller }: Scope = scope;
  return caller ? outermostPc({ scope: caller.scope, op: caller.call }) : op.pc;
}
