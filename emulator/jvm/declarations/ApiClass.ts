import { saveAs } from "../../kernel/forms.ts";
import type { Declaration, Value } from "./Declaration.ts";
import {
  type DeclaredField,
  type DeclaredMethod,
  type Heading,
  isMethodLine,
  parseFields,
  parseHeading,
  parseMethod,
} from "./parse.ts";

// The platform's classes are the same for every phone. Each is declared once, when its file is loaded.

const PRIMITIVES = new Map(
  Object.entries({
    void: "V",
    boolean: "Z",
    byte: "B",
    char: "C",
    short: "S",
    int: "I",
    long: "J",
    float: "F",
    double: "D",
  }),
);
const CONSTANT_NAME = /^[A-Z][A-Z\d_]*$/;

const byName = new Map<string, ApiClass>();
const standardBySimpleName = new Map<string, ApiClass>();
const byHost = new WeakMap<object, ApiClass>();
const listeners: ((type: ApiClass) => void)[] = [];

/** A declaration, read. Its members are parsed when first asked for. */
export class ApiClass {
  readonly heading: Heading;
  readonly name: string;
  readonly simpleName: string;
  /** What a phone must have for the class to exist there. */
  readonly api: string | undefined;
  private readonly lines: string[];
  private names: string[] | undefined;
  private parsedMethods: DeclaredMethod[] | undefined;
  private parsedFields: DeclaredField[] | undefined;

  constructor(readonly declaration: Declaration) {
    const [heading, ...members] = declaration.java.trim().split(/\s*\n\s*/);
    this.heading = parseHeading(heading);
    this.lines = members;
    this.name = this.heading.name;
    this.simpleName = this.name.slice(this.name.lastIndexOf("/") + 1);
    this.api = this.heading.marks.get("api");
  }

  get descriptor(): string {
    return `L${this.name};`;
  }

  get host(): Value {
    return this.declaration.host;
  }

  /** What a message calls it. The makers reused the standard's simple names. */
  get title(): string {
    return this.name.startsWith("java") ? this.simpleName : this.name.replaceAll("/", ".");
  }

  get superclass(): ApiClass | undefined {
    return this.name === "java/lang/Object" ? undefined : this.find(this.heading.superclass ?? "Object");
  }

  get interfaces(): ApiClass[] {
    return this.heading.interfaces.flatMap((name) => this.find(name) ?? []);
  }

  /** Itself, then its superclasses from the nearest, then its interfaces. */
  get supertypes(): ApiClass[] {
    const all = [this, ...[this.superclass ?? [], this.interfaces].flat().flatMap((type) => type.supertypes)];
    return [...new Set([this, ...all.filter(({ heading }) => !heading.isInterface), ...all])];
  }

  /** Those that it declares itself. */
  get methods(): readonly DeclaredMethod[] {
    this.parsedMethods ??= [
      ...this.lines.filter(isMethodLine).map((line) => parseMethod(line)),
      ...Object.entries(this.declaration.natives ?? {}).map(([line, native]) => parseMethod(line, native)),
    ];
    return this.parsedMethods;
  }

  get methodNames(): readonly string[] {
    this.names ??=
      [this.declaration.java, ...Object.keys(this.declaration.natives ?? {})].join().match(/\w+(?=\()/g) ?? [];
    return this.names;
  }

  get fields(): readonly DeclaredField[] {
    if (this.parsedFields) return this.parsedFields;
    const declared = this.lines.filter((line) => !isMethodLine(line)).flatMap(parseFields);
    const constants = Object.getOwnPropertyNames(this.host ?? {}).flatMap((name) => {
      const type =
        CONSTANT_NAME.test(name) && !declared.some((field) => field.name === name) && typeOf(this.host[name]);
      return type ? parseFields(`static final ${type} ${name}`) : [];
    });
    this.parsedFields = [...declared, ...constants];
    return this.parsedFields;
  }

  /** As in `Graphics.drawRegion`, with the parameters where there are overloads. */
  titleOf(member: DeclaredField | DeclaredMethod): string {
    if (!("parameters" in member)) return `${this.title}.${member.name}`;
    const parameters = `(${member.parameters.join(", ")})`;
    if (member.name === "new") return `new ${this.title}${parameters}`;
    const isOverloaded = this.methods.some((other) => other !== member && other.name === member.name);
    return `${this.title}.${member.name}${isOverloaded ? parameters : ""}`;
  }

  /** The class that a name in this declaration means. Without the VM, what only Java has is not declared. */
  find(name: string): ApiClass | undefined {
    if (name.includes(".")) return byName.get(name.replaceAll(".", "/"));
    return byName.get(this.name.slice(0, -this.simpleName.length) + name) ?? standardBySimpleName.get(name);
  }

  /** A type of this declaration's, as a class file writes it. */
  descriptorOf(type: string): string {
    if (type.endsWith("[]")) return `[${this.descriptorOf(type.slice(0, -2))}`;
    const descriptor = PRIMITIVES.get(type) ?? this.find(type)?.descriptor;
    if (!descriptor) throw new Error(`The declaration of ${this.name} names ${type}, which is not declared`);
    return descriptor;
  }
}

function typeOf(constant: unknown): string | undefined {
  if (typeof constant === "number") return Object.is(constant, constant | 0) ? "int" : "double";
  return typeof constant === "string" ? "String" : undefined;
}

type InstanceOf<Host> = Host extends { prototype: infer Self } ? Self : never;

export function declare<Host extends object>(declaration: Declaration<InstanceOf<Host>> & { host?: Host }): void {
  const type = new ApiClass(declaration as Declaration<never> as Declaration);
  if (byName.has(type.name)) throw new Error(`${type.name} is declared twice`);
  byName.set(type.name, type);
  if (type.name.startsWith("java")) standardBySimpleName.set(type.simpleName, type);
  if (type.host && !type.heading.isInterface) byHost.set(type.host, type);
  if (type.host?.prototype && !type.heading.isInterface) {
    const isAbstract = type.heading.modifiers.has("abstract");
    saveAs(type.name.replaceAll("/", "."), type.host, { version: 1, isAbstract, ...declaration.saved });
  }
  for (const listener of listeners) listener(type);
}

export type ExceptionClass = (abstract new (...args: never[]) => Error) & { readonly javaName: string };

/** The declaration of an exception class with the two usual constructors. */
export function exceptionDeclaration(host: ExceptionClass, api?: string): Declaration {
  const heading = `class ${host.javaName} extends ${Object.getPrototypeOf(host).javaName}`;
  return { host, java: `${heading}${api ? ` @api(${api})` : ""}\nnew()\nnew(String)` };
}

export function declareExceptions(hosts: readonly ExceptionClass[], api?: string): void {
  for (const host of hosts) declare(exceptionDeclaration(host, api));
}

export const apiClasses = (): ApiClass[] => [...byName.values()];

/** Tells of every class that is declared, and of each that a pack declares later. */
export function forEachDeclared(listener: (type: ApiClass) => void): void {
  byName.forEach((type) => void listener(type));
  listeners.push(listener);
}

/** The declaration of a TypeScript class, or of its nearest ancestor that has one. */
export const declaredClassOf = (jsClass: object | null): ApiClass | undefined =>
  jsClass ? (byHost.get(jsClass) ?? declaredClassOf(Object.getPrototypeOf(jsClass))) : undefined;
