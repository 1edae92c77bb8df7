import {
  type Completion,
  type CompletionContext,
  type CompletionResult,
  insertCompletionText,
} from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import type { EditorView } from "@codemirror/view";

const NOT_CODE = /Comment|String|Definition/;
const BUILT_IN = new Set(["constructor", "length", "name", "prototype"]);
const IMPORT = /(import\s*\{)([^}]*)\}\s*from\s*["']candybar\/midp["']/;

/** Offers the classes of `candybar/midp`, their static members, and after any other dot their methods. */
export async function completeApi(context: CompletionContext): Promise<CompletionResult | null> {
  const typed = context.matchBefore(/(\w*\.)?\w*/);
  if (!typed || NOT_CODE.test(syntaxTree(context.state).resolveInner(context.pos, -1).name)) return null;
  const [word = "", owner] = typed.text.split(".").reverse();
  const api = new Map<string, object>(Object.entries(await import("../../../api/midp/index.ts")));
  const named = api.get(owner ?? "");
  if (!word && !named && !context.explicit) return null;

  const result = (options: Completion[]) => ({ from: context.pos - word.length, options, validFor: /^\w*$/ });
  if (named) return result(membersOf(named).map((label) => ({ label, type: "constant" })));
  if (owner === undefined) return result([...api.keys()].map((label) => ({ label, type: "class", apply: importToo })));
  if (/^(\d+|Math)$/.test(owner)) return null;
  const methods = [...api.values()].flatMap((value) => ("prototype" in value ? membersOf(value.prototype) : []));
  // The student's own members count too, or Enter would swap one for a method that is spelt like it.
  const own =
    context.state.doc.toString().match(/(?<=\bthis\.)\w+|(?<=^ {2}(private |readonly |\*)*)\w+(?=\W)/gm) ?? [];
  const labels = new Set([...methods, ...own.filter((name) => name !== word)]);
  return result([...labels].map((label) => ({ label, type: "method" })));
}

function membersOf(value: unknown): string[] {
  return Object.getOwnPropertyNames(value).filter((name) => !BUILT_IN.has(name));
}

function importToo(view: EditorView, { label }: Completion, from: number, to: number): void {
  const found = IMPORT.exec(view.state.doc.toString());
  const [whole = "", opening = "", names = ""] = found ?? [];
  const isNeeded = found && from > found.index + whole.length && !names.split(/\W+/).includes(label);
  const changes = isNeeded ? { from: found.index + opening.length, insert: ` ${label},` } : [];
  view.dispatch(insertCompletionText(view.state, label, from, to), { changes });
}
