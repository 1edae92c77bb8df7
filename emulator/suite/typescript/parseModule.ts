import { type Program, parse } from "acorn";
import { transform } from "sucrase";
import { CompileError } from "./CompileError.ts";
import { adviceForCaller } from "./guardTasks.ts";
import { walk } from "./syntaxTree.ts";

type ParseError = SyntaxError & { pos?: number; loc?: { line: number } };

const toTree = (code: string) => parse(code, { ecmaVersion: "latest", locations: true });

/** Turns one TypeScript file into CommonJS, line for line and unchecked, and parses that. */
export function parseModule(source: string, file: string): { code: string; tree: Program } {
  let code = "";
  let tree: Program;
  try {
    code = transform(source, { transforms: ["typescript", "imports"], disableESTransforms: true }).code;
    tree = toTree(code);
  } catch (error) {
    const { message, pos, loc } = error as ParseError;
    const isYield = pos !== undefined && /^yield\b/.test(code.slice(pos));
    throw new CompileError(
      file,
      loc?.line ?? 1,
      isYield ? explainYield(code, pos) : message.replace(/ \(\d+:\d+\)$/, ""),
    );
  }
  rejectNamespaces(source, code, file);
  return { code, tree };
}

function explainYield(code: string, position: number): string {
  let advice = "put a * before the name of the method";
  try {
    // With an operator of the same length in its place, the code parses, and shows which function this is in.
    const tree = toTree(code.replace(/(?<![.\w$])yield\b[ \t]*\*?/g, (word) => "void".padEnd(word.length)));
    walk(tree, (node, path) => {
      if (node.start === position) advice = adviceForCaller(path) ?? advice;
    });
  } catch {
    // The file has a second fault, which will be reported in its turn.
  }
  return `yield* works only in a generator, so ${advice}`;
}

/** A namespace is dropped without a word and never reaches the tree. Text that only looks like one is still there. */
function rejectNamespaces(source: string, code: string, file: string): void {
  const compiled = code.split("\n");
  const index = source
    .split("\n")
    .findIndex((line, at) => /^\s*(export\s+)?namespace\s+[\w.]+/.test(line) && !compiled[at].includes("namespace"));
  if (index >= 0) throw new CompileError(file, index + 1, "use a module, not a namespace");
}
