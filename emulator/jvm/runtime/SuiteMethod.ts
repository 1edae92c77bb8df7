import type { Failure } from "../../kernel/Activity.ts";
import { ACCESS, type Code, lineAt, type MethodInfo } from "../classfile/ClassFile.ts";
import { dotted } from "../classfile/descriptors.ts";
import { compileEntry, compileResumable } from "../compiler/compile.ts";
import type { Executable, Value } from "../declarations/Declaration.ts";
import { AbstractMethodError, StackOverflowError, UnsatisfiedLinkError } from "../lang/errors.ts";
import { JavaError } from "../lang/exceptions.ts";
import { Throwable } from "../lang/Throwable.ts";
import { cpu, type Frame } from "./cpu.ts";
import { asThrowable, hasStackRoom } from "./exceptions.ts";
import { Method, selectorOf } from "./JavaClass.ts";
import type { LoadedClass, LoadedMethod } from "./loaded.ts";
import { born, isInstance } from "./objects.ts";
import { notePassing } from "./stackTrace.ts";
import { synchronize } from "./synchronize.ts";

/** A method from a JAR. It is compiled when it is first called, and once more if it ever has to be resumed. */
export class SuiteMethod extends Method implements LoadedMethod {
  declare readonly owner: LoadedClass;
  readonly isStatic: boolean;
  readonly isVirtual: boolean;
  readonly mayBlock = true;
  code: Executable;
  isCold = true;
  private unlocked: Executable | undefined;
  private resumable: Executable | undefined;
  private readonly resumePoints = new Set<number>();
  private selectors: string[] = [];
  private read: Code | undefined;

  constructor(
    owner: LoadedClass,
    private readonly info: MethodInfo,
  ) {
    super(owner, info.name, info.descriptor);
    this.isStatic = (info.access & ACCESS.static) !== 0 || info.name === "<clinit>";
    this.isVirtual = !(this.isStatic || info.access & ACCESS.private || info.name === "<init>");
    this.code = (...args) => {
      this.compile();
      return this.code(...args);
    };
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

  get isCompiled(): boolean {
    return this.unlocked !== undefined || this.resumable !== undefined;
  }

  get body(): Executable {
    return this.unlocked ?? this.compile();
  }

  /** Puts it on its class's prototype, in the place of whatever it overrides. */
  install(): void {
    if (!this.isVirtual) return;
    const overridden = [...this.owner.supertypes].flatMap((type) => {
      const method = type.ownMethod(this.key);
      const isInReach = type.package === this.owner.package || method?.selector === selectorOf(this.key);
      return method && isInReach ? [method.selector] : [];
    });
    this.selectors = [...new Set(overridden)];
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

  resumeAt(pc: number, locals: Value[], stack: Value[]): Value {
    if (!this.resumable || !this.resumePoints.has(pc)) this.resumable = compileResumable(this, this.resumePoints, pc);
    return this.resumable(pc, locals, stack);
  }

  save(pc: number, resumePc: number, takesResult: boolean, locals: Value[], stack: Value[]): void {
    cpu.unwound.push(new MethodFrame(this, pc, resumePc, takesResult, locals, stack));
  }

  describePlace(pc: number): string {
    const { name, file } = this.owner;
    const line = lineAt(this.bytecode, pc);
    return `${dotted(name)}.${this.name}(${file.sourceFile && line ? `${file.sourceFile}:${line}` : `bytecode ${pc}`})`;
  }

  /** Compiles it ahead of a call, if it can be. If not, the call will say why. */
  warm(): void {
    try {
      this.compile();
    } catch (error) {
      if (!(error instanceof JavaError)) throw error;
    }
  }

  private compile(): Executable {
    this.isCold = false;
    if (!this.unlocked) {
      if (!hasStackRoom()) throw new StackOverflowError();
      const entry = compileEntry(this);
      this.unlocked = entry.run;
      this.code = this.info.access & ACCESS.synchronized ? synchronize(this, entry) : entry.run;
      this.publish();
    }
    return this.unlocked;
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

  get place(): string {
    return this.method.describePlace(this.pc);
  }

  resume(result: Value, thrown: Failure | undefined): Value {
    const { method, pc } = this;
    const locals = this.locals.map(born);
    if (!thrown) {
      const stack = this.stack.map(born);
      if (this.takesResult) stack.push(result);
      return method.resumeAt(this.resumePc, locals, stack);
    }
    const error = asThrowable(thrown.error) ?? thrown.error;
    const handler = method.handlerFor(pc, error);
    notePassing(error, method, pc);
    if (handler === undefined) throw error;
    return method.resumeAt(handler, locals, [error]);
  }
}
