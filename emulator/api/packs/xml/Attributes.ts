import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { saveRecordAs } from "../../../kernel/forms.ts";

export interface Attribute {
  readonly uri: string;
  readonly localName: string;
  readonly name: string;
  readonly value: string;
}

/** An index, a qualified name, or a namespace and a local name. */
type Key = [indexOrName: number | string, localName?: string];

export class Attributes {
  constructor(private readonly all: readonly Attribute[]) {}

  getLength(): number {
    return this.all.length;
  }

  getURI(index: number): string | undefined {
    return this.all[index]?.uri;
  }

  getLocalName(index: number): string | undefined {
    return this.all[index]?.localName;
  }

  getQName(index: number): string | undefined {
    return this.all[index]?.name;
  }

  getIndex(...[first, localName]: Key): number {
    if (typeof first === "number") return first;
    return this.all.findIndex((one) =>
      localName === undefined ? one.name === first : one.uri === first && one.localName === localName,
    );
  }

  /** No declaration of an attribute is read. */
  getType(...key: Key): string | undefined {
    return this.all[this.getIndex(...key)] && "CDATA";
  }

  getValue(...key: Key): string | undefined {
    return this.all[this.getIndex(...key)]?.value;
  }
}

declare({
  java: `interface org.xml.sax.Attributes @api(jsr172)
    int getLength()
    String getURI(int)
    String getLocalName(int)
    String getQName(int)
    int getIndex(String)
    int getIndex(String, String)
    String getType(int)
    String getType(String)
    String getType(String, String)
    String getValue(int)
    String getValue(String)
    String getValue(String, String)`,
});

declare({
  host: Attributes,
  java: "private class candybar.XmlAttributes implements org.xml.sax.Attributes",
  saved: { version: 1, fields: { all: "List<Xml.Attribute>" } },
});

saveRecordAs<Attribute>("Xml.Attribute", {
  version: 1,
  fields: { uri: "string", localName: "string", name: "string", value: "string" },
});
