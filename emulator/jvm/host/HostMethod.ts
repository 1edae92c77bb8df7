import { requireApi } from "../../api/cldc/requireApi.ts";
import { BlockingCall } from "../../kernel/BlockingCall.ts";
import { dotted } from "../classfile/descriptors.ts";
import { AbstractMethodError } from "../errors.ts";
import { cpu } from "../runtime/cpu.ts";
import { generate } from "../runtime/generate.ts";
import { type Executable, Method, type Value } from "../runtime/JavaClass.ts";
import { JavaTask } from "../runtime/JavaTask.ts";
import { Unborn } from "../runtime/objects.ts";
import { same, toHost, toJava } from "./conversions.ts";
import type { HostClass } from "./HostClass.ts";
import { JAVA_SE } from "./HostTable.ts";

/** What a call into the platform costs unless its table says, in bytecodes. */
const USUAL_COST = 10;
/** What a call that takes or gives an object is taken to allocate, besides the arrays and images that it reports. */
const USUAL_BYTES = 64;

/** A method of the platform's, with the bridges by which bytecode calls it. */
export class HostMethod extends Method {
  declare readonly owner: HostClass;
  readonly mayBlock: boolean;
  readonly isVirtual: boolean;
  /** How TypeScript reaches a Java override of it, if it can. */
  readonly override: "callback" | "direct" | undefined;
  private bridges: { code?: Executable; virtual?: Executable } = {};

  constructor(
    owner: HostClass,
    name: string,
    descriptor: string,
    readonly isStatic: boolean,
    readonly declaration: string,
  ) {
    super(owner, name, descriptor);
    const { blocking, callbacks, overridable } = owner.table;
    this.override = callbacks?.includes(declaration)
      ? "callback"
      : overridable?.includes(declaration)
        ? "direct"
        : undefined;
    this.isVirtual = !isStatic && name !== "<init>";
    this.mayBlock = this.override === "callback" || Boolean(blocking?.includes(declaration));
  }

  /** Whether only Java SE has it, though phones have its class. */
  get isLater(): boolean {
    return this.owner.table.later?.includes(this.declaration) ?? false;
  }

  /** As in `String.isEmpty()`. */
  get title(): string {
    return `${this.owner.name.slice(this.owner.package.length)}.${this.declaration.replace(/^[^(]* /, "")}`;
  }

  /** Calls the function of its own class, never `self[name]`, or `super.keyPressed()` would call the override again. */
  get code(): Executable {
    this.bridges.code ??= this.name === "<init>" ? this.constructorBridge() : this.methodBridge(false);
    return this.bridges.code;
  }

  /** For an object that has no Java override. JavaScript finds the method, so our own subclasses need no table. */
  get virtual(): Executable {
    this.bridges.virtual ??= this.native ? this.code : this.methodBridge(true);
    return this.bridges.virtual;
  }

  private get native(): Executable | undefined {
    return this.owner.table.natives?.[this.declaration];
  }

  private constructorBridge(): Executable {
    const { native } = this;
    if (native) return this.bridge(native, (args) => `adopt(self, target(${["self.type.jsClass", ...args]}))`);
    return this.bridge(same, (args) => `adopt(self, new self.type.jsClass(${args}))`);
  }

  private methodBridge(isDynamic: boolean): Executable {
    const { native, isStatic, name } = this;
    if (native) return this.bridge(native, (args) => `target(${isStatic ? args : ["self", ...args]})`);
    const host: Value = this.owner.table.host;
    if (isStatic) return this.bridge(host[name].bind(host), (args) => `target(${args})`);
    // The name is from a table of ours, not from a class file.
    if (isDynamic) return this.bridge(same, (args) => `self.${name}(${args})`);
    const own: Executable = host?.prototype?.[name] ?? this.abstract();
    return this.bridge(own, (args) => `target.call(${["self", ...args]})`);
  }

  private abstract(): Executable {
    return () => {
      throw new AbstractMethodError(`${dotted(this.owner.name)}.${this.key}`);
    };
  }

  /** Each bridge is a function of its own, so that the engine can see through it to its one target. */
  private bridge(target: Executable, call: (args: string[]) => string): Executable {
    const { parameters, result } = this.signature;
    const names = parameters.map((_, index) => `a${index}`);
    const made = call(
      parameters.map((type, index) => (toHost(type) === same ? names[index] : `${names[index]} !== 0`)),
    );
    const use = result.startsWith("[")
      ? "return count"
      : result !== "V"
        ? "return convert"
        : this.mayBlock
          ? "follow"
          : "void";
    const body = `${this.isLater ? "report();" : ""} ${this.mayBlock ? "cpu.settle();" : ""} ${use}(${made});`;
    const mayAllocate = /^[L[]/.test(result) || parameters.some((type) => /^[L[]/.test(type));
    const source = `return (${this.isStatic ? names : ["self", ...names]}) => {
      cpu.fuel -= ${this.owner.table.cost ?? USUAL_COST}; ${mayAllocate ? `cpu.phone?.memory.take(${USUAL_BYTES});` : ""}
      ${body} };`;
    const report = requireApi.bind(null, JAVA_SE, this.title);
    const convert = toJava(result);
    return generate(source, {
      report,
      cpu,
      target,
      convert,
      count: (array: Value) => counted(convert(array)),
      follow,
      adopt,
    });
  }
}

function counted(array: Value): Value {
  cpu.phone?.memory.take(array?.byteLength ?? 0);
  return array;
}

/** Does in Java's way what a TypeScript caller would do with `yield*`. */
function follow(outcome: unknown): void {
  if (outcome instanceof JavaTask) outcome.frames[0].resume(undefined, undefined);
  else if (outcome instanceof BlockingCall) for (const wait of outcome) cpu.suspend(wait);
}

function adopt(unborn: Unborn, object: Value): void {
  if (!(unborn instanceof Unborn)) throw new TypeError("A constructor was called on an object that already exists");
  if (unborn.type.isFromSuite) copyEarlyFields(unborn, object);
  unborn.born = object;
}

function copyEarlyFields(unborn: Unborn, object: Value): void {
  for (const property in unborn) if (property[0] === "f") object[property] = Reflect.get(unborn, property);
}
