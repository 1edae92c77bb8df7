import { type Exit, type Expression, endOf, type Statement } from "../model/code.ts";
import { OBJECT } from "../model/platform.ts";
import type { ClassType } from "../model/types.ts";
import type { OfKind } from "../syntax/ast.ts";
import { Label } from "./Assembler.ts";
import { canBe, type ExpressionWriter } from "./ExpressionWriter.ts";
import type { Instructions } from "./Instructions.ts";
import { OP, variantOf } from "./opcodes.ts";

type Of<Kind> = OfKind<Statement, Kind>;

/** A stretch of code that a handler covers. */
type Stretch = { readonly start: number; end: number };

/** A statement that the code being written is inside. */
interface Enclosure {
  readonly exit?: Exit;
  readonly labels?: Readonly<Record<"break" | "continue", Label>>;
  /** Of a `try` or a `synchronized`. A way out interrupts them, since what it runs is no longer inside. */
  readonly stretches?: Stretch[];
  /** Writes what must run on any way out. Phones have no `jsr`, so each way gets a copy. */
  readonly cleanUp?: () => void;
}

export class StatementWriter {
  private enclosures: Enclosure[] = [];

  constructor(
    private readonly code: Instructions,
    private readonly expressions: ExpressionWriter,
  ) {}

  write(statement: Statement): void {
    const { code, expressions } = this;
    // A later case of a switch may use a variable whose declaration is never reached.
    if (statement.kind === "variable") code.slots.declare(statement.local);
    if (!code.isAlive) return;
    code.from(statement.at);
    switch (statement.kind) {
      case "block":
        code.slots.inBlock(() => this.writeAll(statement.body));
        break;
      case "variable":
        if (!statement.value) break;
        expressions.value(statement.value);
        code.slots.assign(statement.local);
        break;
      case "class":
        break;
      case "expression":
        expressions.effect(statement.value);
        break;
      case "throw":
        expressions.value(statement.value);
        code.lastOp(OP.athrow);
        break;
      case "if":
        this.writeIf(statement);
        break;
      case "loop":
        this.breakable(statement.exit, (labels) => this.writeLoop(statement, labels.continue, labels.break));
        break;
      case "labelled":
        this.breakable(statement.exit, () => this.write(statement.body));
        break;
      case "switch":
        this.breakable(statement.exit, (labels) => code.slots.inBlock(() => this.writeSwitch(statement, labels.break)));
        break;
      case "break":
      case "continue": {
        const depth = this.enclosures.findLastIndex(({ exit }) => exit === statement.exit);
        const label = this.enclosures[depth].labels?.[statement.kind] as Label;
        this.leave(depth + 1, statement, () => code.jump(OP.goto, label));
        break;
      }
      case "return":
        code.slots.inBlock(() => this.writeReturn(statement));
        break;
      case "synchronized":
        code.slots.inBlock(() => this.writeSynchronized(statement));
        break;
      case "try":
        this.writeTry(statement);
        break;
    }
  }

  writeAll(statements: readonly Statement[]): void {
    for (const statement of statements) this.write(statement);
  }

  private inside(enclosure: Enclosure, write: () => void): void {
    this.enclosures.push(enclosure);
    this.resume(enclosure);
    write();
    this.interrupt(enclosure);
    this.enclosures.pop();
  }

  private resume({ stretches }: Enclosure): void {
    stretches?.push({ start: this.code.pc, end: this.code.pc });
  }

  private interrupt({ stretches }: Enclosure): void {
    if (stretches) stretches[stretches.length - 1].end = this.code.pc;
  }

  private breakable(exit: Exit, write: (labels: NonNullable<Enclosure["labels"]>) => void): void {
    const labels = { break: new Label(), continue: new Label() };
    this.inside({ exit, labels }, () => write(labels));
    this.code.place(labels.break);
  }

  /** Cleans up after all but the outermost `depth` enclosures, and then goes. */
  private leave(depth: number, { at }: Statement, go: () => void): void {
    const all = this.enclosures;
    for (let index = all.length - 1; index >= depth; index--) {
      this.enclosures = all.slice(0, index);
      this.interrupt(all[index]);
      all[index].cleanUp?.();
    }
    this.code.from(at);
    go();
    this.enclosures = all;
    for (const enclosure of all.slice(depth)) this.resume(enclosure);
  }

  private writeIf({ test, whenTrue, whenFalse }: Of<"if">): void {
    const { code, expressions } = this;
    if (whenFalse || !canBe(true, test)) {
      expressions.either(test, (outcome) => (outcome ? this.write(whenTrue) : whenFalse && this.write(whenFalse)));
      return;
    }
    const end = new Label();
    expressions.branch(test, false, end);
    this.write(whenTrue);
    code.place(end);
  }

  /** The test goes at the bottom, where it takes one jump for each time round. */
  private writeLoop({ test, update, body, testsFirst }: Of<"loop">, next: Label, end: Label): void {
    const { code } = this;
    const [top, bottom] = [new Label(), new Label()];
    const writeTest = (outcome: boolean, target: Label) => {
      code.from(test.at);
      this.expressions.branch(test, outcome, target);
    };
    if (testsFirst && !canBe(true, test)) {
      writeTest(false, end);
      return;
    }
    if (testsFirst && test.kind !== "constant") code.jump(OP.goto, bottom);
    top.isUsed = true;
    code.place(top);
    this.write(body);
    code.place(next);
    this.writeAll(update);
    code.place(bottom);
    writeTest(true, top);
  }

  private writeSwitch({ selector, cases }: Of<"switch">, end: Label): void {
    const labels = cases.map(() => new Label());
    const byValue = new Map(
      cases.flatMap(({ value }, index) => (value === undefined ? [] : [[value, labels[index]] as const])),
    );
    this.expressions.value(selector);
    this.code.switch(byValue, labels[cases.findIndex(({ value }) => value === undefined)] ?? end);
    for (const [index, { body }] of cases.entries()) {
      this.code.place(labels[index]);
      this.writeAll(body);
    }
  }

  private writeReturn(statement: Of<"return">): void {
    const { code } = this;
    const { value } = statement;
    if (value) this.expressions.value(value);
    const kept = value && this.enclosures.some(({ cleanUp }) => cleanUp) ? this.keep(value) : undefined;
    this.leave(0, statement, () => {
      kept?.();
      code.lastOp(value ? OP.ireturn + variantOf(value.type) : OP.return);
    });
  }

  /** Moves the top of the stack to a slot, and returns what loads it again. */
  private keep({ type }: Pick<Expression, "type">): () => void {
    const { slots } = this.code;
    const slot = slots.reserve(type);
    slots.store(slot, type);
    return () => slots.load(slot, type);
  }

  private writeSynchronized({ lock, body }: Of<"synchronized">): void {
    const { code } = this;
    this.expressions.value(lock);
    code.duplicate(lock.type);
    const loadLock = this.keep(lock);
    code.op(OP.monitorenter);
    const release = () => {
      code.from(endOf(body));
      loadLock();
      code.op(OP.monitorexit);
    };
    const [stretches, end]: [Stretch[], Label] = [[], new Label()];
    this.inside({ stretches, cleanUp: release }, () => this.write(body));
    release();
    if (stretches.some(isFilled)) code.jump(OP.goto, end);
    if (this.beginHandler(stretches)) {
      release();
      code.lastOp(OP.athrow);
    }
    code.place(end);
  }

  private writeTry({ body, catches, finalizer }: Of<"try">): void {
    const { code } = this;
    const cleanUp = finalizer && (() => this.write(finalizer));
    const [inBody, inAll, end]: [Stretch[], Stretch[], Label] = [[], [], new Label()];
    this.inside({ stretches: inAll, cleanUp }, () => {
      this.inside({ stretches: inBody }, () => this.write(body));
      for (const { type, local, at, body: handler } of inBody.some(isFilled) ? catches : []) {
        code.jump(OP.goto, end);
        this.beginHandler(inBody, type);
        code.slots.inBlock(() => {
          code.from(at);
          code.slots.declare(local);
          code.slots.assign(local);
          this.write(handler);
        });
      }
    });
    if (finalizer && inAll.some(isFilled)) {
      code.jump(OP.goto, end);
      this.beginHandler(inAll);
      code.slots.inBlock(() => {
        code.from(finalizer.at);
        const loadException = this.keep({ type: OBJECT });
        this.write(finalizer);
        code.from(endOf(finalizer));
        loadException();
        code.lastOp(OP.athrow);
      });
    }
    code.place(end);
    cleanUp?.();
  }

  /** Returns whether there is any code for it to cover. With no `type`, it catches everything. */
  private beginHandler(stretches: readonly Stretch[], type?: ClassType): boolean {
    const { code } = this;
    const filled = stretches.filter(isFilled);
    for (const { start, end } of filled)
      code.handlers.push({ start, end, target: code.pc, className: type?.name ?? null });
    code.isAlive ||= filled.length > 0;
    return filled.length > 0;
  }
}

const isFilled = ({ start, end }: Stretch) => end > start;
