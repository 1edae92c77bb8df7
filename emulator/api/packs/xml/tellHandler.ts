import { SaxesParser, type SaxesTag } from "saxes";
import { once } from "../../../kernel/journal.ts";
import { toChars } from "../../cldc/lang/text/text.ts";
import { Attributes } from "./Attributes.ts";
import type { DefaultHandler } from "./DefaultHandler.ts";
import { SAXParseException } from "./exceptions.ts";
import type { Locator } from "./Locator.ts";
import { MOST_CHARS } from "./readDocument.ts";

export interface Features {
  readonly namespaces: boolean;
  /** Whether `xmlns` attributes are listed. */
  readonly prefixes: boolean;
}

const PLAIN_ENTITY = /<!ENTITY\s+([^\s%]+)\s+(?:"([^"&<]*)"|'([^'&<]*)')\s*>/g;

/** It may be run again after the handler has waited: each call of the handler is a step of the journal. */
export function tellHandler(text: string, features: Features, handler: DefaultHandler, locator: Locator): void {
  const parser = new SaxesParser({ xmlns: features.namespaces });
  const locate = () => Object.assign(locator, { line: parser.line, column: parser.column + 1 });
  const fail = (message: string): never => {
    const error = once(() => new SAXParseException(message, locate()));
    handler.fatalError(error);
    throw error;
  };
  let depth = 0;
  const tellText = (characters: string) => {
    locate();
    if (depth > 0 && characters) handler.characters(toChars(characters), 0, characters.length);
  };
  parser.on("error", ({ message }) => fail(message.replace(/^\d+:\d+: /, "")));
  parser.on("doctype", (doctype) => defineEntities(parser.ENTITIES, doctype, fail));
  parser.on("text", tellText);
  parser.on("cdata", tellText);
  parser.on("processinginstruction", ({ target, body }) => handler.processingInstruction(target, body));
  parser.on("opentag", (tag: SaxesTag) => {
    depth++;
    locate();
    for (const [prefix, uri] of Object.entries(tag.ns ?? {})) handler.startPrefixMapping(prefix, uri);
    handler.startElement(tag.uri ?? "", tag.local ?? "", tag.name, attributesOf(tag, features));
  });
  parser.on("closetag", (tag: SaxesTag) => {
    depth--;
    locate();
    handler.endElement(tag.uri ?? "", tag.local ?? "", tag.name);
    for (const prefix of Object.keys(tag.ns ?? {})) handler.endPrefixMapping(prefix);
  });
  handler.setDocumentLocator(locator);
  handler.startDocument();
  parser.write(text).close();
  handler.endDocument();
}

function attributesOf({ attributes }: SaxesTag, { prefixes }: Features): Attributes {
  const all = Object.entries(attributes).map(([name, found]) =>
    typeof found === "string"
      ? { uri: "", localName: "", name, value: found }
      : { uri: found.uri, localName: found.local, name, value: found.value },
  );
  return new Attributes(all.filter(({ name }) => prefixes || !/^xmlns(:|$)/.test(name)));
}

/** Their expansions count against the limit on a document. */
function defineEntities(entities: Record<string, string>, doctype: string, fail: (message: string) => never): void {
  let expanded = 0;
  for (const [, name, double, single] of doctype.matchAll(PLAIN_ENTITY)) {
    const value = double ?? single;
    const get = () => {
      expanded += value.length;
      return expanded > MOST_CHARS ? fail("the entities expand to too much text") : value;
    };
    if (!Object.hasOwn(entities, name)) Object.defineProperty(entities, name, { get });
  }
}
