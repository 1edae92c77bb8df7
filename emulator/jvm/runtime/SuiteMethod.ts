import type { Failure } from "../../kernel/Activity.ts";
import type { Source } from "../../kernel/Source.ts";
import { ACCESS, type Code, type MethodInfo, unlessMalformed } from "../classfile/ClassFile.ts";
import { sourceAt } from "../classfile/debugTables.ts";
import { dotted } from "../classfile/descriptors.ts";
import type { Executable, Value } from "../declarations/Declaration.ts";
import type { Program } from "../form/Program.ts";
import { translate } from "../form/translate.ts";
import { Activation } from "../interpreter/Activation.ts";
import { AbstractMethodError, StackOverflowError, UnsatisfiedLinkError, VerifyError } from "../lang/errors.ts";
import { Throwable } from "../lang/Throwable.ts";
import { cpu, type Frame } from "./cpu.ts";
import { asThrowable, hasStackRoom, unlessThrown } from "./exceptions.ts";
import { Method, selectorOf } from "./JavaClass.ts";
import type { LoadedClass, LoadedMethod } from "./loaded.ts";
import { born, isInstance } from "./objects.ts";
import { notePassing } from "./stackTrace.ts";
import { guardMonitors, synchronize } from "./synchronize.ts";
import { entryOf, run } from "./Tiers.ts";

/** A method from a JAR. It is linked when it is first called, and interpreted until it is worth optimising. */
export class SuiteMethod extends Method implements LoadedMethod {
  declare readonly owner: LoadedClass;
  readonly isStatic: boolean;
  readonly isVirtual: boolean;
  readonly isSynchronized: boolean;
  readonly mayBlock = true;
  code: Executable;
  body: Executable;
  private linked: Program | undefined;
  private readonly selectors: string[] = [];
  private read: Code | undefined;

  constructor(
    owner: LoadedClass,
    private readonly info: MethodInfo,
  ) {
    super(owner, info.name, info.descriptor);
    this.isStatic = (info.access & ACCESS.static) !== 0 || info.name === "<clinit>";
    this.isVirtual = !(this.isStatic || info.access & ACCESS.private || info.name === "<init>");
    this.isSynchronized = (info.access & ACCESS.synchronized) !== 0;
    this.code = (...args) => this.link().method.code(...args);
    this.body = (...args) => this.link().method.body(...args);
  }

  /** A method with no modifier is overridden only from within its package. */
  get selector(): string {
    const isOpen = this.info.access & (ACCESS.public | ACCESS.protected);
    return isOpen ? selectorOf(this.key) : selectorOf(`${this.owner.package} ${this.key}`);
  }

  get bytecode(): Code {
    this.read ??= this.info.readCode();
    if (this.read) return this.read;
    const name = `${dotted(this.owner.name)}.${this.key}`;
    throw this.info.access & ACCESS.native ? new UnsatisfiedLinkError(name) : new AbstractMethodError(name);
  }

  get program(): Program {
    return this.link();
  }

  get hasRun(): boolean {
    return this.linked !== undefined;
  }

  /** Puts it on its class's prototype, in the place of whatever it overrides. */
  install(): void {
    if (!this.isVirtual) return;
    for (const type of this.owner.supertypes) {
      const selector = type.ownMethod(this.key)?.selector;
      if (selector === undefined || this.selectors.includes(selector)) continue;
      if (selector === selectorOf(this.key) || type.package === this.owner.package) this.selectors.push(selector);
    }
    this.publish();
  }

  handlerFor(pc: number, error: unknown): number | undefined {
    if (!(error instanceof Throwable)) return undefined;
    return this.bytecode.handlers.find(({ start, end, className }) => {
      if (pc < start || pc >= end) return false;
      const type = className === null ? null : this.owner.vm.tryToLoad(className);
      return type === null || (type !== undefined && isInstance(error, type));
    })?.target;
  }

  save(pc: number, resumePc: number, takesResult: boolean, locals: Value[], stack: Value[]): void {
    cpu.unwound.push(new MethodFrame(this, pc, resumePc, takesResult, locals, stack));
  }

  get start(): Source | undefined {
    return this.info.access & (ACCESS.abstract | ACCESS.native) ? undefined : unlessMalformed(() => this.sourceAt(0));
  }

  sourceAt(pc: number): Source {
    return sourceAt(this.owner.file, this.name, this.bytecode, pc);
  }

  describePlace(pc?: number): string {
    if (pc === undefined) return `${dotted(this.owner.name)}.${this.name}(Unknown Source)`;
    const { line } = this.sourceAt(pc);
    return `${dotted(this.owner.name)}.${this.name}(${line ? `${this.owner.file.sourceFile}:${line}` : `bytecode ${pc}`})`;
  }

  private link(): Program {
    if (!this.linked) {
      if (!hasStackRoom()) throw new StackOverflowError();
      this.linked = translate(this);
      if (this.isSynchronized) this.code = synchronize(this, this.linked.isAtomic);
      this.use(entryOf(this.linked, (code) => this.use(code)));
    }
    return this.linked;
  }

  private use(body: Executable): void {
    this.body = this.linked?.entersMonitors ? guardMonitors(this, body) : body;
    if (!this.isSynchronized) this.code = this.body;
    this.publish();
  }

  private publish(): void {
    for (const selector of this.selectors) this.owner.jsClass.prototype[selector] = this.code;
  }
}

/** A method that is under way: its place in the bytecode, its local variables and its operand stack. */
export class MethodFrame implements Frame {
  constructor(
    readonly method: SuiteMethod,
    /** The instruction that it stopped in. */
    readonly pc: number,
    readonly resumePc: number,
    /** Whether that instruction is a call whose result goes on the stack. */
    readonly takesResult: boolean,
    readonly locals: Value[],
    readonly stack: Value[],
  ) {}

  get source(): Source {
    return this.method.sourceAt(this.pc);
  }

  get place(): string {
    return this.method.describePlace(this.pc);
  }

  resume(result: Value, thrown: Failure | undefined): Value {
    const { method, pc } = this;
    const { program } = method;
    const activation = new Activation(program);
    const { registers } = activation;
    for (let slot = Math.min(this.locals.length, program.localCount); slot-- > 0; )
      registers[slot] = born(this.locals[slot]);
    if (thrown) {
      const error = asThrowable(thrown.error) ?? thrown.error;
      notePassing(error, method, pc);
      if (activation.catch(pc, error)) return unlessThrown(run(activation));
      throw error;
    }
    const point = program.resumePoints.get(this.resumePc);
    if (!point) throw new VerifyError(`${method.describePlace(pc)}: it cannot be resumed at ${this.resumePc}`);
    point.stack.forEach((register, depth) => {
      registers[register] = depth < this.stack.length ? born(this.stack[depth]) : result;
    });
    return unlessThrown(run(activation.enter(point.block, point.index)));
  }
}
