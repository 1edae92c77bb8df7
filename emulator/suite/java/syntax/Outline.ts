import { parser } from "@lezer/java";
import type { Token } from "./tokens.ts";

/** Made on first use, so that running a JAR in Node does not load the grammar. */
let strictParser: typeof parser | undefined;

export type Tree = ReturnType<typeof parser.parse>;

/** A token's part in the grammar. */
export type Shape = Pick<Token, "kind" | "text">;

export interface Stop {
  /** The index of the first token that no program could have there, unless it `isTooDeep`. */
  readonly stuck: number;
  readonly isTooDeep: boolean;
}

/**
 * Even when strict, Lezer ends a construct early if it is a long chain or lies very deep, and then fails somewhere else.
 * It has no setting for that, so we keep its count of links at zero, and stop before its stack is that deep.
 */
interface Safeguards {
  bigReductionCount: number;
  readonly stacks: readonly { readonly stack: readonly number[] }[];
}

const MAX_STACK = 8000;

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

  /** The tree, or else where the parser stopped. */
  parse(): Tree | Stop {
    strictParser ??= parser.configure({ strict: true });
    const run = strictParser.startParse(this.text) as ReturnType<typeof parser.startParse> & Safeguards;
    try {
      for (;;) {
        const tree = run.advance();
        if (tree) return tree;
        if (run.stacks[0].stack.length > MAX_STACK) return { stuck: this.tokenAt[run.parsedPos], isTooDeep: true };
        run.bigReductionCount = 0;
      }
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      return { stuck: this.tokenAt[Number(error.message.replace(/\D/g, ""))], isTooDeep: false };
    }
  }
}
