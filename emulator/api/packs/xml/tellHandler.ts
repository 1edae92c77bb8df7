import sax, { type Tag } from "sax";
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
  const parser = sax.parser(true, { xmlns: features.namespaces, strictEntities: true });
  const locate = () => Object.assign(locator, { line: parser.line + 1, column: parser.column + 1 });
  const fail = (message: string): never => {
    const error = once(() => new SAXParseException(message, locate()));
    handler.fatalError(error);
    throw error;
  };
  let depth = 0;
  let hasRoot = false;
  const tellText = (characters: string) => {
    locate();
    if (depth > 0 && characters) handler.characters(toChars(characters), 0, characters.length);
  };
  parser.onerror = ({ message }) => fail(message.split("\n")[0]);
  parser.ondoctype = (doctype) => defineEntities(parser.ENTITIES, doctype, fail);
  parser.ontext = parser.oncdata = tellText;
  parser.onprocessinginstruction = ({ name, body }) => {
    if (name !== "xml") handler.processingInstruction(name, body);
  };
  parser.onopennamespace = ({ prefix, uri }) => handler.startPrefixMapping(prefix, uri);
  parser.onclosenamespace = ({ prefix }) => handler.endPrefixMapping(prefix);
  parser.onopentag = (tag) => {
    depth++;
    hasRoot = true;
    locate();
    handler.startElement(tag.uri ?? "", tag.local ?? "", tag.name, attributesOf(tag, features));
  };
  parser.onclosetag = () => {
    depth--;
    locate();
    handler.endElement(parser.tag.uri ?? "", parser.tag.local ?? "", parser.tag.name);
  };
  handler.setDocumentLocator(locator);
  handler.startDocument();
  parser.write(text.replace(/\r\n?/g, "\n")).close();
  if (!hasRoot) fail("The document has no element");
  handler.endDocument();
}

function attributesOf({ attributes }: Tag, { prefixes }: Features): Attributes {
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
      return expanded > MOST_CHARS ? fail("The entities expand to too much text") : value;
    };
    if (!Object.hasOwn(entities, name)) Object.defineProperty(entities, name, { get });
  }
}
