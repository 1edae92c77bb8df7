import { type Diagnostics, refuse } from "../Diagnostic.ts";
import type { Catch, Exit, Expression, Statement } from "../model/code.ts";
import { EXCEPTION, isChecked } from "../model/platform.ts";
import type { Span } from "../SourceFile.ts";
import type { OfKind } from "../syntax/ast.ts";
import { ExpressionFlow, type Thrown } from "./ExpressionFlow.ts";
import { join, type Knowledge, NOWHERE } from "./Knowledge.ts";

type Of<Kind> = OfKind<Statement, Kind>;

/** A `break`, `continue` or `return` that has not yet met the statement that it leaves. */
export interface Jump {
  readonly kind: "break" | "continue" | "return";
  readonly exit?: Exit;
  readonly known: Knowledge;
  readonly at: Span;
}

const isAlways = (test: Expression, value: boolean) => test.kind === "constant" && test.value === value;

/** Follows statements, to find what cannot be reached (section 14.20) as well as what `ExpressionFlow` finds. */
export class StatementFlow {
  readonly values: ExpressionFlow;
  isAlive = true;
  jumps: Jump[] = [];

  constructor(private readonly diagnostics: Diagnostics) {
    this.values = new ExpressionFlow(diagnostics);
  }

  follow(statement: Statement): void {
    const { values } = this;
    const { at } = statement;
    if (!this.isAlive) refuse(at, "unreachable statement");
    switch (statement.kind) {
      case "block": {
        const { finals } = values;
        this.followAll(statement.body);
        values.finals = finals;
        break;
      }
      case "variable":
        values.declare(statement.local, statement.local.isFinal);
        if (!statement.value) break;
        values.follow(statement.value);
        values.assign(statement.local, at);
        break;
      case "class":
        values.capture(statement.uses);
        break;
      case "expression":
      case "throw":
        values.follow(statement.value);
        if (statement.kind === "expression") break;
        if (statement.value.type.kind === "class") values.mayThrow([statement.value.type], at);
        this.goTo(NOWHERE, false);
        break;
      case "if":
        this.followIf(statement);
        break;
      case "loop":
        this.followLoop(statement);
        break;
      case "labelled":
        this.follow(statement.body);
        this.land("break", statement.exit);
        break;
      case "switch":
        this.followSwitch(statement);
        break;
      case "break":
      case "continue":
        this.jumps.push({ kind: statement.kind, exit: statement.exit, known: values.known, at });
        this.goTo(NOWHERE, false);
        break;
      case "return":
        if (statement.value) values.follow(statement.value);
        this.jumps.push({ kind: "return", known: values.known, at });
        this.goTo(NOWHERE, false);
        break;
      case "synchronized":
        values.follow(statement.lock);
        this.follow(statement.body);
        break;
      case "try":
        this.followTry(statement);
        break;
    }
  }

  private followAll(statements: readonly Statement[]): void {
    for (const statement of statements) this.follow(statement);
  }

  goTo(known: Knowledge, isAlive: boolean): void {
    this.values.known = known;
    this.isAlive = isAlive;
  }

  /** Adds another path to the one that is being followed. */
  private meet(known: Knowledge, isAlive: boolean): void {
    this.goTo(join(this.values.known, known), this.isAlive || isAlive);
  }

  private land(kind: Jump["kind"], exit: Exit): void {
    const landsHere = (jump: Jump) => jump.kind === kind && jump.exit === exit;
    for (const jump of this.jumps.filter(landsHere)) this.meet(jump.known, true);
    this.jumps = this.jumps.filter((jump) => !landsHere(jump));
  }

  /** Both branches count as reachable, so that `if (DEBUG)` can switch code off. */
  private followIf({ test, whenTrue, whenFalse }: Of<"if">): void {
    const [ifTrue, ifFalse] = this.values.branch(test);
    this.goTo(ifTrue, true);
    this.follow(whenTrue);
    const [known, isAlive] = [this.values.known, this.isAlive];
    this.goTo(ifFalse, true);
    if (whenFalse) this.follow(whenFalse);
    this.meet(known, isAlive);
  }

  private followLoop(loop: Of<"loop">): void {
    const { values } = this;
    const { known: before, finals } = values;
    let [again, done, canEnd] = this.followRound(loop);
    // A final variable that one time round may assign would be assigned again by the next.
    if (finals & before.unassigned & ~again.unassigned) {
      this.goTo({ assigned: before.assigned, unassigned: before.unassigned & again.unassigned }, true);
      values.isRepeating = true;
      [again, done, canEnd] = this.followRound(loop);
      values.isRepeating = false;
    }
    this.goTo(done, canEnd);
    this.land("break", loop.exit);
  }

  /** What is known on going round again and when the test fails, and whether that can happen. */
  private followRound({ test, body, update, exit, testsFirst }: Of<"loop">): [Knowledge, Knowledge, boolean] {
    const { values } = this;
    const first = testsFirst ? values.branch(test) : undefined;
    if (first) this.goTo(first[0], !isAlways(test, false));
    this.follow(body);
    this.land("continue", exit);
    if (!first) return [...values.branch(test), this.isAlive && !isAlways(test, true)];
    this.isAlive = true;
    this.followAll(update);
    return [values.known, first[1], !isAlways(test, true)];
  }

  private followSwitch({ selector, cases, exit }: Of<"switch">): void {
    const { values } = this;
    const { finals } = values;
    values.follow(selector);
    const chosen = values.known;
    // A case can skip the declarations of those before it, which are still in scope.
    for (const one of cases.flatMap(({ body }) => body))
      if (one.kind === "variable") values.declare(one.local, one.local.isFinal);
    const start = values.known;
    for (const { body } of cases) {
      this.meet(start, true);
      this.followAll(body);
    }
    if (cases.every(({ value }) => value !== undefined)) this.meet(chosen, true);
    this.land("break", exit);
    values.finals = finals;
  }

  private followTry({ body, catches, finalizer }: Of<"try">): void {
    const { values } = this;
    const [outerJumps, outerThrown, outerTouched] = [this.jumps, values.thrown, values.touched];
    const before = values.known;
    /** An exception may have come at any point so far. */
    const interrupted = () => ({ assigned: before.assigned, unassigned: before.unassigned & ~values.touched });
    [this.jumps, values.thrown, values.touched] = [[], [], 0n];

    this.follow(body);
    const [inBody, inCatch] = [values.thrown, interrupted()];
    values.thrown = inBody.filter(({ type }) => !catches.some((clause) => type.descendsFrom(clause.type)));
    for (const [index, clause] of catches.entries()) {
      this.checkCatchable(clause, catches.slice(0, index), inBody);
      const [known, isAlive] = [values.known, this.isAlive];
      this.goTo(inCatch, true);
      this.follow(clause.body);
      this.meet(known, isAlive);
    }
    if (finalizer) this.followFinally(finalizer, interrupted());

    outerJumps.push(...this.jumps);
    outerThrown.push(...values.thrown);
    [this.jumps, values.thrown, values.touched] = [outerJumps, outerThrown, outerTouched | values.touched];
  }

  /** Every way out of the `try` goes through its `finally`, and ends there if that does not complete. */
  private followFinally(finalizer: Statement, start: Knowledge): void {
    const { values } = this;
    const { jumps, isAlive } = this;
    const { known, thrown } = values;
    [this.jumps, values.thrown] = [[], []];
    this.goTo(start, true);
    this.follow(finalizer);
    if (!this.isAlive) return;
    const end = values.known;
    const through = ({ assigned, unassigned }: Knowledge) => ({
      assigned: assigned | end.assigned,
      unassigned: unassigned & end.unassigned,
    });
    this.jumps.push(...jumps.map((jump) => ({ ...jump, known: through(jump.known) })));
    values.thrown.push(...thrown);
    this.goTo(isAlive ? through(known) : NOWHERE, isAlive);
  }

  private checkCatchable({ type, at }: Catch, earlier: readonly Catch[], thrown: readonly Thrown[]): void {
    const isPossible =
      !isChecked(type) ||
      EXCEPTION.descendsFrom(type) ||
      thrown.some((one) => one.type.descendsFrom(type) || type.descendsFrom(one.type));
    if (earlier.some((clause) => type.descendsFrom(clause.type)))
      this.diagnostics.add(at, `exception ${type.title} has already been caught`);
    else if (!isPossible)
      this.diagnostics.add(at, `exception ${type.title} is never thrown in the body of this try statement`);
  }
}
