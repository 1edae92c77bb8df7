import { refuse } from "../Diagnostic.ts";
import { laterJava } from "../laterJava.ts";
import { Outline, type Shape } from "./Outline.ts";
import type { Token } from "./tokens.ts";

/** What may have been left out, likeliest first. */
const REPAIRS: readonly Shape[] = [
  ...[";", ")", "]", "(", "{", ":", ","].map((text): Shape => ({ kind: "symbol", text })),
  { kind: "literal", text: "an expression" },
  { kind: "identifier", text: "a name" },
];
/** How many tokens past the error a repair is followed. */
const HORIZON = 12;
/** A repair that gets no further than this has mended nothing. */
const CONVINCING = 2;

const ORPHANS = new Map([
  ["else", "'else' without 'if'"],
  ["catch", "'catch' without 'try'"],
  ["finally", "'finally' without 'try'"],
  ["case", "'case' outside a switch"],
]);

export const OUTSIDE_A_CLASS = "class or interface expected";

/** The parser says only where it stuck. Why is found by trying what would have let it go on. */
export function refuseSyntax(tokens: readonly Token[], stuck: number): never {
  const [previous, culprit] = [tokens[stuck - 1], tokens[stuck]];
  const before = tokens.slice(0, stuck);
  const statement = tokens.slice(before.findLastIndex(({ text }) => /^[;{}]$/.test(text)) + 1, stuck + 1);
  for (const token of statement.slice(0, -1)) {
    if (token.text === "enum" && culprit?.text === "{") refuse(token, laterJava("enum"));
    if (token.text === "assert" && token === statement[0]) refuse(token, laterJava("assert"));
  }
  if (!culprit) refuse(previous, `reached the end of the file while parsing${missingBrace(tokens)}`);
  if (depthAfter(before) === 0 && !statement.some(({ text }) => /^(class|interface|import|package)$/.test(text))) {
    refuse(statement[0], `${OUTSIDE_A_CLASS}${depthAfter(tokens) < 0 ? "; there is a '}' too many" : ""}`);
  }
  const orphan = ORPHANS.get(culprit.text);
  if (orphan && statement.length === 1) refuse(culprit, orphan);
  if (culprit.text === "(" && /^(this|super)$/.test(previous.text)) {
    refuse(previous, `a call to ${previous.text} must be the first statement in a constructor`);
  }
  const isHeading = culprit.text === "(" && /^(public|protected|private|static|void)$/.test(statement[0].text);
  if (isHeading && depthAfter(tokens) > 0) refuse(statement[0], "a method cannot begin here; a '}' is missing above");

  const repair = bestRepair(tokens, stuck);
  if (!repair) refuse(culprit, `unexpected ${culprit.kind === "literal" ? culprit.text : `'${culprit.text}'`}`);
  refuse(previous, `${repair.kind === "symbol" ? `'${repair.text}'` : repair.text} expected`);
}

const depthAfter = (tokens: readonly Token[]) =>
  tokens.reduce((depth, { text }) => depth + Number(text === "{") - Number(text === "}"), 0);

const missingBrace = (tokens: readonly Token[]) => (depthAfter(tokens) > 0 ? "; a '}' is missing" : "");

function bestRepair(tokens: readonly Token[], stuck: number): Shape | undefined {
  const [before, after] = [withoutFinishedBlocks(tokens.slice(0, stuck)), tokens.slice(stuck, stuck + HORIZON)];
  const reach = (...middle: readonly Shape[][]) => {
    const shapes = [...before, ...middle.flat()];
    const end = new Outline(shapes).parse();
    return "stuck" in end ? after.length - (shapes.length - end.stuck) : after.length;
  };
  const reaches = REPAIRS.map((repair) => reach([repair], after));
  const furthest = Math.max(...reaches);
  const isBetterDeleted = reach(after.slice(1)) > furthest;
  return furthest < Math.min(CONVINCING, after.length) || isBetterDeleted
    ? undefined
    : REPAIRS[reaches.indexOf(furthest)];
}

/** What lies between matched braces has no bearing on what may follow, and would only take time to parse again. */
function withoutFinishedBlocks(tokens: readonly Token[]): Token[] {
  const kept: Token[] = [];
  const openings: number[] = [];
  for (const token of tokens) {
    if (token.text === "}") kept.length = openings.pop() ?? kept.length;
    kept.push(token);
    if (token.text === "{") openings.push(kept.length);
  }
  return kept;
}
