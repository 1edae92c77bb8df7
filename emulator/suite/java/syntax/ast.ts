import type { Span } from "../SourceFile.ts";

// A program as it is written, before any name is looked up.

export interface Name extends Span {
  readonly text: string;
}

export interface TypeName {
  readonly at: Span;
  /** The parts between the dots. A primitive type has one, its keyword. */
  readonly names: readonly Name[];
  readonly dimensions: number;
}

export type Literal =
  | { readonly type: "int" | "char" | "float" | "double"; readonly value: number }
  | { readonly type: "long"; readonly value: bigint }
  | { readonly type: "boolean"; readonly value: boolean }
  | { readonly type: "String"; readonly value: string };

export type Expression = { readonly at: Span } & (
  | { kind: "literal"; literal: Literal }
  | { kind: "null" }
  | { kind: "name"; name: Name }
  | { kind: "select"; target: Expression; name: Name }
  | { kind: "this" | "super"; qualifier?: TypeName }
  | { kind: "parenthesized"; inner: Expression }
  | { kind: "index"; array: Expression; index: Expression }
  | { kind: "call"; target?: Expression; name: Name; args: Expression[] }
  | { kind: "new"; outer?: Expression; type: TypeName; args: Expression[]; members?: Member[] }
  | { kind: "newArray"; type: TypeName; lengths: Expression[]; initializer?: Expression }
  | { kind: "initializer"; elements: Expression[] }
  | { kind: "classLiteral"; type: TypeName }
  | { kind: "cast" | "instanceof"; type: TypeName; operand: Expression }
  | { kind: "unary"; operator: string; operand: Expression }
  | { kind: "increment"; operator: string; operand: Expression; isPostfix: boolean }
  | { kind: "binary" | "assign"; operator: Name; left: Expression; right: Expression }
  | { kind: "conditional"; test: Expression; whenTrue: Expression; whenFalse: Expression }
);

export interface Variable {
  readonly modifiers: readonly Name[];
  readonly type: TypeName;
  readonly name: Name;
  readonly initializer?: Expression;
}

export interface Case {
  readonly at: Span;
  /** Absent from `default`. */
  readonly value?: Expression;
  readonly body: Statement[];
}

export interface Catch {
  readonly parameter: Variable;
  readonly body: Statement;
}

export type Statement = { readonly at: Span } & (
  | { kind: "block"; body: Statement[] }
  | { kind: "variable"; variable: Variable }
  | { kind: "class"; declaration: ClassDeclaration }
  | { kind: "expression" | "throw"; value: Expression }
  | { kind: "if"; test: Expression; whenTrue: Statement; whenFalse?: Statement }
  | { kind: "loop"; init: Statement[]; test?: Expression; update: Statement[]; body: Statement; testsFirst: boolean }
  | { kind: "labelled"; label: Name; body: Statement }
  | { kind: "switch"; selector: Expression; cases: Case[] }
  | { kind: "break" | "continue"; label?: Name }
  | { kind: "return"; value?: Expression }
  | { kind: "synchronized"; lock: Expression; body: Statement }
  | { kind: "try"; body: Statement; catches: Catch[]; finalizer?: Statement }
);

/** `this(...)` or `super(...)`. */
export interface ConstructorCall {
  readonly at: Span;
  readonly isSuper: boolean;
  readonly outer?: Expression;
  readonly args: Expression[];
}

export interface MethodDeclaration {
  readonly kind: "method";
  readonly modifiers: readonly Name[];
  /** Absent from a constructor. */
  readonly result?: TypeName;
  readonly name: Name;
  readonly parameters: readonly Variable[];
  readonly throws: readonly TypeName[];
  readonly constructorCall?: ConstructorCall;
  readonly body?: Statement;
}

export interface ClassDeclaration {
  readonly kind: "class";
  readonly isInterface: boolean;
  readonly modifiers: readonly Name[];
  /** Its text is empty if the class is anonymous. */
  readonly name: Name;
  readonly superclass?: TypeName;
  readonly interfaces: readonly TypeName[];
  readonly members: readonly Member[];
}

export type Member =
  | ClassDeclaration
  | MethodDeclaration
  | { readonly kind: "field"; readonly variable: Variable }
  | { readonly kind: "initializer"; readonly isStatic: boolean; readonly body: Statement };

export interface Import {
  readonly names: readonly Name[];
  readonly isOnDemand: boolean;
}

export interface CompilationUnit {
  readonly packageName: readonly Name[];
  readonly imports: readonly Import[];
  readonly classes: readonly ClassDeclaration[];
}

/** The members of a union that may have one of these kinds. */
export type OfKind<Union, Kind> = Union extends { kind: infer Own } ? (Kind extends Own ? Union : never) : never;
