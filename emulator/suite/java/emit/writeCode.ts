import type { Code } from "../../../jvm/classfile/ClassFile.ts";
import { VerifyError } from "../../../jvm/lang/errors.ts";
import type { Hierarchy } from "../../../jvm/verifier/Hierarchy.ts";
import { inferTypes } from "../../../jvm/verifier/inferTypes.ts";
import { isReference, isWide, type TypeFrame, typeOfDescriptor } from "../../../jvm/verifier/types.ts";
import { refuse } from "../Diagnostic.ts";
import { endOf, type Local, type Routine } from "../model/code.ts";
import type { SourceClass } from "../model/SourceClass.ts";
import { is } from "../model/types.ts";
import { type Bytes, counted, u2, u4 } from "./bytes.ts";
import { ExpressionWriter } from "./ExpressionWriter.ts";
import { Instructions } from "./Instructions.ts";
import { type Accessors, copyFieldOf, descriptorOf, ENCLOSING_FIELD } from "./nesting.ts";
import { OP } from "./opcodes.ts";
import type { PoolWriter } from "./PoolWriter.ts";
import type { Tenancy } from "./Slots.ts";
import { StatementWriter } from "./StatementWriter.ts";
import { stackMap } from "./stackMap.ts";

/** What the methods of a class are written with. */
export interface ClassContext {
  readonly type: SourceClass;
  readonly pool: PoolWriter;
  readonly accessors: Accessors;
  readonly hierarchy: Hierarchy;
}

type Frames = ReadonlyMap<number, TypeFrame>;

/** A method's `Code` attribute. */
export function writeCode(routine: Routine, context: ClassContext): Bytes {
  const { type, pool, accessors } = context;
  const farJumps = new Set<number>();
  let [written, bytes]: [Instructions?, Uint8Array?] = [];
  while (!written || !bytes) {
    written = new Instructions(type, pool, routine.at, farJumps);
    writeRoutine(routine, written, accessors);
    bytes = written.finish();
  }
  const { handlers, lines, slots, targets } = written;
  const code = { bytes, handlers, lineTable: undefined, localTable: undefined };
  const frames = verify(routine, code, context);
  let maxStack = 0;
  frames.forEach(({ stack }) => {
    if (2 * stack.length > maxStack) maxStack = Math.max(maxStack, stack.length + stack.filter(isWide).length);
  });

  const variables = slots.tenancies.flatMap((tenancy) => {
    const { local, slot } = tenancy;
    const names = [u2(pool.addText(local.name)), u2(pool.addText(local.type.descriptor)), u2(slot)];
    return rangesOf(tenancy, bytes.length, frames).map(([start, end]) => [u2(start), u2(end - start), names]);
  });
  const debugging = () => [
    pool.attribute("LineNumberTable", counted(lines.map(({ pc, line }) => [u2(pc), u2(line)]))),
    ...(variables.length > 0 ? [pool.attribute("LocalVariableTable", counted(variables))] : []),
  ];
  return pool.attribute("Code", [
    [u2(maxStack), u2(slots.count), u4(bytes.length), bytes],
    counted(
      handlers.map(({ start, end, target, className }) =>
        [start, end, target, className ? pool.addClass(className) : 0].map(u2),
      ),
    ),
    counted([
      ...(routine.isHidden ? [] : debugging()),
      ...(targets.size > 0 ? [pool.attribute("StackMap", stackMap(code, frames, targets, pool))] : []),
    ]),
  ]);
}

function writeRoutine({ method, parameters, chain, body }: Routine, code: Instructions, accessors: Accessors): void {
  const { owner, slots } = code;
  const expressions = new ExpressionWriter(code, accessors);
  const statements = new StatementWriter(code, expressions, method.result);
  const self: Local = { name: "this", type: owner, owner, isFinal: true, isBlank: false };
  if (!is(method, "static")) slots.declare(self, true);
  if (chain && owner.enclosingInstance) code.enclosingSlot = slots.reserve(owner.enclosingInstance);
  for (const local of [...parameters, ...(chain ? owner.captured : [])]) slots.declare(local, true);
  if (chain) {
    code.from(chain.at);
    expressions.effect(chain);
  }
  if (chain && chain.method.owner !== owner) {
    // A phone's verifier lets no field be set before the superclass's constructor has run.
    keepSurroundings(code);
    statements.writeAll(owner.instanceCode);
  }
  // The body's own locals last to the final return, where a debugger may stop.
  statements.writeAll(body.kind === "block" ? body.body : [body]);
  code.from(endOf(body));
  code.lastOp(OP.return);
}

/** Stores the enclosing object and the captured locals that a constructor was given. */
function keepSurroundings(code: Instructions): void {
  const { owner } = code;
  if (owner.enclosingInstance) {
    code.loadThis();
    code.loadThis(owner.enclosingInstance);
    code.withField(OP.putfield, owner, ENCLOSING_FIELD, owner.enclosingInstance);
  }
  for (const local of owner.captured) {
    code.loadThis();
    code.loadLocal(local);
    code.withField(OP.putfield, owner, copyFieldOf(owner, local), local.type);
  }
}

function verify({ method, at }: Routine, code: Code, { type, pool, hierarchy }: ClassContext): Frames {
  const owner = { name: type.name, superclass: type.superclass?.name ?? "", pool };
  try {
    return inferTypes(
      { owner, name: method.name, descriptor: descriptorOf(method), isStatic: is(method, "static"), code },
      hierarchy,
    );
  } catch (error) {
    if (!(error instanceof VerifyError)) throw error;
    refuse(at, `the code of this method cannot be verified: ${error.message}`);
  }
}

/** Where a local has a value. One that was declared with none may have it on some paths only. */
function rangesOf({ local, slot, start, end: blockEnd }: Tenancy, length: number, frames: Frames): [number, number][] {
  const end = blockEnd ?? length;
  if (start === undefined || start >= end) return [];
  if (!local.isBlank) return [[start, end]];
  const wanted = typeOfDescriptor(local.type.descriptor);
  const ranges: [number, number][] = [];
  let isOpen = false;
  for (const [pc, { locals }] of frames) {
    if (pc < start) continue;
    if (pc >= end) break;
    const held = locals[slot] ?? "top";
    const hasValue = isReference(wanted) ? isReference(held) : held === wanted;
    if (hasValue && !isOpen) ranges.push([pc, end]);
    if (!hasValue && isOpen) ranges[ranges.length - 1][1] = pc;
    isOpen = hasValue;
  }
  return ranges;
}
