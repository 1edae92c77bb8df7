import type { ApiClass } from "../declarations/ApiClass.ts";
import type { Executable, Mark, Value } from "../declarations/Declaration.ts";
import type { DeclaredMethod } from "../declarations/parse.ts";
import { type JavaClass, Method, type Need } from "../runtime/JavaClass.ts";
import { type Bridge, makeBridge } from "./bridges.ts";
import type { Rerunnable } from "./HostFrame.ts";

/** What a call into the platform costs, in bytecodes, before its `@cost`. */
const USUAL_COST = 10;

/** A method of the platform's, with the bridges by which bytecode calls it. */
export class HostMethod extends Method implements Rerunnable {
  readonly isStatic: boolean;
  readonly isVirtual: boolean;
  readonly isSynchronized: boolean;
  readonly mayBlock: boolean;
  readonly waits: boolean;
  /** How TypeScript reaches a Java override of it, if it can. */
  readonly override: "callback" | "direct" | undefined;
  private readonly bridges: { own?: Bridge; dynamic?: Bridge } = {};

  /** `source` declares the member. It is `declared` itself, or else an interface whose method that class has. */
  constructor(
    owner: JavaClass,
    readonly declared: ApiClass,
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
    this.waits = (this.has("waits") || this.has("callsOwn")) && !isConstructor;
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

  get settlesClock(): boolean {
    return this.has("clock") || this.has("blocks") || this.has("callback");
  }

  /** Whether a call can wait for nothing but its monitor, on a receiver of this class if that is known. */
  isImmediateOn(receiver: JavaClass | undefined): boolean {
    return !this.settlesClock && !this.has("waits") && (!this.waits || receiver?.isFromSuite === false);
  }

  has(mark: Mark): boolean {
    return this.member.marks.has(mark) || this.source.heading.marks.has(mark);
  }

  rerun(isDynamic: boolean, args: readonly Value[]): Value {
    return this.bridge(isDynamic).run(...args);
  }

  private bridge(isDynamic: boolean): Bridge {
    const sort = isDynamic && !this.member.native ? "dynamic" : "own";
    this.bridges[sort] ??= makeBridge(this, sort === "dynamic");
    return this.bridges[sort];
  }
}
