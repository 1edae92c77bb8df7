import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { once } from "../../../kernel/journal.ts";
import { charge } from "../../../kernel/work.ts";
import type { InputStream } from "../../cldc/io/InputStream.ts";
import { DefaultHandler } from "./DefaultHandler.ts";
import { ParserConfigurationException, SAXNotRecognizedException } from "./exceptions.ts";
import { InputSource } from "./InputSource.ts";
import { Locator } from "./Locator.ts";
import { readDocument } from "./readDocument.ts";
import { type Features, tellHandler } from "./tellHandler.ts";

const FEATURES = new Map<string, "namespaces" | "prefixes" | "validation">([
  ["http://xml.org/sax/features/namespaces", "namespaces"],
  ["http://xml.org/sax/features/namespace-prefixes", "prefixes"],
  ["http://xml.org/sax/features/validation", "validation"],
]);

class SAXParser {
  constructor(private readonly features: Features) {}

  isNamespaceAware(): boolean {
    return this.features.namespaces;
  }

  isValidating(): boolean {
    return false;
  }

  parse(input: InputSource | InputStream | null, handler: DefaultHandler | null): void {
    if (!input) throw new IllegalArgumentException("there is nothing to parse");
    const source = input instanceof InputSource ? input : new InputSource(input);
    const text = once(() => readDocument(source));
    const locator = once(() => {
      charge("decode", text.length);
      return new Locator(source.getPublicId(), source.getSystemId());
    });
    tellHandler(text, this.features, handler ?? new DefaultHandler(), locator);
  }
}

class SAXParserFactory {
  private readonly features = { namespaces: false, prefixes: false, validation: false };

  static newInstance(): SAXParserFactory {
    return new SAXParserFactory();
  }

  newSAXParser(): SAXParser {
    const { namespaces, prefixes, validation } = this.features;
    if (validation) throw new ParserConfigurationException("this parser does not validate");
    return new SAXParser({ namespaces, prefixes: prefixes || !namespaces });
  }

  setNamespaceAware(isAware: boolean): void {
    this.features.namespaces = isAware;
  }

  isNamespaceAware(): boolean {
    return this.features.namespaces;
  }

  setValidating(validates: boolean): void {
    this.features.validation = validates;
  }

  isValidating(): boolean {
    return this.features.validation;
  }

  setFeature(name: string, isOn: boolean): void {
    this.features[featureOf(name)] = isOn;
  }

  getFeature(name: string): boolean {
    return this.features[featureOf(name)];
  }
}

function featureOf(name: string) {
  const feature = FEATURES.get(name);
  if (!feature) throw new SAXNotRecognizedException(name);
  return feature;
}

const SAX = "org.xml.sax";
const FEATURE_THROWS = `throws ParserConfigurationException, ${SAX}.SAXNotRecognizedException, ${SAX}.SAXNotSupportedException`;

declare({
  host: SAXParser,
  java: `class javax.xml.parsers.SAXParser @api(jsr172)
    void parse(InputStream, ${SAX}.helpers.DefaultHandler) throws ${SAX}.SAXException, IOException @waits
    void parse(${SAX}.InputSource, ${SAX}.helpers.DefaultHandler) throws ${SAX}.SAXException, IOException @waits
    boolean isNamespaceAware()
    boolean isValidating()`,
  saved: { version: 1, fields: { features: { namespaces: "boolean", prefixes: "boolean" } } },
});

declare({
  host: SAXParserFactory,
  java: `class javax.xml.parsers.SAXParserFactory @api(jsr172)
    static SAXParserFactory newInstance()
    SAXParser newSAXParser() throws ParserConfigurationException, ${SAX}.SAXException
    void setNamespaceAware(boolean)
    boolean isNamespaceAware()
    void setValidating(boolean)
    boolean isValidating()
    void setFeature(String, boolean) ${FEATURE_THROWS}
    boolean getFeature(String) ${FEATURE_THROWS}`,
  saved: { version: 1, fields: { features: { namespaces: "boolean", prefixes: "boolean", validation: "boolean" } } },
});
