import type { Instruction } from "../classfile/instructions.ts";
import { JavaError } from "../lang/exceptions.ts";
import { needsInitialising } from "../runtime/initialise.ts";
import type { JavaClass, Need } from "../runtime/JavaClass.ts";
import type { BlockWriter, Translator } from "./BlockWriter.ts";
import { OP } from "./operations.ts";
import type { Unit } from "./Unit.ts";

export const classAt = ({ method: { owner } }: Unit, index: number): JavaClass =>
  owner.vm.load(owner.file.pool.className(index));

/**
 * Translates an instruction that names a class or a member. If that cannot be found, the failure is put off until the
 * instruction runs, since games mention what their phone lacks in branches that they never take.
 */
export function linked<Target>(
  resolve: (unit: Unit, index: number) => Target,
  translate: (writer: BlockWriter, target: Target, instruction: Instruction) => void,
  otherwise = (writer: BlockWriter, failure: () => void, _instruction: Instruction) => writer.fail(failure),
): Translator {
  return (writer, instruction) => {
    const { unit } = writer;
    let target: Target;
    try {
      target = resolve(unit, instruction.operand);
    } catch (error) {
      if (!(error instanceof JavaError)) throw error;
      // Trying again throws a fresh error, with the stack of the place that needed it.
      otherwise(writer, () => resolve(unit, instruction.operand), instruction);
      return;
    }
    translate(writer, target, instruction);
  };
}

/** Makes sure that a class is initialised, or for the platform's that the phone has it. Call it before popping. */
export function prepare(writer: BlockWriter, type: JavaClass): void {
  const { owner } = writer.unit.method;
  checkNeed(writer, type.need);
  if (!type.isFromSuite || (owner.isSubtypeOf(type) && (type === owner || !type.isInterface))) return;
  // A frame may have been saved here while the class was not ready.
  writer.allowResuming(writer.pc);
  if (!needsInitialising(type)) return;
  writer.emit(OP.needClass, writer.unit.constant(type));
  writer.pause(writer.pc);
}

/** Reports a class or a member that this phone lacks. In strict mode that fails, as it would on the phone. */
export function checkNeed(writer: BlockWriter, need: Need | undefined): void {
  const { unit } = writer;
  const { machine } = unit.method.owner.vm;
  if (!need || machine.has(need.api)) return;
  writer.emit(OP.tell, ...[machine.reportMissing, need.api, need.title].map((value) => unit.constant(value)));
}
