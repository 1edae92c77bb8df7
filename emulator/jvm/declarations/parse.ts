import { type Executable, MARKS, type Mark } from "./Declaration.ts";

const MODIFIERS = ["private", "protected", "static", "final", "abstract", "synchronized"] as const;

export type Modifier = (typeof MODIFIERS)[number];

interface Line {
  readonly modifiers: ReadonlySet<Modifier>;
  /** The text in a mark's brackets, or "". */
  readonly marks: ReadonlyMap<Mark, string>;
}

export interface Heading extends Line {
  /** As in a class file: `java/util/Vector`. */
  readonly name: string;
  readonly isInterface: boolean;
  readonly superclass: string | undefined;
  readonly interfaces: readonly string[];
}

export interface DeclaredField extends Line {
  readonly name: string;
  readonly type: string;
}

/** A constructor is named `new`. */
export interface DeclaredMethod extends DeclaredField {
  readonly parameters: readonly string[];
  readonly throws: readonly string[];
  readonly native: Executable | undefined;
}

const LEADING = new RegExp(`^(?:(?:${MODIFIERS.join("|")}) )*`);
const HEADING = /^(class|interface) (\S+)(?: extends (.+?))?(?: implements (.+))?$/;
const METHOD = /^(?:(\S+) )?(\w+)\((.*)\)(?: throws (.+))?$/;
const FIELDS = /^(\S+) (\w+(?:, \w+)*)$/;

const listOf = (text = "") => (text === "" ? [] : text.split(", "));

export function parseHeading(text: string): Heading {
  const { rest, ...line } = parseLine(text);
  const [, kind, name, extended, implemented] = HEADING.exec(rest) ?? refuse(text);
  const isInterface = kind === "interface";
  return {
    ...line,
    name: name.replaceAll(".", "/"),
    isInterface,
    superclass: isInterface ? undefined : extended,
    interfaces: listOf(isInterface ? extended : implemented),
  };
}

export function parseMethod(text: string, native?: Executable): DeclaredMethod {
  const { rest, ...line } = parseLine(text);
  const [, type = "void", name, parameters, throws] = METHOD.exec(rest) ?? refuse(text);
  return { ...line, name, type, parameters: listOf(parameters), throws: listOf(throws), native };
}

export function parseFields(text: string): DeclaredField[] {
  const { rest, ...line } = parseLine(text);
  const [, type, names] = FIELDS.exec(rest) ?? refuse(text);
  return listOf(names).map((name) => ({ ...line, name, type }));
}

export const isMethodLine = (text: string) => text.split(" @")[0].includes("(");

function parseLine(text: string): Line & { rest: string } {
  const [signature, ...marked] = text.split(" @");
  const [leading] = LEADING.exec(signature) ?? [""];
  const marks = marked.map((mark) => {
    const [, name, value = ""] = /^(\w+)(?:\((.*)\))?$/.exec(mark) ?? refuse(text);
    return Object.hasOwn(MARKS, name) ? ([name as Mark, value] as const) : refuse(text);
  });
  const modifiers = new Set(MODIFIERS.filter((modifier) => leading.includes(modifier)));
  return { modifiers, marks: new Map(marks), rest: signature.slice(leading.length) };
}

function refuse(text: string): never {
  throw new Error(`A declaration cannot have the line "${text}"`);
}
