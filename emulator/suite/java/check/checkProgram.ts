import { type Diagnostics, Refusal } from "../Diagnostic.ts";
import { checkFlow } from "../flow/checkFlow.ts";
import { OBJECT } from "../model/platform.ts";
import { type SourceClass, shareCaptures } from "../model/SourceClass.ts";
import { is } from "../model/types.ts";
import type { CompilationUnit } from "../syntax/ast.ts";
import type { Allowance } from "../Target.ts";
import { addAnonymousConstructor, checkBodies } from "./bodies.ts";
import { enterClass } from "./headings.ts";
import { checkInheritance } from "./inheritance.ts";
import type { ClassScope, Program, Scope } from "./Scope.ts";
import { declareMembers } from "./signatures.ts";
import { addImport, pathOf } from "./typeNames.ts";

/**
 * Checks a program and returns all its classes, which are of use only if nothing was reported. It goes by stages, and
 * stops after one that failed, since a name that was not understood would make nonsense of all that uses it.
 */
export function checkProgram(
  units: readonly CompilationUnit[],
  allowance: Allowance,
  diagnostics: Diagnostics,
): SourceClass[] {
  const program: Program = { classes: new Map(), packages: new Set(), allowance, diagnostics, checkLocalClass };
  const files = units.map((unit): Scope => {
    const packageName = pathOf(unit.packageName);
    program.packages.add(packageName);
    return { program, unit: { packageName, imported: new Map(), importedOnDemand: ["java/lang/"] } };
  });
  const scopes = units.flatMap(({ classes }, index) =>
    classes.flatMap(
      (declaration) => diagnostics.attempt(declaration.name, () => enterClass(declaration, files[index])) ?? [],
    ),
  );
  for (const [index, { imports }] of diagnostics.count > 0 ? [] : units.entries()) {
    for (const one of imports) diagnostics.attempt(one.names[0], () => addImport(one, files[index]));
  }
  if (diagnostics.count === 0) checkClasses(scopes, diagnostics);
  const classes = [...program.classes.values()];
  shareCaptures(classes);
  return classes;
}

const checkLocalClass: Program["checkLocalClass"] = (declaration, scope, base) => {
  const { diagnostics } = scope.program;
  const before = diagnostics.count;
  const scopes = enterClass(declaration, scope);
  const [{ type }] = scopes;
  if (base) {
    const isInterface = is(base.type, "interface");
    type.findSupertypes = () => ({
      superclass: isInterface ? OBJECT : base.type,
      interfaces: isInterface ? [base.type] : [],
    });
    addAnonymousConstructor(type, base.method);
  }
  if (diagnostics.count > before || !checkClasses(scopes, diagnostics)) throw new Refusal();
  return type;
};

/** Returns whether it got as far as their code. */
function checkClasses(scopes: readonly ClassScope[], diagnostics: Diagnostics): boolean {
  if (scopes.filter(({ type }) => !type.supertypes).length > 0) return false;
  const before = diagnostics.count;
  const classes = scopes.map(declareMembers);
  if (diagnostics.count > before) return false;
  // In their order, each constant finds the one before it known, and a long series needs no deep recursion.
  for (const { type } of scopes) for (const field of type.fields.values()) field.constant();
  for (const declared of classes) {
    const { type } = declared.scope;
    diagnostics.attempt(type.declaration.name, () => {
      checkInheritance(declared);
      const beforeCode = diagnostics.count;
      checkBodies(declared);
      if (diagnostics.count === beforeCode) checkFlow(type, diagnostics);
    });
  }
  return true;
}
