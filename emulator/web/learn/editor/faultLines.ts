import { StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import type { Fault } from "./Fault.ts";

export const setFaults = StateEffect.define<readonly Fault[]>();

/** Marks the lines at fault. The marks follow their lines through edits. */
export const faultLines = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { changes, effects, newDoc }) {
    const faults = effects.find((effect) => effect.is(setFaults))?.value;
    return faults ? marksOf(faults, newDoc) : marks.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

export function startOfLine(text: Text, line: number): number {
  return text.line(Math.max(1, Math.min(line, text.lines))).from;
}

function marksOf(faults: readonly Fault[], text: Text): DecorationSet {
  const marks = faults.flatMap(({ line, message: title }) =>
    line ? Decoration.line({ class: "cm-fault", attributes: { title } }).range(startOfLine(text, line)) : [],
  );
  return Decoration.set(marks, true);
}
