import { fromBase64 } from "@exodus/bytes/base64.js";
import { declare } from "../../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException } from "../../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../../jvm/lang/notNull.ts";
import { journal, once } from "../../../../kernel/journal.ts";
import { ByteArrayInputStream } from "../../../cldc/io/ByteArrayInputStream.ts";
import { DataInputStream } from "../../../cldc/io/DataInputStream.ts";
import { DataOutputStream } from "../../../cldc/io/DataOutputStream.ts";
import { InterruptedIOException, IOException } from "../../../cldc/io/exceptions.ts";
import { arrayRange, type ByteArray, InputStream } from "../../../cldc/io/InputStream.ts";
import { OutputStream } from "../../../cldc/io/OutputStream.ts";
import { Phone } from "../../Phone.ts";
import { PERMISSIONS } from "../../security/Permissions.ts";
import { isPermitted } from "../../security/Prompt.ts";
import type { HttpConnection } from "../connections.ts";
import { READ, SCHEMES, WRITE } from "../schemes.ts";
import { type Awaitable, waitFor } from "../waitFor.ts";
import { type Address, parseAddress, rightToReach } from "./address.ts";
import { parseHttpDate } from "./httpDate.ts";
import { type Exchange, type Header, MAX_BODY_BYTES, NETWORK, type Reply } from "./Network.ts";

/** In virtual time. A host gives up sooner, so this is for when there is none, as after the end of a recording. */
const PATIENCE_MS = 120_000;
const MAX_HEADERS = 64;
const MAX_HEADER_LENGTH = 8192;

type Response = Exclude<Reply, { failure: string }>;

const isNamed = (name: string) => (header: Header) => header[0].toLowerCase() === name.toLowerCase();

/** A request goes out whole, when its output stream is closed or its reply is first wanted. */
class WebConnection implements HttpConnection, Awaitable<"reply"> {
  private method = "GET";
  private readonly headers: Header[] = [];
  private isOpen = true;
  private input: ReplyStream | undefined;
  private output: RequestStream | undefined;
  private exchange: Exchange | undefined;

  constructor(
    private readonly url: string,
    private readonly mode: number,
    private readonly address: Address,
  ) {}

  getURL(): string {
    return this.url;
  }

  getProtocol(): string {
    return this.address.protocol;
  }

  getHost(): string {
    return this.address.host;
  }

  getPort(): number {
    return this.address.port;
  }

  getFile(): string | null {
    return this.address.file ?? null;
  }

  getQuery(): string | null {
    return this.address.query ?? null;
  }

  getRef(): string | null {
    return this.address.ref ?? null;
  }

  getRequestMethod(): string {
    return this.method;
  }

  setRequestMethod(method: string): void {
    if (!this.takesSettings()) return;
    if (!["GET", "POST", "HEAD"].includes(method)) throw new IOException(`${method} is not GET, POST or HEAD`);
    this.method = method;
  }

  getRequestProperty(key: string): string | null {
    return this.headers.find(isNamed(notNull(key, "the key")))?.[1] ?? null;
  }

  setRequestProperty(key: string, value: string): void {
    if (!this.takesSettings()) return;
    const isValid = /^[\w!#$%&'*+.^`|~-]+$/.test(notNull(key, "the key")) && /^[\t -~\x80-\xff]*$/.test(value);
    if (!isValid) throw new IllegalArgumentException(`${JSON.stringify(key)} has a character that no header may have`);
    const known = this.headers.findIndex(isNamed(key));
    const at = known < 0 ? this.headers.length : known;
    if (at >= MAX_HEADERS || key.length + notNull(value, "the value").length > MAX_HEADER_LENGTH) {
      throw new IOException(`a request has at most ${MAX_HEADERS} headers, of ${MAX_HEADER_LENGTH} characters each`);
    }
    this.headers[at] = [key, value];
  }

  getResponseCode(): number {
    return this.response().status;
  }

  getResponseMessage(): string | null {
    return this.response().message || null;
  }

  getHeaderField(nameOrIndex: string | number): string | null {
    const { headers } = this.response();
    const header = typeof nameOrIndex === "number" ? headers[nameOrIndex] : headers.find(isNamed(nameOrIndex ?? ""));
    return header?.[1] ?? null;
  }

  getHeaderFieldKey(n: number): string | null {
    return this.response().headers[n]?.[0] ?? null;
  }

  getHeaderFieldInt(name: string, def: number): number {
    const number = Number(/^[+-]?\d+$/.exec(this.getHeaderField(name) ?? "")?.[0]);
    return number === (number | 0) ? number : def;
  }

  getHeaderFieldDate(name: string, def: number): number {
    return parseHttpDate(this.getHeaderField(name) ?? "") ?? def;
  }

  getExpiration(): number {
    return this.getHeaderFieldDate("expires", 0);
  }

  getDate(): number {
    return this.getHeaderFieldDate("date", 0);
  }

  getLastModified(): number {
    return this.getHeaderFieldDate("last-modified", 0);
  }

  getType(): string | null {
    return orElse(null, () => this.getHeaderField("content-type"));
  }

  getEncoding(): string | null {
    return orElse(null, () => this.getHeaderField("content-encoding"));
  }

  getLength(): number {
    return orElse(-1, () => this.getHeaderFieldInt("content-length", -1));
  }

  openInputStream(): InputStream {
    return once(() => {
      once(() => this.requireStream(READ, this.input));
      const bytes = fromBase64(this.response().body);
      Phone.current().allocating(bytes.length);
      this.input = new ReplyStream(new ByteArrayInputStream(bytes));
      return this.input;
    });
  }

  openDataInputStream(): DataInputStream {
    return new DataInputStream(this.openInputStream());
  }

  openOutputStream(): OutputStream {
    this.requireStream(WRITE, this.output);
    if (this.exchange) throw new IOException("the request has been sent");
    this.output = new RequestStream(this);
    return this.output;
  }

  openDataOutputStream(): DataOutputStream {
    return new DataOutputStream(this.openOutputStream());
  }

  close(): void {
    this.isOpen = false;
  }

  isReadyFor(): boolean {
    return this.isClosed || this.exchange?.reply !== undefined;
  }

  get isSent(): boolean {
    return this.exchange !== undefined;
  }

  send(): Exchange {
    const { url, headers, output } = this;
    const body = output?.written ?? new Uint8Array();
    // Games count on this, as Sun's implementation did it.
    if (body.length > 0 && !this.exchange) this.method = "POST";
    this.exchange ??= NETWORK.current().post({ method: this.method, url, headers: [...headers], body });
    return this.exchange;
  }

  private get isClosed(): boolean {
    return !this.isOpen && !this.input?.isOpen && !this.output?.isOpen;
  }

  private takesSettings(): boolean {
    if (this.isClosed) throw new IOException("the connection is closed");
    if (this.exchange) throw new IOException("the request has been sent");
    return !this.output;
  }

  private requireStream(mode: number, earlier: object | undefined): void {
    const use = mode === READ ? "reading" : "writing";
    if (!this.isOpen) throw new IOException("the connection is closed");
    if (!(this.mode & mode)) throw new IOException(`the connection is not open for ${use}`);
    if (earlier) throw new IOException(`the connection has only one stream for ${use}`);
  }

  private response(): Response {
    once(() => {
      if (this.isClosed) throw new IOException("the connection is closed");
      this.send();
    });
    const isInTime = waitFor(this, "reply", PATIENCE_MS);
    const exchange = this.send();
    if (!isInTime) NETWORK.current().answer(exchange.request.id, { failure: "no reply came" });
    if (!exchange.reply) throw new InterruptedIOException("the connection was closed");
    if ("failure" in exchange.reply) throw new IOException(exchange.reply.failure);
    return exchange.reply;
  }
}

class SecureWebConnection extends WebConnection {
  getSecurityInfo(): never {
    throw new IOException("getSecurityInfo is not implemented: a browser does not show a server's certificate");
  }
}

/** For the methods that may not throw. */
function orElse<Result>(fallback: Result, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    if (error instanceof IOException) return fallback;
    throw error;
  }
}

class ReplyStream extends InputStream {
  isOpen = true;

  constructor(private readonly body: ByteArrayInputStream) {
    super();
  }

  read(b?: ByteArray, off?: number, len?: number): number {
    return once(() => this.openBody().read(b, off, len));
  }

  skip(n: number | bigint): number {
    return once(() => this.openBody().skip(n));
  }

  available(): number {
    return this.openBody().available();
  }

  close(): void {
    this.isOpen = false;
  }

  private openBody(): ByteArrayInputStream {
    if (!this.isOpen) throw new IOException("the stream is closed");
    return this.body;
  }
}

class RequestStream extends OutputStream {
  isOpen = true;
  private buffer = new Uint8Array();
  private count = 0;

  constructor(private readonly connection: WebConnection) {
    super();
  }

  get written(): Uint8Array {
    return this.buffer.slice(0, this.count);
  }

  write(b: number | ByteArray, off?: number, len?: number): void {
    once(() => {
      const bytes = typeof b === "number" ? [b] : arrayRange(b, off, len);
      const end = this.count + bytes.length;
      if (!this.isOpen) throw new IOException("the stream is closed");
      if (this.connection.isSent) throw new IOException("the request has been sent");
      if (end > MAX_BODY_BYTES) throw new IOException(`a request holds at most ${MAX_BODY_BYTES >> 20} MB`);
      if (end > this.buffer.length) {
        Phone.current().allocating(2 * end);
        const old = this.buffer;
        this.buffer = new Uint8Array(2 * end);
        this.buffer.set(old);
      }
      this.buffer.set(bytes, this.count);
      this.count = end;
    });
  }

  close(): void {
    this.isOpen = false;
    this.connection.send();
  }
}

function open(url: string, mode: number): WebConnection | undefined {
  const permissions = PERMISSIONS.peek(Phone.current());
  // Only a Java thread can wait for a reply.
  const hasSignal = once(() => journal.isOpen && Boolean(permissions?.asks || permissions?.answers.size));
  if (!hasSignal) return undefined;
  const address = parseAddress(url.trim());
  if (!address) throw new IllegalArgumentException(`${JSON.stringify(url)} is not a valid address`);
  if (!isPermitted(rightToReach(address))) return undefined;
  return new (address.protocol === "https" ? SecureWebConnection : WebConnection)(url.trim(), mode, address);
}

SCHEMES.set("http", { open }).set("https", { open });

declare({
  host: WebConnection,
  java: `private class candybar.WebConnection implements HttpConnection @waits
    InputStream openInputStream()
    DataInputStream openDataInputStream()
    int getResponseCode()
    String getResponseMessage()
    String getHeaderField(String)
    String getHeaderField(int)
    String getHeaderFieldKey(int)
    int getHeaderFieldInt(String, int)
    long getHeaderFieldDate(String, long)
    long getExpiration()
    long getDate()
    long getLastModified()
    String getType()
    String getEncoding()
    long getLength()`,
  saved: {
    version: 1,
    fields: {
      url: "string",
      mode: "1..3",
      method: "'GET'|'POST'|'HEAD'",
      headers: "List<List<string>>",
      isOpen: "boolean",
      input: "candybar.ReplyStream?",
      output: "candybar.RequestStream?",
      exchange: "HttpExchange?",
    },
    derived: (self) => ({ address: parseAddress(self.getURL()) }),
    check: (self) => self.getPort() > 0,
  },
});

declare({
  host: SecureWebConnection,
  java: "private class candybar.SecureWebConnection extends WebConnection implements HttpsConnection",
});

declare({
  host: ReplyStream,
  java: "private class candybar.ReplyStream extends InputStream",
  saved: { version: 1, fields: { body: "ByteArrayInputStream", isOpen: "boolean" } },
});

declare({
  host: RequestStream,
  java: "private class candybar.RequestStream extends OutputStream",
  saved: {
    version: 1,
    fields: { connection: "candybar.WebConnection", isOpen: "boolean", buffer: "Uint8Array", count: "count" },
  },
});
