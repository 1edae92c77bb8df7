import { declare, type ExceptionClass } from "../../../jvm/declarations/ApiClass.ts";
import { Exception, JavaError } from "../../../jvm/lang/exceptions.ts";
import type { Locator } from "./Locator.ts";

export class SAXException extends Exception {
  static readonly javaName: string = "org.xml.sax.SAXException";
}

export class SAXNotRecognizedException extends SAXException {
  static readonly javaName: string = "org.xml.sax.SAXNotRecognizedException";
}

export class SAXNotSupportedException extends SAXException {
  static readonly javaName: string = "org.xml.sax.SAXNotSupportedException";
}

export class ParserConfigurationException extends Exception {
  static readonly javaName: string = "javax.xml.parsers.ParserConfigurationException";
}

class FactoryConfigurationError extends JavaError {
  static readonly javaName: string = "javax.xml.parsers.FactoryConfigurationError";
}

export class SAXParseException extends SAXException {
  static readonly javaName: string = "org.xml.sax.SAXParseException";
  private readonly place: { publicId: string | null; systemId: string | null; line: number; column: number };

  constructor(message: string | null, locator: Locator | null) {
    super(message);
    this.place = {
      publicId: locator?.getPublicId() ?? null,
      systemId: locator?.getSystemId() ?? null,
      line: locator?.getLineNumber() ?? -1,
      column: locator?.getColumnNumber() ?? -1,
    };
  }

  getPublicId(): string | null {
    return this.place.publicId;
  }

  getSystemId(): string | null {
    return this.place.systemId;
  }

  getLineNumber(): number {
    return this.place.line;
  }

  getColumnNumber(): number {
    return this.place.column;
  }
}

const headingOf = (host: ExceptionClass) =>
  `class ${host.javaName} extends ${Object.getPrototypeOf(host).javaName} @api(jsr172)`;

for (const host of [
  SAXException,
  SAXNotRecognizedException,
  SAXNotSupportedException,
  ParserConfigurationException,
  FactoryConfigurationError,
]) {
  declare({ host, java: `${headingOf(host)}\nnew(String)` });
}

declare({
  host: SAXParseException,
  java: `${headingOf(SAXParseException)}
    new(String, Locator)
    String getPublicId()
    String getSystemId()
    int getLineNumber()
    int getColumnNumber()`,
  saved: {
    version: 1,
    fields: { place: { publicId: "string|null", systemId: "string|null", line: "int", column: "int" } },
  },
});
