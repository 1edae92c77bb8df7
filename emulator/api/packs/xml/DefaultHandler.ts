import { declare } from "../../../jvm/declarations/ApiClass.ts";
import type { Attributes } from "./Attributes.ts";
import type { SAXParseException } from "./exceptions.ts";
import type { Locator } from "./Locator.ts";

/** The parser reads no DTD but for its plain entities, and nothing external, so it never calls the last seven. */
export class DefaultHandler {
  setDocumentLocator(_locator: Locator): void {}
  startDocument(): void {}
  endDocument(): void {}
  startPrefixMapping(_prefix: string, _uri: string): void {}
  endPrefixMapping(_prefix: string): void {}
  startElement(_uri: string, _localName: string, _name: string, _attributes: Attributes): void {}
  endElement(_uri: string, _localName: string, _name: string): void {}
  characters(_chars: Uint16Array, _start: number, _length: number): void {}
  processingInstruction(_target: string, _data: string): void {}

  fatalError(error: SAXParseException): void {
    throw error;
  }

  resolveEntity(): null {
    return null;
  }

  notationDecl(): void {}
  unparsedEntityDecl(): void {}
  ignorableWhitespace(): void {}
  skippedEntity(): void {}
  warning(): void {}
  error(): void {}
}

const THROWS = "throws org.xml.sax.SAXException";

declare({
  host: DefaultHandler,
  java: `class org.xml.sax.helpers.DefaultHandler @api(jsr172)
    new()
    void setDocumentLocator(org.xml.sax.Locator) @overridable
    void startDocument() ${THROWS} @overridable
    void endDocument() ${THROWS} @overridable
    void startPrefixMapping(String, String) ${THROWS} @overridable
    void endPrefixMapping(String) ${THROWS} @overridable
    void startElement(String, String, String, org.xml.sax.Attributes) ${THROWS} @overridable
    void endElement(String, String, String) ${THROWS} @overridable
    void characters(char[], int, int) ${THROWS} @overridable
    void processingInstruction(String, String) ${THROWS} @overridable
    void fatalError(org.xml.sax.SAXParseException) ${THROWS} @overridable
    org.xml.sax.InputSource resolveEntity(String, String) ${THROWS}
    void notationDecl(String, String, String) ${THROWS}
    void unparsedEntityDecl(String, String, String, String) ${THROWS}
    void ignorableWhitespace(char[], int, int) ${THROWS}
    void skippedEntity(String) ${THROWS}
    void warning(org.xml.sax.SAXParseException) ${THROWS}
    void error(org.xml.sax.SAXParseException) ${THROWS}`,
});
