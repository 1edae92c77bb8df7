import { ensureSyntaxTree } from "@codemirror/language";
import { type EditorState, RangeSet, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, GutterMarker, gutterLineClass } from "@codemirror/view";
import { startOfLine } from "./faultLines.ts";

export const setBreakpoints = StateEffect.define<readonly number[]>();
export const setStoppedLine = StateEffect.define<number | undefined>();

const RUNS = /^(?!Try|Labeled|Do)\w+Statement$|^(VariableDeclarator|ExplicitConstructorInvocation)$/;

const marker = new (class extends GutterMarker {
  override elementClass = "cm-breakpoint";
})();

const breakpoints = StateField.define<RangeSet<GutterMarker>>({
  create: () => RangeSet.empty,
  update(marks, { changes, effects, newDoc }) {
    const lines = effects.find((effect) => effect.is(setBreakpoints))?.value;
    const moved = marks.map(changes);
    return lines
      ? RangeSet.of(
          lines.map((line) => marker.range(startOfLine(newDoc, line))),
          true,
        )
      : moved;
  },
  provide: (field) => gutterLineClass.from(field),
});

const stoppedLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { changes, effects, newDoc }) {
    const effect = effects.find((each) => each.is(setStoppedLine));
    if (!effect) return marks.map(changes);
    const mark = Decoration.line({ class: "cm-stopped" });
    return Decoration.set(effect.value ? mark.range(startOfLine(newDoc, effect.value)) : []);
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Breakpoints in the gutter, and the line of the stop. They follow their lines through edits. */
export const debugMarks = [breakpoints, stoppedLine];

export function breakpointLines(state: EditorState): number[] {
  const lines = new Set<number>();
  for (const mark = state.field(breakpoints).iter(); mark.value; mark.next())
    lines.add(state.doc.lineAt(mark.from).number);
  return [...lines];
}

/** The first line from that of `position` on which something runs, since a breakpoint elsewhere would never be reached. */
export function lineToBreakAt(state: EditorState, position: number): number {
  const line = state.doc.lineAt(position);
  if (breakpointLines(state).includes(line.number)) return line.number;
  let found: number | undefined;
  ensureSyntaxTree(state, state.doc.length, 200)?.iterate({
    from: line.from,
    enter({ name, from, node }) {
      const isBare = name === "VariableDeclarator" && !node.getChild("AssignOp");
      if (from >= line.from && RUNS.test(name) && !isBare) found ??= from;
      return found === undefined;
    },
  });
  return state.doc.lineAt(found ?? position).number;
}
