import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { internal } from "../../../kernel/internal.ts";
import { InputStream } from "../../cldc/io/InputStream.ts";
import { Reader } from "../../cldc/io/Reader.ts";

export class InputSource {
  readonly [internal]: {
    publicId: string | null;
    systemId: string | null;
    encoding: string | null;
    byteStream: InputStream | null;
    characterStream: Reader | null;
  };

  constructor(source: string | InputStream | Reader | null = null) {
    this[internal] = {
      publicId: null,
      systemId: typeof source === "string" ? source : null,
      encoding: null,
      byteStream: source instanceof InputStream ? source : null,
      characterStream: source instanceof Reader ? source : null,
    };
  }

  getPublicId(): string | null {
    return this[internal].publicId;
  }

  setPublicId(publicId: string | null): void {
    this[internal].publicId = publicId;
  }

  getSystemId(): string | null {
    return this[internal].systemId;
  }

  setSystemId(systemId: string | null): void {
    this[internal].systemId = systemId;
  }

  getEncoding(): string | null {
    return this[internal].encoding;
  }

  setEncoding(encoding: string | null): void {
    this[internal].encoding = encoding;
  }

  getByteStream(): InputStream | null {
    return this[internal].byteStream;
  }

  setByteStream(byteStream: InputStream | null): void {
    this[internal].byteStream = byteStream;
  }

  getCharacterStream(): Reader | null {
    return this[internal].characterStream;
  }

  setCharacterStream(characterStream: Reader | null): void {
    this[internal].characterStream = characterStream;
  }
}

declare({
  host: InputSource,
  java: `class org.xml.sax.InputSource @api(jsr172)
    new()
    new(String)
    new(InputStream)
    new(Reader)
    String getPublicId()
    void setPublicId(String)
    String getSystemId()
    void setSystemId(String)
    String getEncoding()
    void setEncoding(String)
    InputStream getByteStream()
    void setByteStream(InputStream)
    Reader getCharacterStream()
    void setCharacterStream(Reader)`,
  saved: {
    version: 1,
    fields: {
      [internal]: {
        publicId: "string|null",
        systemId: "string|null",
        encoding: "string|null",
        byteStream: "InputStream|null",
        characterStream: "Reader|null",
      },
    },
  },
});
