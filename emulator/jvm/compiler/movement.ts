import { forKinds, literal, type Translator, type Translators } from "./BlockWriter.ts";

/** Copies the top `count` slots to beneath the `under` slots below them. */
function duplicate(count: number, under: number): Translator {
  return (writer) => {
    const top = writer.popSlots(count);
    for (const { kind, code } of [...top, ...writer.popSlots(under), ...top]) writer.push(kind, code);
  };
}

/** The instructions that move values between local variables and the stack. */
export const MOVEMENT: Translators = {
  nop() {},
  aconst_null: (writer) => writer.push("A", "null"),
  ...forKinds(
    "ilfda",
    "load",
    (kind) =>
      (writer, { operand }) =>
        writer.push(kind, writer.unit.local(operand, kind)),
  ),
  ...forKinds("ilfda", "store", (kind) => (writer, { operand }) => {
    writer.store(writer.unit.local(operand, kind), writer.pop(kind));
  }),
  iinc(writer, { operand, extra }) {
    const variable = writer.unit.local(operand, "I");
    writer.store(variable, `${variable} + ${literal(extra)} | 0`);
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
    for (const { kind, code } of writer.popSlots(2).reverse()) writer.push(kind, code);
  },
};
