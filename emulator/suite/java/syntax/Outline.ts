import { parser } from "@lezer/java";
import type { Token } from "./tokens.ts";

const strictParser = parser.configure({ strict: true });

export type Tree = ReturnType<typeof parser.parse>;

/** A token's part in the grammar. */
export type Shape = Pick<Token, "kind" | "text">;

const JOINS_NOTHING = /^[(){}[\];,.]$/;

/**
 * A file as the parser sees it, with every name as `a` and every literal as `""`. Lezer's grammar is for colouring
 * today's Java: it reserves words such as `to` and `enum`, and guesses from a capital letter that `(A) - 1` is a cast.
 * Given one name in lower case, it reads a type only where nothing else would do, which is the rule of Java 1.3.
 */
export class Outline {
  private readonly text: string;
  /** The index of the token that each character stands for, or comes before. */
  readonly tokenAt: number[] = [];

  constructor(tokens: readonly Shape[]) {
    let [text, wouldJoin] = ["", false];
    for (const [index, { kind, text: spelling }] of tokens.entries()) {
      const canJoin = kind !== "symbol" || !JOINS_NOTHING.test(spelling);
      if (wouldJoin && canJoin) text += " ";
      text += kind === "identifier" ? "a" : kind === "literal" ? '""' : spelling;
      while (this.tokenAt.length < text.length) this.tokenAt.push(index);
      wouldJoin = canJoin;
    }
    this.tokenAt.push(tokens.length);
    this.text = text;
  }

  /** The tree, or else the index of the first token that no program could have there. */
  parse(): Tree | number {
    try {
      return strictParser.parse(this.text);
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      return this.tokenAt[Number(error.message.replace(/\D/g, ""))];
    }
  }
}
