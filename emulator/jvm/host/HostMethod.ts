import { BlockingCall } from "../../kernel/BlockingCall.ts";
import { journal } from "../../kernel/journal.ts";
import { dotted } from "../classfile/descriptors.ts";
import type { ApiClass } from "../declarations/ApiClass.ts";
import type { Executable, Mark, Value } from "../declarations/Declaration.ts";
import type { DeclaredMethod } from "../declarations/parse.ts";
import { AbstractMethodError } from "../lang/errors.ts";
import { fresh, JavaString } from "../lang/JavaString.ts";
import { Throwable } from "../lang/Throwable.ts";
import { cpu } from "../runtime/cpu.ts";
import { generate } from "../runtime/generate.ts";
import { type JavaClass, Method, type Need } from "../runtime/JavaClass.ts";
import { JavaTask } from "../runtime/JavaTask.ts";
import { born, Unborn } from "../runtime/objects.ts";
import { makeThrowable } from "../runtime/stackTrace.ts";
import { STRING, STRINGS, toHost, toJava } from "./conversions.ts";
import { HostFrame, isHeldUp, type Rerunnable } from "./HostFrame.ts";
import { keep, keepsStrings, keptString } from "./keptStrings.ts";

/** What a call into the platform costs, in bytecodes, before its `@cost`. */
const USUAL_COST = 10;
/** What a call that takes or gives an object is taken to allocate, besides the arrays and images that it reports. */
const USUAL_BYTES = 64;

// The commonest conversions are written out, since an engine puts only so many calls in line.

const textCode = (name: string) => `typeof ${name} === "string" || ${name} === null ? ${name} : ${name}.text`;

const ARGUMENTS: Readonly<Record<string, (name: string) => string>> = {
  Z: (name) => `${name} !== 0`,
  [STRING]: textCode,
  [STRINGS]: (name) => `textsOf(${name})`,
};

const RESULTS: Readonly<Record<string, string>> = { I: "result | 0", Z: "result ? 1 : 0", L: "result ?? null" };

interface Bridge {
  /** What bytecode calls. */
  readonly enter: Executable;
  /** The same with nothing to pay, to run it again after a wait. */
  readonly run: Executable;
}

/** A method of the platform's, with the bridges by which bytecode calls it. */
export class HostMethod extends Method implements Rerunnable {
  readonly isStatic: boolean;
  readonly isVirtual: boolean;
  readonly isSynchronized: boolean;
  readonly mayBlock: boolean;
  /** How TypeScript reaches a Java override of it, if it can. */
  readonly override: "callback" | "direct" | undefined;
  private readonly waits: boolean;
  private readonly bridges: { own?: Bridge; dynamic?: Bridge } = {};

  /** `source` declares the member. It is `declared` itself, or else an interface whose method that class has. */
  constructor(
    owner: JavaClass,
    private readonly declared: ApiClass,
    readonly member: DeclaredMethod,
    readonly source: ApiClass,
    readonly need: Need | undefined,
  ) {
    const parameters = member.parameters.map((type) => source.descriptorOf(type)).join("");
    const isConstructor = member.name === "new";
    super(owner, isConstructor ? "<init>" : member.name, `(${parameters})${source.descriptorOf(member.type)}`);
    this.isStatic = member.modifiers.has("static");
    this.isVirtual = !this.isStatic && !isConstructor;
    this.isSynchronized = member.modifiers.has("synchronized");
    this.override = this.has("callback") ? "callback" : this.has("overridable") ? "direct" : undefined;
    this.waits = this.has("waits") && !isConstructor;
    this.mayBlock = this.has("callback") || this.has("blocks") || this.waits || this.isSynchronized;
  }

  /** Calls the function of its own class, never `self[name]`, or `super.keyPressed()` would call the override again. */
  get code(): Executable {
    return this.bridge(false).enter;
  }

  /** For an object that has no Java override. JavaScript finds the method, so our own subclasses need no declaration. */
  get virtual(): Executable {
    return this.bridge(true).enter;
  }

  /** In bytecodes. */
  get cost(): number {
    return [this.member, this.source.heading].reduce(
      (sum, { marks }) => sum + Number(marks.get("cost") ?? 0),
      USUAL_COST,
    );
  }

  /** The bare function, if it is `@pure`. */
  get pure(): Executable | undefined {
    return this.has("pure") ? (this.member.native ?? this.declared.host[this.name]) : undefined;
  }

  rerun(isDynamic: boolean, args: readonly Value[]): Value {
    return this.bridge(isDynamic).run(...args);
  }

  private has(mark: Mark): boolean {
    return this.member.marks.has(mark) || this.source.heading.marks.has(mark);
  }

  private bridge(isDynamic: boolean): Bridge {
    const sort = isDynamic && !this.member.native ? "dynamic" : "own";
    this.bridges[sort] ??= this.makeBridge(sort === "dynamic");
    return this.bridges[sort];
  }

  /** Each bridge is a function of its own, so that the engine can see through it to its one target. */
  private makeBridge(isDynamic: boolean): Bridge {
    const { parameters, result } = this.signature;
    const names = parameters.map((_, index) => `a${index}`);
    const all = this.isStatic ? names : ["self", ...names];
    const args = names.map((name, index) => ARGUMENTS[parameters[index]]?.(name) ?? name);
    const [target, call] = this.route(isDynamic, args);
    const strings = this.isStatic ? [] : names.filter((_, index) => [STRING, STRINGS].includes(parameters[index]));
    const given = strings.length > 0 && keepsStrings(this.declared) ? strings : [];
    const body = `const result = ${call}; ${given.map((name) => `keep(born(self), ${name});`).join(" ")}
      return ${this.resultCode()};`;

    const mayAllocate = [result, ...parameters].some((type) => /^[L[]/.test(type));
    const settles = this.has("clock") || this.has("blocks") || this.has("callback");
    const frame = `new HostFrame(method, ${isDynamic}, [${all}])`;
    const source = `const enter = (${all}) => {
        cpu.fuel -= ${this.cost};
        ${mayAllocate ? `cpu.memory.take(${USUAL_BYTES});` : ""}
        ${settles ? "cpu.settle();" : ""}
        ${this.isSynchronized ? `if (cpu.contended.length !== 0 && isHeldUp(self)) return ${frame}.awaitMonitor();` : ""}
        ${this.waits ? `const start = journal.open(); try { ${body} } catch (error) { ${frame}.suspend(error, start); } finally { journal.close(start); }` : body}
      };
      return { enter, run: ${this.mayBlock ? `(${all}) => { ${body} }` : "enter"} };`;
    return generate(source, {
      ...{ cpu, journal, HostFrame, isHeldUp, adopt, born, target, keep },
      ...{ JavaString, keptString, fresh, follow, counted, textsOf: toHost(STRINGS) },
      method: this,
      convert: toJava(result),
    });
  }

  /** The function to call, and the expression that calls it as `target`. Names are from declarations of our own. */
  private route(isDynamic: boolean, args: readonly string[]): [Executable | undefined, string] {
    const { name, isStatic } = this;
    const { native } = this.member;
    const { host } = this.declared;
    if (name === "<init>") {
      const construct =
        native ?? (host.prototype instanceof Throwable || host === Throwable ? makeThrowable : undefined);
      const made = construct ? `target(${["self.type.jsClass", ...args]})` : `new self.type.jsClass(${args})`;
      return [construct, `adopt(self, ${made})`];
    }
    if (native) return [native, `target(${isStatic ? args : [this.isOfString ? textCode("self") : "self", ...args]})`];
    if (isStatic) return [host[name].bind(host), `target(${args})`];
    if (isDynamic) return [undefined, `self.${name}(${args})`];
    const fail = () => {
      throw new AbstractMethodError(`${dotted(this.owner.name)}.${this.key}`);
    };
    return [host?.prototype?.[name] ?? fail, `target.call(${["self", ...args]})`];
  }

  private get isOfString(): boolean {
    return this.owner.name === "java/lang/String";
  }

  private resultCode(): string {
    const { result } = this.signature;
    if (result === "V") return this.has("blocks") || this.has("callback") ? "follow(result)" : "undefined";
    if (result === STRINGS) return "convert(result?.map(fresh))";
    if (result.startsWith("[")) return "counted(convert(result))";
    if (result !== STRING || this.has("interned")) return RESULTS[result[0]] ?? "convert(result)";
    if (this.has("kept")) return "keptString(result, self)";
    if (!this.isOfString || this.isStatic)
      return `typeof result === "string" ? new JavaString(result) : result ?? null`;
    return `result === (${textCode("self")}) ? self : new JavaString(result)`;
  }
}

function counted(array: Value): Value {
  cpu.memory.take(array?.byteLength ?? 0);
  return array;
}

/** Does in Java's way what a TypeScript caller would do with `yield*`. */
function follow(outcome: unknown): void {
  if (outcome instanceof JavaTask) outcome.frames[0].resume(undefined, undefined);
  else if (outcome instanceof BlockingCall) for (const wait of outcome) cpu.suspend(wait);
}

function adopt(unborn: Unborn, made: Value): void {
  if (!(unborn instanceof Unborn)) throw new TypeError("A constructor was called on an object that already exists");
  if (unborn.type.isFromSuite) copyEarlyFields(unborn, made);
  unborn.born = fresh(made);
}

function copyEarlyFields(unborn: Unborn, object: Value): void {
  for (const property in unborn) if (property[0] === "f") object[property] = Reflect.get(unborn, property);
}
