import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { asLong } from "../../cldc/arguments.ts";
import { DataInputStream } from "../../cldc/io/DataInputStream.ts";
import { DataOutputStream } from "../../cldc/io/DataOutputStream.ts";
import { IOException } from "../../cldc/io/exceptions.ts";
import { ListEnumeration } from "../../cldc/util/ListEnumeration.ts";
import { CARD_BYTES, type Entry } from "../../midp/card/Card.ts";
import { foldName, isValidName, type Path } from "../../midp/card/names.ts";
import { rootsOf } from "../../midp/device/files.ts";
import type { StreamConnection } from "../../midp/io/connections.ts";
import { ConnectionNotFoundException } from "../../midp/io/exceptions.ts";
import { READ, SCHEMES, WRITE } from "../../midp/io/schemes.ts";
import { Phone } from "../../midp/Phone.ts";
import { ConnectionClosedException, IllegalModeException } from "./exceptions.ts";
import { type SuiteView, VIEW } from "./SuiteView.ts";
import { FileInput, FileOutput } from "./streams.ts";
import { escaped, type FileUrl, isSloppy, matchesFilter, parseFileUrl, unescaped } from "./urls.ts";

/** It names a place on the card, where there may be nothing yet. */
export class FileConnection implements StreamConnection {
  private isConnected = true;
  private input: FileInput | undefined;
  private output: FileOutput | undefined;

  constructor(
    private url: FileUrl,
    private readonly mode: number,
  ) {}

  isOpen(): boolean {
    return this.isConnected;
  }

  /** Its streams stay open. Many MIDlets never close those, so what they have written is kept now. */
  close(): void {
    this.isConnected = false;
    this.output?.flush();
  }

  openInputStream(): FileInput {
    this.viewForStream(READ, this.input).file(this.path, "isReadable");
    this.output?.flush();
    this.input = new FileInput(this.path);
    return this.input;
  }

  openDataInputStream(): DataInputStream {
    return new DataInputStream(this.openInputStream());
  }

  openOutputStream(byteOffset: number | bigint = 0): FileOutput {
    const offset = asOffset(byteOffset);
    const view = this.viewForStream(WRITE, this.output);
    this.output = new FileOutput(this.path, Math.min(offset, view.card.sizeOf(view.file(this.path, "isWritable"))));
    return this.output;
  }

  openDataOutputStream(): DataOutputStream {
    return new DataOutputStream(this.openOutputStream());
  }

  totalSize(): number {
    this.viewFor(READ);
    return this.isMounted ? CARD_BYTES : -1;
  }

  availableSize(): number {
    const used = this.usedSize();
    return used < 0 ? -1 : CARD_BYTES - used;
  }

  usedSize(): number {
    const { card } = this.viewFor(READ);
    return this.isMounted ? card.usedBytes : -1;
  }

  directorySize(includeSubDirs: boolean): number {
    return this.entry ? VIEW.current().sizeOfFolder(this.path, includeSubDirs) : -1;
  }

  fileSize(): number {
    const view = VIEW.current();
    return this.entry ? view.card.sizeOf(view.file(this.path)) : -1;
  }

  lastModified(): number {
    const { entry } = this;
    const all = entry ? [entry, ...entry.children.values()] : [];
    return all.reduce((latest, one) => Math.max(latest, VIEW.current().card.dateOf(one)), 0);
  }

  exists(): boolean {
    return this.entry !== undefined;
  }

  isDirectory(): boolean {
    return this.entry?.isFolder ?? false;
  }

  canRead(): boolean {
    return this.entry?.isReadable ?? false;
  }

  canWrite(): boolean {
    return this.entry?.isWritable ?? false;
  }

  isHidden(): boolean {
    return this.entry?.isHidden ?? false;
  }

  setReadable(isReadable: boolean): void {
    this.alter({ isReadable });
  }

  setWritable(isWritable: boolean): void {
    this.alter({ isWritable });
  }

  setHidden(isHidden: boolean): void {
    this.alter({ isHidden });
  }

  list(filter = "*", includeHidden = false): ListEnumeration<string> {
    return new ListEnumeration(this.names(filter, includeHidden));
  }

  /** A folder's ends in a slash. */
  names(filter = "*", includeHidden = false): string[] {
    this.viewFor(READ);
    const pattern = foldName(unescaped(notNull(filter, "the filter") || "*"));
    const sample = pattern.replaceAll("*", "x").replace(/\/$/, "");
    if (!isValidName(sample)) throw new IllegalArgumentException(`"${filter}" is not a filter`);
    return this.mountedViewFor(READ)
      .list(this.path)
      .filter(({ isHidden }) => includeHidden || !isHidden)
      .map(({ name, isFolder }) => [name, isFolder ? `${name}/` : name])
      .filter((spellings) => spellings.some((name) => matchesFilter(foldName(name), pattern)))
      .map(([, listed]) => listed);
  }

  create(): void {
    const view = this.mountedViewFor(WRITE);
    if (this.url.endsInSlash) throw new IOException(`${this.getName()} names a folder`);
    view.create(this.path, false);
  }

  mkdir(): void {
    this.mountedViewFor(WRITE).create(this.path, true);
  }

  delete(): void {
    const view = this.mountedViewFor(WRITE);
    this.closeStreams();
    view.delete(this.path);
  }

  rename(newName: string): void {
    this.viewFor(WRITE);
    const name = soleName(newName);
    const view = this.mountedViewFor(WRITE);
    if (unescaped(newName).endsWith("/") && view.find(this.path)?.isFolder === false) {
      throw new IllegalArgumentException(`"${newName}" is the name of a folder`);
    }
    this.closeStreams();
    view.rename(this.path, name);
    this.url = { ...this.url, path: this.path.with(-1, name) };
  }

  truncate(byteOffset: number | bigint): void {
    const view = this.mountedViewFor(WRITE);
    const size = asOffset(byteOffset);
    this.output?.flush();
    view.card.truncate(view.file(this.path, "isWritable"), size);
  }

  setFileConnection(fileName: string): void {
    const view = this.viewFor(this.mode);
    // What `list` gives is not escaped, though it may have a percent sign.
    const listed = notNull(fileName, "the name").replace(/\/$/, "");
    const name = listed === ".." || view.find([...this.path, listed]) ? listed : soleName(fileName);
    const isFolder = view.find(this.path)?.isFolder ?? this.url.endsInSlash;
    if (!this.isMounted || !isFolder) throw new IOException(`${this.getURL()} is not a folder`);
    if (name === ".." && this.path.length === 0) throw new IOException("a root has no parent");
    const path = name === ".." ? this.path.slice(0, -1) : [...this.path, name];
    view.requireAccess(path, this.mode !== READ);
    const entry = view.find(path);
    if (!entry) throw new IllegalArgumentException(`there is no ${name} in ${this.getURL()}`);
    this.url = { ...this.url, path, endsInSlash: entry.isFolder };
  }

  getName(): string {
    const name = this.path.at(-1);
    if (name === undefined) return "";
    const entry = this.isMounted ? VIEW.current().find(this.path) : undefined;
    return (entry?.isFolder ?? this.url.endsInSlash) ? `${name}/` : name;
  }

  getPath(): string {
    const folders = this.path.slice(0, -1).map((name) => `${name}/`);
    return `/${this.url.root}${folders.join("")}`;
  }

  getURL(): string {
    return `file://${this.url.host}${escaped(this.getPath() + this.getName())}`;
  }

  private get path(): Path {
    return this.url.path;
  }

  private get isMounted(): boolean {
    return rootsOf(Phone.current().device).some((root) => foldName(root) === foldName(this.url.root));
  }

  private get entry(): Entry | undefined {
    const view = this.viewFor(READ);
    return this.isMounted ? view.find(this.path) : undefined;
  }

  private viewFor(mode: number): SuiteView {
    if (!this.isConnected) throw new ConnectionClosedException("the connection is closed");
    if (this.mode & mode) return VIEW.current();
    throw new IllegalModeException(`the connection is not open for ${mode === READ ? "reading" : "writing"}`);
  }

  private mountedViewFor(mode: number): SuiteView {
    const view = this.viewFor(mode);
    if (!this.isMounted) throw new IOException(`this phone has no root ${this.url.root}`);
    return view;
  }

  private viewForStream(mode: number, earlier: { isOpen: boolean } | undefined): SuiteView {
    if (!this.isConnected) throw new IOException("the connection is closed");
    if (earlier?.isOpen) throw new IOException("the connection has such a stream open already");
    return this.mountedViewFor(mode);
  }

  private alter(changes: Partial<Entry>): void {
    const view = this.mountedViewFor(WRITE);
    const entry = view.toAlter(this.path, [this.input, this.output]);
    if (Object.entries(changes).every(([key, value]) => entry[key as keyof Entry] === value)) return;
    if (Phone.current().device.strictFiles) this.input?.close();
    view.card.alter(entry, changes);
  }

  private closeStreams(): void {
    this.input?.close();
    this.output?.close();
  }
}

function asOffset(value: number | bigint): number {
  const offset = asLong(value, "FileConnection");
  if (offset < 0) throw new IllegalArgumentException(`the offset ${offset} is negative`);
  return offset;
}

function soleName(text: string): string {
  const name = unescaped(notNull(text, "the name")).trimEnd().replace(/\/$/, "");
  if (/[/\\]/.test(name)) throw new IllegalArgumentException(`"${text}" is a path, and not a name`);
  if (!isValidName(name)) throw new IOException(`"${name}" cannot be a name on a memory card`);
  return name;
}

SCHEMES.set("file", {
  open(text, mode) {
    const phone = Phone.current();
    // A pack is only for a JAR, though the host may have loaded it anyway.
    if (!phone.suite.needs) return undefined;
    // The makers' own file classes open the same URLs.
    if (!["jsr75", "siemens", "motorola"].some((api) => phone.apis.has(api))) {
      const message = "A file: connection needs jsr75, which this phone lacks.";
      if (phone.exceedLimit("missing-api", message, message, "jsr75")) throw new ConnectionNotFoundException(message);
    }
    const url = parseFileUrl(text);
    if (!url || (phone.device.strictFiles && isSloppy(text)))
      throw new IllegalArgumentException(`"${text}" is not an absolute file URL with valid names`);
    const view = VIEW.of(phone);
    view.requireAccess(url.path, mode !== READ);
    // A card that cannot be read fails here, where the MIDlet expects an IOException.
    view.find([]);
    return new FileConnection(url, mode);
  },
});

/** Siemens and Motorola each have this interface in a package of their own. */
export const FILE_CONNECTION_MEMBERS = `
  boolean isOpen()
  OutputStream openOutputStream(long) throws IOException
  long totalSize()
  long availableSize()
  long usedSize()
  long directorySize(boolean) throws IOException
  long fileSize() throws IOException
  boolean canRead()
  boolean canWrite()
  boolean isHidden()
  void setReadable(boolean) throws IOException
  void setWritable(boolean) throws IOException
  void setHidden(boolean) throws IOException
  Enumeration list() throws IOException
  Enumeration list(String, boolean) throws IOException
  void create() throws IOException
  void mkdir() throws IOException
  boolean exists()
  boolean isDirectory()
  void delete() throws IOException
  void rename(String) throws IOException
  void truncate(long) throws IOException
  void setFileConnection(String) throws IOException @waits
  String getName()
  String getPath()
  String getURL()
  long lastModified()`;

declare({
  java: `interface javax.microedition.io.file.FileConnection extends StreamConnection @api(jsr75)
    ${FILE_CONNECTION_MEMBERS}`,
});

declare({
  host: FileConnection,
  java: "private class candybar.CardConnection implements FileConnection",
  saved: {
    version: 1,
    fields: {
      url: { host: "string", root: "string", path: "List<string>", endsInSlash: "boolean" },
      mode: "1..3",
      isConnected: "boolean",
      input: "candybar.FileInput?",
      output: "candybar.FileOutput?",
    },
  },
});
