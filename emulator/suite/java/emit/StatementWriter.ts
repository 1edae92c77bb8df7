import { type Catch, type Exit, endOf, type Statement } from "../model/code.ts";
import { OBJECT } from "../model/platform.ts";
import { type ClassType, type Type, VOID } from "../model/types.ts";
import type { OfKind } from "../syntax/ast.ts";
import { Label } from "./Assembler.ts";
import { canBe, type ExpressionWriter } from "./ExpressionWriter.ts";
import type { Instructions } from "./Instructions.ts";
import { OP, variantOf } from "./opcodes.ts";

type Of<Kind> = OfKind<Statement, Kind>;

/** A stretch of code that a handler covers. */
type Stretch = { readonly start: number; readonly end: number };

type Labels = Readonly<Record<"break" | "continue", Label>>;

/** Where a jump is bound: a label of one of the enclosures, or out of the method. */
type Destination = Label | "return";

/** A statement that the code being written is inside. */
type Enclosure =
  | { readonly exit: Exit; readonly labels: Labels }
  /** Something must run on each way out of it. Phones have no `jsr`, so each destination gets a copy of that. */
  | { readonly detours: Map<Destination, Label>; readonly resultSlot: number };

export class StatementWriter {
  private readonly enclosures: Enclosure[] = [];

  constructor(
    private readonly code: Instructions,
    private readonly expressions: ExpressionWriter,
    private readonly result: Type,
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
      case "continue":
        for (const one of this.enclosures)
          if ("exit" in one && one.exit === statement.exit) this.leave(one.labels[statement.kind]);
        break;
      case "return":
        if (statement.value) expressions.value(statement.value);
        this.leave("return");
        break;
      case "synchronized":
        code.slots.inBlock(() => this.writeSynchronized(statement));
        break;
      case "try":
        code.slots.inBlock(() => this.writeTry(statement));
        break;
    }
  }

  writeAll(statements: readonly Statement[]): void {
    for (const statement of statements) this.write(statement);
  }

  private breakable(exit: Exit, write: (labels: Labels) => void): void {
    const labels = { break: new Label(), continue: new Label() };
    this.enclosures.push({ exit, labels });
    write(labels);
    this.enclosures.pop();
    this.code.place(labels.break);
  }

  /** Goes to a destination, or to the first clean-up on the way there. What is to be returned is on the stack. */
  private leave(destination: Destination): void {
    const { code, result } = this;
    const stop = this.enclosures.findLast(
      (one) => "detours" in one || Object.values<Destination>(one.labels).includes(destination),
    );
    if (stop && "detours" in stop) {
      if (destination === "return" && result !== VOID) code.slots.store(stop.resultSlot, result);
      const detour = stop.detours.get(destination) ?? new Label();
      stop.detours.set(destination, detour);
      code.jump(OP.goto, detour);
    } else if (destination !== "return") code.jump(OP.goto, destination);
    else code.lastOp(result === VOID ? OP.return : OP.ireturn + variantOf(result));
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

  /** Moves an object from the stack to a slot, and returns what loads it again. */
  private keep(): () => void {
    const { slots } = this.code;
    const slot = slots.reserve(OBJECT);
    slots.store(slot, OBJECT);
    return () => slots.load(slot, OBJECT);
  }

  private writeSynchronized({ lock, body }: Of<"synchronized">): void {
    const { code } = this;
    this.expressions.value(lock);
    code.duplicate(OBJECT);
    const loadLock = this.keep();
    code.op(OP.monitorenter);
    const release = () => {
      code.from(endOf(body));
      loadLock();
      code.op(OP.monitorexit);
    };
    this.withCleanUp(() => this.write(body), release);
  }

  private writeTry({ body, catches, finalizer }: Of<"try">): void {
    const attempt = () => this.writeCatching(body, catches);
    if (finalizer) this.withCleanUp(attempt, () => this.write(finalizer));
    else attempt();
  }

  private writeCatching(body: Statement, catches: readonly Catch[]): void {
    const { code } = this;
    const [stretch, end] = [this.measure(() => this.write(body)), new Label()];
    for (const { type, local, at, body: handler } of stretch ? catches : []) {
      code.jump(OP.goto, end);
      this.beginHandler(stretch as Stretch, type);
      code.slots.inBlock(() => {
        code.from(at);
        code.slots.declare(local);
        code.slots.assign(local);
        this.write(handler);
      });
    }
    code.place(end);
  }

  /** Writes `cleanUp` for each way out of the body: by its end, by each kind of jump, and by an exception. */
  private withCleanUp(writeBody: () => void, cleanUp: () => void): void {
    const { code, result } = this;
    const [detours, resultSlot, end] = [new Map<Destination, Label>(), code.slots.reserve(result), new Label()];
    this.enclosures.push({ detours, resultSlot });
    const stretch = this.measure(writeBody);
    this.enclosures.pop();
    cleanUp();
    if (!stretch) return;
    code.jump(OP.goto, end);
    for (const [destination, detour] of detours) {
      code.place(detour);
      cleanUp();
      if (destination === "return" && result !== VOID) code.slots.load(resultSlot, result);
      this.leave(destination);
    }
    this.beginHandler(stretch);
    const loadException = this.keep();
    cleanUp();
    loadException();
    code.lastOp(OP.athrow);
    code.place(end);
  }

  /** Undefined if it comes to no code. */
  private measure(write: () => void): Stretch | undefined {
    const start = this.code.pc;
    write();
    return this.code.pc > start ? { start, end: this.code.pc } : undefined;
  }

  /** With no `type`, it catches everything. */
  private beginHandler(stretch: Stretch, type?: ClassType): void {
    this.code.handlers.push({ ...stretch, target: this.code.pc, className: type?.name ?? null });
    this.code.isAlive = true;
  }
}
