import {
  type Completion,
  type CompletionContext,
  type CompletionResult,
  insertCompletionText,
} from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import type { EditorView } from "@codemirror/view";
import { javaCompiler } from "../build/javaCompiler.ts";

const NOT_CODE = /Comment|Literal|Definition/;

/** Offers the API's classes, and after a dot the members of the class before it. */
export async function completeJava({ state, pos, explicit }: CompletionContext): Promise<CompletionResult | null> {
  const before = state.sliceDoc(state.doc.lineAt(pos).from, pos);
  const [, dot, word = ""] = /(\.?)([\w$]*)$/.exec(before.slice(-100)) ?? [];
  const isName = !/^\s*(import|package)\b|\b\d+\.?\w*$/.test(before);
  if (!isName || !(word || dot || explicit) || NOT_CODE.test(syntaxTree(state).resolveInner(pos, -1).name)) return null;
  const from = pos - word.length;
  // A compiler that cannot be downloaded is reported under the code.
  const suggestions = await javaCompiler()
    .suggest(state.doc.toString(), state.sliceDoc(0, from))
    .catch(() => []);
  const options = suggestions.map(({ from, ...rest }): Completion => ({ ...rest, apply: from && importing(from) }));
  return { from, options, validFor: /^[\w$]*$/ };
}

const importing =
  (packageName: string) =>
  (view: EditorView, { label }: Completion, from: number, to: number) => {
    const text = view.state.sliceDoc(0, from);
    const isKnown =
      packageName === "java.lang" || ["*", label].some((name) => text.includes(`${packageName}.${name};`));
    const last = [...text.matchAll(/^(?:import|package) .*\n/gm)].at(-1);
    const at = last ? last.index + last[0].length : 0;
    const changes = isKnown ? [] : { from: at, insert: `import ${packageName}.${label};\n` };
    view.dispatch(insertCompletionText(view.state, label, from, to), { changes });
  };
