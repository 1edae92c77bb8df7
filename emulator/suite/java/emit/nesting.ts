import type { Expression, Local, Statement } from "../model/code.ts";
import { SourceClass } from "../model/SourceClass.ts";
import { CONSTRUCTOR, FLAG, is, type Method, type Type, VOID } from "../model/types.ts";
import type { OfKind } from "../syntax/ast.ts";

// The VM has only flat classes. These are the fields, parameters and methods that nested ones are made of.

export const ENCLOSING_FIELD = "this$0";

/** The field in which a class keeps its copy of a local. Two locals may have one name. */
export function copyFieldOf(type: SourceClass, local: Local): string {
  const rank = [...type.captured].filter(({ name }) => name === local.name).indexOf(local);
  return `val$${local.name}${rank > 0 ? `$${rank}` : ""}`;
}

export const capturedBy = ({ owner }: Method): Local[] => (owner instanceof SourceClass ? [...owner.captured] : []);

/** A constructor takes the enclosing object before its own parameters, and the captured locals after them. */
export function parametersOf(method: Method): readonly Type[] {
  const { name, owner, parameters } = method;
  if (name !== CONSTRUCTOR) return parameters;
  return [
    ...(owner.enclosingInstance ? [owner.enclosingInstance] : []),
    ...parameters,
    ...capturedBy(method).map(({ type }) => type),
  ];
}

export const descriptorOf = (method: Method): string =>
  `(${parametersOf(method)
    .map(({ descriptor }) => descriptor)
    .join("")})${method.result.descriptor}`;

type Access = OfKind<Expression, "field" | "call">;

/** The static methods through which nested classes reach each other's private and protected members. */
export class Accessors {
  /** The private constructors that another class calls, and that therefore cannot be private in the class file. */
  readonly openedConstructors = new Set<Method>();
  private readonly made = new Map<string, Method>();

  /** It takes the receiver, unless the member is static, and then the arguments or the field's new value. */
  methodFor(access: Access, isWrite = false): Method {
    const host = access.via as SourceClass;
    const member = access.kind === "field" ? access.field : access.method;
    const shape = access.kind === "field" ? isWrite : `${descriptorOf(access.method)} ${access.isSuper}`;
    const key = `${host.name} ${member.owner.name} ${member.name} ${shape}`;
    const method = this.made.get(key) ?? this.add(host, access, is(member, "static"), isWrite);
    this.made.set(key, method);
    return method;
  }

  private add(host: SourceClass, access: Access, isStatic: boolean, isWrite: boolean): Method {
    const { at, type } = access;
    const operands = access.kind === "call" ? access.method.parameters : isWrite ? [type] : [];
    const types = isStatic ? operands : [host, ...operands];
    const parameters = types.map((one): Local => ({ name: "", type: one, owner: host, isFinal: true, isBlank: false }));
    const args = parameters.map((local): Expression => ({ kind: "local", type: local.type, at, local }));
    const direct = { ...access, via: undefined, receiver: isStatic ? undefined : args.shift() };
    const value: Expression =
      direct.kind === "call"
        ? { ...direct, args }
        : isWrite
          ? { kind: "assign", type, at, target: direct, value: args[0] }
          : direct;
    const result = isWrite ? VOID : type;
    const body: Statement = { kind: result === VOID ? "expression" : "return", at, value };
    const method = {
      owner: host,
      name: `access$${this.made.size}`,
      flags: FLAG.static,
      parameters: types,
      result,
      throws: [],
    };
    host.routines.push({ method, at, parameters, body, isHidden: true });
    return method;
  }
}
