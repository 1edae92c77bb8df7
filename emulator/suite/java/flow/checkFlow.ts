import { type Diagnostics, refuse } from "../Diagnostic.ts";
import { endOf, type Routine, type Statement } from "../model/code.ts";
import { covers } from "../model/platform.ts";
import type { SourceClass, SourceField } from "../model/SourceClass.ts";
import { type ClassType, is, VOID } from "../model/types.ts";
import type { Thrown } from "./ExpressionFlow.ts";
import { StatementFlow } from "./StatementFlow.ts";

/** Checks a class for unreachable code, variables with no value, and exceptions that are neither caught nor declared. */
export function checkFlow(type: SourceClass, diagnostics: Diagnostics): void {
  const blanks = [...type.fields.values()].filter((field) => is(field, "final") && field.isBlank);
  const [statics, others] = [true, false].map((isStatic) => blanks.filter((field) => is(field, "static") === isStatic));
  const begin = (fields: readonly SourceField[]) => {
    const flow = new StatementFlow(diagnostics);
    for (const field of fields) flow.values.declare(field, true);
    return flow;
  };
  const report = (thrown: readonly Thrown[], declared: readonly ClassType[]) => {
    for (const { type: exception, at } of thrown.filter((one) => !covers(declared, one.type))) {
      diagnostics.add(at, `unreported exception ${exception.title}; it must be caught or declared to be thrown`);
    }
  };

  diagnostics.attempt(type.declaration.name, () => {
    const flow = begin(statics);
    followInitializers(type.staticCode, flow);
    for (const field of statics) flow.values.require(field, field.at);
    report(flow.values.thrown, []);
  });

  for (const routine of type.routines) {
    diagnostics.attempt(routine.at, () => {
      const { chain, method } = routine;
      const isFirst = chain !== undefined && chain.method.owner !== type;
      const flow = begin(chain ? others : []);
      if (chain) flow.values.follow(chain);
      if (isFirst) followInitializers(type.instanceCode, flow);
      else if (chain) for (const field of others) flow.values.assign(field, chain.at);
      followBody(routine, flow, isFirst ? others : []);
      // An anonymous class has nowhere to declare them, so they are thrown by the expression that makes it.
      if (chain && type.isAnonymous) type.thrownByInitializers.push(...flow.values.thrown.map((one) => one.type));
      else report(flow.values.thrown, method.throws);
    });
  }
}

function followInitializers(code: readonly Statement[], flow: StatementFlow): void {
  for (const statement of code) {
    flow.follow(statement);
    if (!flow.isAlive) refuse(statement.at, "an initializer must be able to complete normally");
  }
}

/** `owed` are the fields that must have values by the time it returns. */
function followBody({ body, method, at }: Routine, flow: StatementFlow, owed: readonly SourceField[]): void {
  flow.follow(body);
  if (flow.isAlive && method.result !== VOID) refuse(endOf(body), "missing return statement");
  for (const end of [{ known: flow.values.known, at }, ...flow.jumps]) {
    flow.values.known = end.known;
    const unset = owed.find((field) => !flow.values.isAssigned(field));
    // With no constructor written, the field is the place to look.
    if (unset) flow.values.require(unset, end.at === body.at ? unset.at : end.at);
  }
}
