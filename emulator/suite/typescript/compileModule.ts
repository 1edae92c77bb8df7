import type { AnyNode, Program } from "acorn";
import * as midp from "../../api/midp/index.ts";
import { M3G_MODULE, M3G_NAMES, MIDP_MODULE } from "./apiModules.ts";
import { CompileError } from "./CompileError.ts";
import { guardLoops } from "./guardLoops.ts";
import { generatorNames, guardTasks } from "./guardTasks.ts";
import { parseModule } from "./parseModule.ts";
import { replacePowers } from "./powers.ts";
import { revealState } from "./revealState.ts";
import { insertAll, lineAt, nameOf, walk } from "./syntaxTree.ts";

const API_NAMES = new Map([
  [MIDP_MODULE, Object.keys(midp)],
  [M3G_MODULE, M3G_NAMES],
]);

/** One TypeScript file, parsed and with its imports checked. */
export interface ParsedModule {
  readonly file: string;
  /** CommonJS, with nothing added yet. */
  readonly code: string;
  readonly tree: Program;
  /** The other files that it needs, as written, each with the line that asks for it. */
  readonly specifiers: ReadonlyMap<string, number>;
  readonly generators: ReadonlySet<string>;
}

export function readModule(source: string, file: string): ParsedModule {
  const { code, tree } = parseModule(source, file);
  const specifiers = new Map<string, number>();
  for (const { specifier, variable, line } of tree.body.flatMap(importsIn)) {
    if (API_NAMES.has(specifier)) rejectUnknownNames(tree, specifier, variable, file);
    else if (/^\.\.?(\/|$)/.test(specifier)) specifiers.set(specifier, line);
    else
      throw new CompileError(
        file,
        line,
        `a MIDlet can import only ${MIDP_MODULE}, ${M3G_MODULE} and its own files, not "${specifier}"`,
      );
  }
  return { file, code, tree, specifiers, generators: generatorNames(tree) };
}

/**
 * The code to run, with every line where the author put it. `suite` is all the modules, since one may call another's
 * generators. Without it there are no guards against endless loops and a forgotten `yield*`.
 */
export function compileModule({ file, code, tree }: ParsedModule, suite?: readonly ParsedModule[]): string {
  const { insertions, lastLine } = revealState(tree);
  const generators = new Set(suite?.flatMap((module) => [...module.generators]));
  const guards = suite ? [...guardLoops(tree, file), ...guardTasks(tree, generators)] : [];
  return `${insertAll(code, [...insertions, ...guards, ...replacePowers(tree, code, file)])}\n${lastLine}`;
}

function importsIn(statement: AnyNode): { specifier: string; variable?: string; line: number }[] {
  const found = (value: AnyNode | null | undefined, variable?: string) => {
    if (value?.type !== "CallExpression" || value.callee.type !== "Identifier") return [];
    const [argument] = value.arguments;
    if (value.callee.name !== "require" || argument?.type !== "Literal") return [];
    return [{ specifier: String(argument.value), variable, line: lineAt(value) }];
  };
  if (statement.type === "ExpressionStatement") return found(statement.expression);
  if (statement.type !== "VariableDeclaration") return [];
  return statement.declarations.flatMap(({ id, init }) => found(init, nameOf(id)));
}

/** In CommonJS a name that the API lacks would be `undefined`, and fail later with a message that hides the cause. */
function rejectUnknownNames(tree: Program, api: string, variable: string | undefined, file: string): void {
  walk(tree, (node) => {
    if (node.type !== "MemberExpression" || node.object.type !== "Identifier" || node.object.name !== variable) return;
    const member = nameOf(node);
    if (member && !API_NAMES.get(api)?.includes(member))
      throw new CompileError(file, lineAt(node), `${api} has no ${member}`);
  });
}
