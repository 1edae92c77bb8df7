import { type EditorState, StateEffect, StateField, type Text } from "@codemirror/state";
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

/** Where edits have moved the line at which a fault was found. */
export function presentLine(state: EditorState, line: number): number {
  for (const mark = state.field(faultLines).iter(); mark.value; mark.next())
    if (mark.value.spec.line === line) return state.doc.lineAt(mark.from).number;
  return line;
}

export function startOfLine(text: Text, line: number): number {
  return text.line(Math.max(1, Math.min(line, text.lines))).from;
}

function marksOf(faults: readonly Fault[], text: Text): DecorationSet {
  const offsetOf = (line: number, column: number) => Math.min(startOfLine(text, line) + column - 1, text.length);
  const marks = faults.flatMap(({ line, column, endLine = line, endColumn = column, message: title }) => {
    if (!line) return [];
    const whole = Decoration.line({ class: "cm-fault", attributes: { title }, line }).range(startOfLine(text, line));
    if (!column || !endLine || !endColumn) return [whole];
    const start = offsetOf(line, column);
    const to = Math.min(offsetOf(endLine, endColumn), text.lineAt(start).to);
    // What is missing has no width, so the character before it is underlined.
    const from = Math.min(start, to - 1);
    return from < 0 ? [whole] : [whole, Decoration.mark({ class: "cm-wrong" }).range(from, to)];
  });
  return Decoration.set(marks, true);
}
