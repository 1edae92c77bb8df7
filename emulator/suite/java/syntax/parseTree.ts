import { refuse, TOO_DEEP } from "../Diagnostic.ts";
import { type LaterFeature, laterJava } from "../laterJava.ts";
import type { SourceFile, Span } from "../SourceFile.ts";
import { Outline } from "./Outline.ts";
import { refuseSyntax } from "./syntaxErrors.ts";
import { type Token, tokenize } from "./tokens.ts";

/** A node of Lezer's tree, placed in the real text. */
export interface Node extends Span {
  /** Its name in the grammar. */
  readonly rule: string;
  /** Of its first token. */
  readonly text: string;
  readonly children: readonly Node[];
}

/** Of the tree, so a chain of `+` or of `else if` counts a level for each link. */
const MAX_DEPTH = 1000;

/** These say nothing that the shape of the tree does not. */
const PUNCTUATION = new Set([..."(){}[].,:"]);

const LATER_RULES = new Map<string, LaterFeature>([
  ["GenericType", "generics"],
  ["TypeArguments", "generics"],
  ["TypeParameters", "generics"],
  ["EnhancedForStatement", "forEach"],
  ["TryWithResourcesStatement", "resources"],
  ["SwitchExpression", "switch"],
  ["TypePattern", "pattern"],
]);

/** The declarations and statements at the top of a file. */
export function parseTree(file: SourceFile): readonly Node[] {
  const tokens = withoutLoneCommas(tokenize(file));
  const outline = new Outline(tokens);
  const tree = outline.parse();
  if ("stuck" in tree) {
    if (tree.isTooDeep) refuse(tokens[tree.stuck - 1], TOO_DEEP);
    refuseSyntax(tokens, tree.stuck);
  }
  const cursor = tree.cursor();

  function readChildren(depth: number): Node[] {
    const children: Node[] = [];
    if (!cursor.firstChild()) return children;
    do {
      const rule = cursor.name;
      if (PUNCTUATION.has(rule)) continue;
      const first = tokens[Math.min(outline.tokenAt[cursor.from], tokens.length - 1)];
      if (depth > MAX_DEPTH) refuse(first, TOO_DEEP);
      const { to } = tokens[outline.tokenAt[cursor.to - 1]];
      const feature = LATER_RULES.get(rule);
      if (feature) refuse(first, laterJava(feature));
      children.push({ file, from: first.from, to, rule, text: first.text, children: readChildren(depth + 1) });
    } while (cursor.nextSibling());
    cursor.parent();
    return children;
  }
  return readChildren(0);
}

/** The grammar is wrong about two things in an array's initializer: it takes `{1,,2}`, and refuses `{,}`. */
function withoutLoneCommas(tokens: readonly Token[]): Token[] {
  return tokens.filter((token, index) => {
    if (token.text !== ",") return true;
    const [twoBack, previous, next] = [tokens[index - 2], tokens[index - 1], tokens[index + 1]];
    if (previous?.text === ",") refuse(token, "unexpected ','");
    return !(previous?.text === "{" && next?.text === "}" && /^[=\],{]$/.test(twoBack?.text ?? ""));
  });
}

export const childOf = (node: Node, rule: string): Node | undefined => node.children.find((one) => one.rule === rule);

export const childrenOf = (node: Node | undefined, rule: string): Node[] =>
  node?.children.filter((one) => one.rule === rule) ?? [];

export const lastOf = ({ children }: Node): Node => children[children.length - 1];
