import { refuse } from "../Diagnostic.ts";
import { SourceFile, type Span } from "../SourceFile.ts";
import { holds } from "./condition.ts";
import { readSymbolValue, type Symbols, type SymbolValue } from "./symbols.ts";

const DIRECTIVE = /^\s*\/\/#([a-z]+)\b(.*)/;
/** How NetBeans and Antenna leave a line that was switched off when the file was saved. */
const SWITCHED_OFF = /^(\s*)\/\/(?:#(?=\s|$)|@)/;
/** A comment after a directive. */
const REMARK = /\s\/[/*].*/;

interface Block {
  readonly at: Span;
  readonly closer: "endif" | "enddebug";
  readonly isOuterActive: boolean;
  isActive: boolean;
  isSettled: boolean;
  hasElse?: boolean;
}

/** Obeys the `//#if` directives of Antenna and NetBeans. What is left keeps its lines and columns. */
export function preprocess(file: SourceFile, symbols: Symbols): SourceFile {
  return file.text.includes("//#") ? new SourceFile(file.path, new Preprocessor(symbols).run(file)) : file;
}

class Preprocessor {
  private readonly symbols: Map<string, SymbolValue>;
  private readonly blocks: Block[] = [];
  private skipsNextLine = false;
  private isExcluded = false;

  constructor(symbols: Symbols) {
    this.symbols = new Map(symbols);
  }

  run(file: SourceFile): string {
    let from = 0;
    const lines = file.text.split("\n").map((line) => {
      const at = { file, from: from + Math.max(0, line.search(/\S/)), to: from + line.length };
      from = at.to + 1;
      const [, name, rest] = DIRECTIVE.exec(line) ?? [];
      return name ? this.obey(name, rest, at) : this.pass(line);
    });
    const open = this.blocks.at(-1);
    if (open) refuse(open.at, `this directive has no //#${open.closer}`);
    return this.isExcluded ? "" : lines.join("\n");
  }

  private get isActive(): boolean {
    return this.blocks.at(-1)?.isActive ?? true;
  }

  private pass(line: string): string {
    const isKept = this.isActive && !this.skipsNextLine;
    this.skipsNextLine = false;
    if (!isKept) return "";
    return this.blocks.length > 0 ? line.replace(SWITCHED_OFF, "$1   ") : line;
  }

  /** Returns what stands in the directive's place. One that is not known is a comment. */
  private obey(name: string, rest: string, at: Span): string {
    const argument = rest.replace(REMARK, "").trim();
    const test = () => holds(argument, this.symbols, at) !== name.endsWith("ndef");
    const isDebugging = () => holds("DEBUG", this.symbols, at);
    if (/^if(n?def)?$/.test(name)) this.open(at, "endif", test);
    else if (/^(elif(n?def)?|else)$/.test(name)) this.branch(name, at, name === "else" ? () => true : test);
    else if (name === "mdebug") this.open(at, "enddebug", isDebugging);
    else if (name === "endif" || name === "enddebug") this.close(name, at);
    else if (!this.isActive) return "";
    else if (name === "condition") this.isExcluded ||= !test();
    else if (name === "debug") this.skipsNextLine = !isDebugging();
    else if (name === "define") this.define(argument, at);
    else if (name === "undefine" || name === "undef") this.symbols.delete(argument.toLowerCase());
    else if (name === "include") refuse(at, "//#include is not supported; put the file's text here");
    else if (name === "expand") {
      // Antenna writes its last expansion on the next line.
      this.skipsNextLine = true;
      return rest.replace(/%([\w.]+)%/g, (found, symbol) => String(this.symbols.get(symbol.toLowerCase()) ?? found));
    }
    return "";
  }

  private open(at: Span, closer: Block["closer"], test: () => boolean): void {
    const isActive = this.isActive && test();
    this.blocks.push({ at, closer, isOuterActive: this.isActive, isActive, isSettled: isActive });
  }

  private branch(name: string, at: Span, test: () => boolean): void {
    const block = this.blocks.at(-1);
    if (block?.closer !== "endif") refuse(at, `//#${name} without //#if`);
    if (block.hasElse) refuse(at, `//#${name} after //#else`);
    block.hasElse = name === "else";
    block.isActive = block.isOuterActive && !block.isSettled && test();
    block.isSettled ||= block.isActive;
  }

  private close(name: Block["closer"], at: Span): void {
    if (this.blocks.pop()?.closer !== name) refuse(at, `//#${name} without //#${name === "endif" ? "if" : "mdebug"}`);
  }

  private define(argument: string, at: Span): void {
    const [, name, value] = /^([^\s=]+)(?:[\s=]+(.+))?$/.exec(argument) ?? refuse(at, "//#define needs a name");
    this.symbols.set(name.toLowerCase(), readSymbolValue(value));
  }
}
