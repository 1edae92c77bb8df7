import { BlockingCall } from "../../kernel/BlockingCall.ts";
import { journal } from "../../kernel/journal.ts";
import { dotted } from "../classfile/descriptors.ts";
import type { ApiClass } from "../declarations/ApiClass.ts";
import type { Executable, Mark, Value } from "../declarations/Declaration.ts";
import type { DeclaredMethod } from "../declarations/parse.ts";
import { AbstractMethodError } from "../lang/errors.ts";
import { fresh, JavaString } from "../lang/JavaString.ts";
import { Throwable } from "../lang/Throwable.ts";
import { cpu, taking } from "../runtime/cpu.ts";
import { generate, Links, parametersOf } from "../runtime/generate.ts";
import type { Method } from "../runtime/JavaClass.ts";
import { JavaTask } from "../runtime/JavaTask.ts";
import { born, Unborn } from "../runtime/objects.ts";
import { makeOwnThrowable } from "../runtime/stackTrace.ts";
import { STRING, STRINGS, toHost, toJava } from "./conversions.ts";
import { HostFrame, isHeldUp, type Rerunnable } from "./HostFrame.ts";
import { keep, keepsStrings, keptString } from "./keptStrings.ts";

// The JavaScript by which bytecode calls a method of the platform's. Names in it are from declarations of our own.

/** What a call that takes or gives an object is taken to allocate, besides the arrays and images that it reports. */
const USUAL_BYTES = 64;

// The commonest conversions are written out, since an engine puts only so many calls in line.

const textCode = (name: string) => `typeof ${name} === "string" || ${name} === null ? ${name} : ${name}.text`;

const RESULTS: Readonly<Record<string, string>> = {
  I: "t | 0",
  Z: "t ? 1 : 0",
  C: `typeof t === "string" ? t.charCodeAt(0) : t | 0`,
  D: "t",
  L: "t ?? null",
};

/** What a call depends on, of a `HostMethod`. */
interface Callee extends Method, Rerunnable {
  readonly declared: ApiClass;
  readonly member: DeclaredMethod;
  readonly cost: number;
  readonly waits: boolean;
  readonly settlesClock: boolean;
  has(mark: Mark): boolean;
}

export interface Bridge {
  /** What bytecode calls. */
  readonly enter: Executable;
  /** The same with nothing to pay, to run it again after a wait. */
  readonly run: Executable;
}

/** Each bridge is a function of its own, so that the engine can see through it to its one target. */
export function makeBridge(method: Callee, isDynamic: boolean): Bridge {
  const { isSynchronized, settlesClock, waits, mayBlock, cost } = method;
  const inputs = parametersOf(method);
  const links = new Links();
  const { allocation, action, result } = new HostCall(method, isDynamic, inputs, links);
  const body = `let t; ${action} return ${result};`;
  const frame = `new HostFrame(method, ${isDynamic}, [${inputs}])`;
  const source = `const enter = (${inputs}) => {
      cpu.fuel -= ${cost}; ${allocation}
      ${settlesClock ? "cpu.settle();" : ""}
      ${isSynchronized ? `if (cpu.contended.length !== 0 && isHeldUp(a0)) return ${frame}.awaitMonitor();` : ""}
      ${waits ? `const start = journal.open(); try { ${body} } catch (error) { ${frame}.suspend(error, start); } finally { journal.close(start); }` : body}
    };
    return { enter, run: ${mayBlock ? `(${inputs}) => { ${body} }` : "enter"} };`;
  return generate(source, { cpu, journal, HostFrame, isHeldUp, method, ...links.byName });
}

/** The pieces of one call, for a bridge or for optimised code. Unless the method is static, the receiver is the first input. */
export class HostCall {
  private readonly self: string;
  private readonly given: readonly string[];

  /** If it `isDynamic`, JavaScript finds the receiver's method. */
  constructor(
    private readonly method: Callee,
    private readonly isDynamic: boolean,
    inputs: readonly string[],
    private readonly links: Links,
  ) {
    [this.self] = inputs;
    this.given = method.isStatic ? inputs : inputs.slice(1);
  }

  /** A statement that counts its memory. */
  get allocation(): string {
    const { parameters, result } = this.method.signature;
    return [result, ...parameters].some((type) => /^[L[]/.test(type)) ? `${taking(USUAL_BYTES)};` : "";
  }

  /** Statements that leave TypeScript's result in `t`. */
  get action(): string {
    const { method, self, links } = this;
    const { parameters } = method.signature;
    const strings = method.isStatic ? [] : this.given.filter((_, at) => [STRING, STRINGS].includes(parameters[at]));
    const kept = strings.length > 0 && keepsStrings(method.declared) ? strings : [];
    return `t = ${this.call};${kept.map((name) => ` ${links.to(keep)}(${links.to(born)}(${self}), ${name});`).join("")}`;
  }

  /** For a constructor: an expression that makes an object of its very class, with no stand-in. */
  get construction(): string {
    const made = this.making(this.links.to(this.method.declared.host));
    return this.isOfString ? `${this.links.to(fresh)}(${made})` : made;
  }

  /** An expression for Java's result. */
  get result(): string {
    const { method, self, links } = this;
    const { result } = method.signature;
    const convert = (code: string) => `${links.to(toJava(result))}(${code})`;
    if (result === "V") return method.has("blocks") || method.has("callback") ? `${links.to(follow)}(t)` : "undefined";
    if (result === STRINGS) return convert(`t?.map(${links.to(fresh)})`);
    if (result.startsWith("[")) return `${links.to(counted)}(${convert("t")})`;
    if (result !== STRING || method.has("interned")) return RESULTS[result[0]] ?? convert("t");
    if (method.has("kept")) return `${links.to(keptString)}(t, ${self})`;
    const made = `new ${links.to(JavaString)}(t)`;
    if (!this.isOfString || method.isStatic) return `typeof t === "string" ? ${made} : t ?? null`;
    const text = `(${textCode(self)})`;
    return `t.length === ${text}.length && t === ${text} ? ${self} : ${made}`;
  }

  private get isOfString(): boolean {
    return this.method.owner.name === "java/lang/String";
  }

  private get args(): string[] {
    return this.method.signature.parameters.map((type, index) => {
      const name = this.given[index];
      if (type === STRINGS) return `${this.links.to(toHost(STRINGS))}(${name})`;
      return type === STRING ? textCode(name) : type === "Z" ? `${name} !== 0` : name;
    });
  }

  private making(jsClass: string, make = this.method.member.native): string {
    return make ? `${this.links.to(make)}(${[jsClass, ...this.args]})` : `new ${jsClass}(${this.args})`;
  }

  private get call(): string {
    const { method, self, args, links } = this;
    const { name, isStatic } = method;
    const { native } = method.member;
    const { host } = method.declared;
    if (name === "<init>") {
      const isThrowable = host === Throwable || host.prototype instanceof Throwable;
      const ofSubclass = this.making(`${self}.type.jsClass`, native ?? (isThrowable ? makeOwnThrowable : undefined));
      // An engine makes an object quickly only if the code names its class.
      const made = `${self}.type === ${links.to(method.owner)} ? ${this.making(links.to(host))} : ${ofSubclass}`;
      return `${links.to(adopt)}(${self}, ${made})`;
    }
    if (native) return `${links.to(native)}(${isStatic ? args : [this.isOfString ? textCode(self) : self, ...args]})`;
    if (isStatic) return `${links.to(method.has("pure") ? host[name] : host[name].bind(host))}(${args})`;
    if (this.isDynamic) return `${self}.${name}(${args})`;
    const fail = () => {
      throw new AbstractMethodError(`${dotted(method.owner.name)}.${method.key}`);
    };
    return `${links.to(host?.prototype?.[name] ?? fail)}.call(${[self, ...args]})`;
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
