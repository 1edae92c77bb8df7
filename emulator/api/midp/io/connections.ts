import { declare } from "../../../jvm/declarations/ApiClass.ts";
import type { DataInputStream } from "../../cldc/io/DataInputStream.ts";
import type { DataOutputStream } from "../../cldc/io/DataOutputStream.ts";
import type { InputStream } from "../../cldc/io/InputStream.ts";
import type { OutputStream } from "../../cldc/io/OutputStream.ts";

// The interfaces of javax.microedition.io. Each `Scheme` has its own classes behind them.

type DataInput = Omit<DataInputStream, keyof InputStream | symbol>;
type DataOutput = Omit<DataOutputStream, "flush" | "close" | symbol>;

export interface Connection {
  close(): void;
}

export interface InputConnection extends Connection {
  openInputStream(): InputStream;
  openDataInputStream(): DataInputStream;
}

export interface OutputConnection extends Connection {
  openOutputStream(): OutputStream;
  openDataOutputStream(): DataOutputStream;
}

export interface StreamConnection extends InputConnection, OutputConnection {}

export interface StreamConnectionNotifier extends Connection {
  acceptAndOpen(): StreamConnection;
}

export interface ContentConnection extends StreamConnection {
  getType(): string | null;
  getEncoding(): string | null;
  getLength(): number;
}

export interface HttpConnection extends ContentConnection {
  getURL(): string | null;
  getProtocol(): string | null;
  getHost(): string | null;
  getFile(): string | null;
  getRef(): string | null;
  getQuery(): string | null;
  getPort(): number;
  getRequestMethod(): string | null;
  setRequestMethod(method: string): void;
  getRequestProperty(key: string): string | null;
  setRequestProperty(key: string, value: string): void;
  getResponseCode(): number;
  getResponseMessage(): string | null;
  getExpiration(): number;
  getDate(): number;
  getLastModified(): number;
  getHeaderField(nameOrIndex: string | number): string | null;
  getHeaderFieldInt(name: string, def: number): number;
  getHeaderFieldDate(name: string, def: number): number;
  getHeaderFieldKey(n: number): string | null;
}

export interface HttpsConnection extends HttpConnection {
  getSecurityInfo(): SecurityInfo;
  getPort(): number;
}

export interface SocketConnection extends StreamConnection {
  setSocketOption(option: number, value: number): void;
  getSocketOption(option: number): number;
  getLocalAddress(): string | null;
  getLocalPort(): number;
  getAddress(): string | null;
  getPort(): number;
}

export interface SecureConnection extends SocketConnection {
  getSecurityInfo(): SecurityInfo;
}

export interface ServerSocketConnection extends StreamConnectionNotifier {
  getLocalAddress(): string | null;
  getLocalPort(): number;
}

export interface CommConnection extends StreamConnection {
  getBaudRate(): number;
  setBaudRate(baudrate: number): number;
}

export interface DatagramConnection extends Connection {
  getMaximumLength(): number;
  getNominalLength(): number;
  send(dgram: Datagram): void;
  receive(dgram: Datagram): void;
  newDatagram(size: number): Datagram;
  newDatagram(size: number, addr: string): Datagram;
  newDatagram(buf: Int8Array, size: number): Datagram;
  newDatagram(buf: Int8Array, size: number, addr: string): Datagram;
}

export interface UDPDatagramConnection extends DatagramConnection {
  getLocalAddress(): string | null;
  getLocalPort(): number;
}

export interface Datagram extends DataInput, DataOutput {
  getAddress(): string | null;
  getData(): Int8Array;
  getLength(): number;
  getOffset(): number;
  setAddress(addr: string): void;
  setAddress(reference: Datagram): void;
  setLength(len: number): void;
  setData(buffer: Int8Array, offset: number, len: number): void;
  reset(): void;
}

export interface SecurityInfo {
  getServerCertificate(): Certificate;
  getProtocolVersion(): string | null;
  getProtocolName(): string | null;
  getCipherSuite(): string | null;
}

export interface Certificate {
  getSubject(): string | null;
  getIssuer(): string | null;
  getType(): string | null;
  getVersion(): string | null;
  getSigAlgName(): string | null;
  getNotBefore(): number;
  getNotAfter(): number;
  getSerialNumber(): string | null;
}

export const HttpConnection = {
  GET: "GET",
  POST: "POST",
  HEAD: "HEAD",
  HTTP_OK: 200,
  HTTP_CREATED: 201,
  HTTP_ACCEPTED: 202,
  HTTP_NOT_AUTHORITATIVE: 203,
  HTTP_NO_CONTENT: 204,
  HTTP_RESET: 205,
  HTTP_PARTIAL: 206,
  HTTP_MULT_CHOICE: 300,
  HTTP_MOVED_PERM: 301,
  HTTP_MOVED_TEMP: 302,
  HTTP_SEE_OTHER: 303,
  HTTP_NOT_MODIFIED: 304,
  HTTP_USE_PROXY: 305,
  HTTP_TEMP_REDIRECT: 307,
  HTTP_BAD_REQUEST: 400,
  HTTP_UNAUTHORIZED: 401,
  HTTP_PAYMENT_REQUIRED: 402,
  HTTP_FORBIDDEN: 403,
  HTTP_NOT_FOUND: 404,
  HTTP_BAD_METHOD: 405,
  HTTP_NOT_ACCEPTABLE: 406,
  HTTP_PROXY_AUTH: 407,
  HTTP_CLIENT_TIMEOUT: 408,
  HTTP_CONFLICT: 409,
  HTTP_GONE: 410,
  HTTP_LENGTH_REQUIRED: 411,
  HTTP_PRECON_FAILED: 412,
  HTTP_ENTITY_TOO_LARGE: 413,
  HTTP_REQ_TOO_LONG: 414,
  HTTP_UNSUPPORTED_TYPE: 415,
  HTTP_UNSUPPORTED_RANGE: 416,
  HTTP_EXPECT_FAILED: 417,
  HTTP_INTERNAL_ERROR: 500,
  HTTP_NOT_IMPLEMENTED: 501,
  HTTP_BAD_GATEWAY: 502,
  HTTP_UNAVAILABLE: 503,
  HTTP_GATEWAY_TIMEOUT: 504,
  HTTP_VERSION: 505,
} as const;

export const SocketConnection = { DELAY: 0, LINGER: 1, KEEPALIVE: 2, RCVBUF: 3, SNDBUF: 4 } as const;

declare({
  java: `interface javax.microedition.io.CommConnection extends StreamConnection @api(MIDP 2.0)
    int getBaudRate()
    int setBaudRate(int)`,
});

declare({
  java: `interface javax.microedition.io.Connection
    void close() throws IOException`,
});

declare({
  java: `interface javax.microedition.io.ContentConnection extends StreamConnection
    String getType()
    String getEncoding()
    long getLength()`,
});

declare({
  java: `interface javax.microedition.io.Datagram extends DataInput, DataOutput
    String getAddress()
    byte[] getData()
    int getLength()
    int getOffset()
    void setAddress(String) throws IOException
    void setAddress(Datagram)
    void setLength(int)
    void setData(byte[], int, int)
    void reset()`,
});

declare({
  java: `interface javax.microedition.io.DatagramConnection extends Connection
    int getMaximumLength() throws IOException
    int getNominalLength() throws IOException
    void send(Datagram) throws IOException
    void receive(Datagram) throws IOException
    Datagram newDatagram(int) throws IOException
    Datagram newDatagram(int, String) throws IOException
    Datagram newDatagram(byte[], int) throws IOException
    Datagram newDatagram(byte[], int, String) throws IOException`,
});

declare({
  host: HttpConnection,
  java: `interface javax.microedition.io.HttpConnection extends ContentConnection
    String getURL()
    String getProtocol()
    String getHost()
    String getFile()
    String getRef()
    String getQuery()
    int getPort()
    String getRequestMethod()
    void setRequestMethod(String) throws IOException
    String getRequestProperty(String)
    void setRequestProperty(String, String) throws IOException
    int getResponseCode() throws IOException
    String getResponseMessage() throws IOException
    long getExpiration() throws IOException
    long getDate() throws IOException
    long getLastModified() throws IOException
    String getHeaderField(String) throws IOException
    int getHeaderFieldInt(String, int) throws IOException
    long getHeaderFieldDate(String, long) throws IOException
    String getHeaderField(int) throws IOException
    String getHeaderFieldKey(int) throws IOException`,
});

declare({
  java: `interface javax.microedition.io.HttpsConnection extends HttpConnection @api(MIDP 2.0)
    SecurityInfo getSecurityInfo() throws IOException`,
});

declare({
  java: `interface javax.microedition.io.InputConnection extends Connection
    InputStream openInputStream() throws IOException
    DataInputStream openDataInputStream() throws IOException`,
});

declare({
  java: `interface javax.microedition.io.OutputConnection extends Connection
    OutputStream openOutputStream() throws IOException
    DataOutputStream openDataOutputStream() throws IOException`,
});

declare({
  java: `interface javax.microedition.io.SecureConnection extends SocketConnection @api(MIDP 2.0)
    SecurityInfo getSecurityInfo() throws IOException`,
});

declare({
  java: `interface javax.microedition.io.SecurityInfo @api(MIDP 2.0)
    Certificate getServerCertificate()
    String getProtocolVersion()
    String getProtocolName()
    String getCipherSuite()`,
});

declare({
  java: `interface javax.microedition.io.ServerSocketConnection extends StreamConnectionNotifier @api(MIDP 2.0)
    String getLocalAddress() throws IOException
    int getLocalPort() throws IOException`,
});

declare({
  host: SocketConnection,
  java: `interface javax.microedition.io.SocketConnection extends StreamConnection @api(MIDP 2.0)
    static final byte DELAY, LINGER, KEEPALIVE, RCVBUF, SNDBUF
    void setSocketOption(byte, int) throws IOException
    int getSocketOption(byte) throws IOException
    String getLocalAddress() throws IOException
    int getLocalPort() throws IOException
    String getAddress() throws IOException
    int getPort() throws IOException`,
});

declare({
  java: "interface javax.microedition.io.StreamConnection extends InputConnection, OutputConnection",
});

declare({
  java: `interface javax.microedition.io.StreamConnectionNotifier extends Connection
    StreamConnection acceptAndOpen() throws IOException`,
});

declare({
  java: `interface javax.microedition.io.UDPDatagramConnection extends DatagramConnection @api(MIDP 2.0)
    String getLocalAddress()
    int getLocalPort()`,
});

declare({
  java: `interface javax.microedition.pki.Certificate @api(MIDP 2.0)
    String getSubject()
    String getIssuer()
    String getType()
    String getVersion()
    String getSigAlgName()
    long getNotBefore()
    long getNotAfter()
    String getSerialNumber()`,
});
