import type { Span } from "../SourceFile.ts";
import type { ArrayType, ClassType, Field, Method, Type, Value } from "./types.ts";

// A program once it is checked: each name is resolved, each conversion is spelt out, and each constant is folded.

/** A local variable or a parameter. */
export interface Local {
  readonly name: string;
  readonly type: Type;
  readonly owner: ClassType;
  readonly isFinal: boolean;
  /** Whether it is declared with no value, and so must be given one before it is read. */
  readonly isBlank: boolean;
  constant?: Value;
}

/** How a field or a method is reached. */
export interface Reach {
  /** Evaluated even for a static member, and then dropped. */
  readonly receiver?: Expression;
  /** The class that the member was looked for in. */
  readonly qualifier: ClassType;
  /** The enclosing or nested class that must do the deed, since the VM would not let this one. */
  readonly via?: ClassType;
}

export type Expression = { readonly type: Type; readonly at: Span } & (
  | { kind: "constant"; value: Value }
  | { kind: "null" }
  /** The current object, or one that encloses it. */
  | { kind: "this"; of: ClassType }
  | { kind: "local"; local: Local }
  /** It `isOwn` if it is written `x` or `this.x`. */
  | ({ kind: "field"; field: Field; isOwn: boolean } & Reach)
  | { kind: "element"; array: Expression; index: Expression }
  | ({ kind: "call"; method: Method; args: Expression[]; isSuper: boolean } & Reach)
  /** Makes an object, or if it `isChained`, goes on making this one. */
  | { kind: "construct"; method: Method; outer?: Expression; args: Expression[]; isChained: boolean }
  | { kind: "newArray"; type: ArrayType; lengths: Expression[] }
  | { kind: "arrayOf"; type: ArrayType; elements: Expression[] }
  | { kind: "classLiteral"; of: Type }
  | { kind: "length" | "convert" | "negate" | "not" | "notNull"; operand: Expression }
  | { kind: "instanceof"; operand: Expression; of: Type }
  | { kind: "arithmetic" | "compare" | "logical"; operator: string; left: Expression; right: Expression }
  | { kind: "concat"; parts: Expression[] }
  | { kind: "conditional"; test: Expression; whenTrue: Expression; whenFalse: Expression }
  | { kind: "assign"; target: Variable; value: Expression }
  /** `+=`, `++` and their kin, which work in the type `working`. */
  | { kind: "update"; target: Variable; operator: string; value: Expression; working: Type; givesOld: boolean }
);

export type Variable = Extract<Expression, { kind: "local" | "field" | "element" }>;

/** Tells which statement a `break` or a `continue` leaves. */
export type Exit = object;

export interface Case {
  /** Absent from `default`. */
  readonly value?: number;
  readonly body: Statement[];
}

export interface Catch {
  readonly at: Span;
  readonly local: Local;
  readonly type: ClassType;
  readonly body: Statement;
}

export type Statement = { readonly at: Span } & (
  | { kind: "block"; body: Statement[] }
  | { kind: "variable"; local: Local; value?: Expression }
  /** A local class, with where it uses the locals round it. */
  | { kind: "class"; uses: ReadonlyMap<Local, Span> }
  | { kind: "expression" | "throw"; value: Expression }
  | { kind: "if"; test: Expression; whenTrue: Statement; whenFalse?: Statement }
  | { kind: "loop"; exit: Exit; test: Expression; update: Statement[]; body: Statement; testsFirst: boolean }
  | { kind: "labelled"; exit: Exit; body: Statement }
  | { kind: "switch"; exit: Exit; selector: Expression; cases: Case[] }
  | { kind: "break" | "continue"; exit: Exit }
  | { kind: "return"; value?: Expression }
  | { kind: "synchronized"; lock: Expression; body: Statement }
  | { kind: "try"; body: Statement; catches: Catch[]; finalizer?: Statement }
);

/** The code of a method or a constructor. */
export interface Routine {
  readonly method: Method;
  /** Its name. */
  readonly at: Span;
  readonly parameters: readonly Local[];
  /** The call with which a constructor begins. */
  readonly chain?: Extract<Expression, { kind: "construct" }>;
  readonly body: Statement;
  /** Whether nothing in the source stands for it, so that it has no lines. */
  readonly isHidden?: boolean;
}

/** The closing brace of a block. */
export const endOf = ({ at }: Statement): Span => ({ file: at.file, from: at.to - 1, to: at.to });
