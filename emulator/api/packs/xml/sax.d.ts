// The published types bring in Node's, which the core must not see.
declare module "sax" {
  export interface Tag {
    readonly name: string;
    readonly uri?: string;
    readonly local?: string;
    readonly attributes: Record<string, string | { uri: string; local: string; value: string }>;
  }

  interface Parser {
    /** Both count from 0. */
    readonly line: number;
    readonly column: number;
    readonly tag: Tag;
    readonly ENTITIES: Record<string, string>;
    onerror(error: Error): void;
    ondoctype(doctype: string): void;
    ontext(text: string): void;
    oncdata(text: string): void;
    onprocessinginstruction(instruction: { name: string; body: string }): void;
    onopennamespace(mapping: { prefix: string; uri: string }): void;
    onclosenamespace(mapping: { prefix: string }): void;
    onopentag(tag: Tag): void;
    onclosetag(): void;
    write(text: string): Parser;
    close(): Parser;
  }

  const sax: { parser(isStrict: true, options: { xmlns: boolean; strictEntities: true }): Parser };
  export default sax;
}
