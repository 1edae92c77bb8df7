import { forKinds, type Translator, type Translators } from "./BlockWriter.ts";
import { ARITHMETIC } from "./operations.ts";

/** Copies the top `count` slots to beneath the `under` slots below them. */
function duplicate(count: number, under: number): Translator {
  return (writer) => {
    const top = writer.popSlots(count);
    for (const { kind, register } of [...top, ...writer.popSlots(under), ...top]) writer.push(kind, register);
  };
}

/** The instructions that move values between local variables and the stack. */
export const MOVEMENT: Translators = {
  nop() {},
  aconst_null: (writer) => writer.push("A", writer.unit.constant(null)),
  ...forKinds(
    "ilfda",
    "load",
    (kind) =>
      (writer, { operand }) =>
        writer.push(kind, writer.read(operand, kind)),
  ),
  ...forKinds(
    "ilfda",
    "store",
    (kind) =>
      (writer, { operand }) =>
        writer.store(writer.unit.local(operand, kind), kind),
  ),
  iinc(writer, { operand, extra }) {
    writer.detach(writer.read(operand, "I"));
    writer.assign(operand, ARITHMETIC.iadd, operand, writer.unit.constant(extra));
  },
  pop: (writer) => void writer.popSlots(1),
  pop2: (writer) => void writer.popSlots(2),
  dup: duplicate(1, 0),
  dup_x1: duplicate(1, 1),
  dup_x2: duplicate(1, 2),
  dup2: duplicate(2, 0),
  dup2_x1: duplicate(2, 1),
  dup2_x2: duplicate(2, 2),
  swap(writer) {
    for (const { kind, register } of writer.popSlots(2).reverse()) writer.push(kind, register);
  },
};
