import { declare } from "../../../jvm/declarations/ApiClass.ts";

export class Locator {
  line = 1;
  column = 1;

  constructor(
    private readonly publicId: string | null,
    private readonly systemId: string | null,
  ) {}

  getPublicId(): string | null {
    return this.publicId;
  }

  getSystemId(): string | null {
    return this.systemId;
  }

  getLineNumber(): number {
    return this.line;
  }

  getColumnNumber(): number {
    return this.column;
  }
}

declare({
  java: `interface org.xml.sax.Locator @api(jsr172) @overridable
    String getPublicId()
    String getSystemId()
    int getLineNumber()
    int getColumnNumber()`,
});

declare({
  host: Locator,
  java: "private class candybar.XmlPlace implements org.xml.sax.Locator",
  saved: { version: 1, fields: { publicId: "string|null", systemId: "string|null", line: "int", column: "int" } },
});
