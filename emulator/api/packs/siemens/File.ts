import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { saveAs, saveRecordAs } from "../../../kernel/forms.ts";
import { Service } from "../../../kernel/Service.ts";
import { charge } from "../../../kernel/work.ts";
import { encodeText } from "../../cldc/io/charsets.ts";
import { IOException } from "../../cldc/io/exceptions.ts";
import { arrayRange } from "../../cldc/io/InputStream.ts";
import { CARD_BYTES, type Entry } from "../../midp/card/Card.ts";
import { foldName, isValidName, type Path, PRIVATE_FOLDER, splitPath } from "../../midp/card/names.ts";
import { FILE_CONNECTION_MEMBERS, FileConnection } from "../files/FileConnection.ts";
import { declareRegistry } from "../files/FileSystemRegistry.ts";
import { VIEW } from "../files/SuiteView.ts";

const DRIVE = /^[a-z\d]:/i;
const MAX_OPEN_FILES = 256;

interface OpenFile {
  readonly path: Path;
  position: number;
}

/** The open files, by descriptor. Any `File` can use any of them. */
class Descriptors {
  readonly files = new Map<number, OpenFile>();
  last = 0;
}

const DESCRIPTORS = new Service(() => new Descriptors(), { id: "siemens files", type: "Siemens.Descriptors" });

/** A name with no drive is in the suite's own storage folder. */
function pathOf(name: string): Path {
  const names = splitPath(notNull(name, "the name").replace(DRIVE, "").replaceAll("\\", "/"));
  if (!names.every(isValidName)) throw new IllegalArgumentException(`"${name}" is not a valid path`);
  return DRIVE.test(name) ? names : [PRIVATE_FOLDER, ...names];
}

function reach(name: string, isToChange: boolean): Path {
  const path = pathOf(name);
  VIEW.current().requireAccess(path, isToChange);
  return path;
}

function fileAt(path: Path): Entry {
  const view = VIEW.current();
  return view.find(path) ? view.file(path) : view.create(path, false);
}

function opened(descriptor: number): OpenFile {
  const file = DESCRIPTORS.current().files.get(descriptor);
  if (!file) throw new IOException(`${descriptor} is not the descriptor of an open file`);
  return file;
}

function copy(from: Path, to: Path): void {
  const view = VIEW.current();
  const bytes = view.card.contentOf(view.file(from, "isReadable"));
  charge("byte", bytes.length);
  fileAt(to);
  const target = view.file(to, "isWritable");
  view.card.truncate(target, view.card.write(target, 0, bytes));
}

export class File {
  static readonly INSIDE_STORAGE_PATH = 1;
  static readonly OUTSIDE_STORAGE_PATH = 0;
  static readonly STORAGE_DRIVE = "a:";

  static checkFileName(fileName: string): number {
    pathOf(fileName);
    return DRIVE.test(fileName) ? File.OUTSIDE_STORAGE_PATH : File.INSIDE_STORAGE_PATH;
  }

  static buildPath(fileName: string): string {
    return [File.STORAGE_DRIVE, ...pathOf(fileName)].join("\\");
  }

  static debugWrite(fileName: string, infoString: string): number {
    const path = reach(fileName, true);
    const view = VIEW.current();
    fileAt(path);
    view.card.write(view.file(path, "isWritable"), Infinity, encodeText(notNull(infoString, "the text")));
    return 1;
  }

  static exists(fileName: string): number {
    return VIEW.current().find(reach(fileName, false)) ? 1 : -1;
  }

  static isDirectory(pathName: string): boolean {
    return VIEW.current().find(reach(pathName, false))?.isFolder ?? false;
  }

  static list(pathName: string): string[] {
    const entries = VIEW.current().list(reach(pathName, false));
    return entries.map(({ name }) => name);
  }

  static delete(fileName: string): number {
    const path = reach(fileName, true);
    if (!VIEW.current().find(path)) return -1;
    VIEW.current().delete(path);
    return 1;
  }

  static copy(source: string, dest: string): number {
    copy(reach(source, false), reach(dest, true));
    return 1;
  }

  static rename(source: string, dest: string): number {
    const [from, to] = [reach(source, true), reach(dest, true)];
    const view = VIEW.current();
    const [oldFolder, newFolder] = [from, to].map((path) => foldName(path.slice(0, -1).join("/")));
    if (oldFolder === newFolder) view.rename(from, to.at(-1) ?? "");
    else if (view.find(to)) throw new IOException(`${dest} exists already`);
    else {
      copy(from, to);
      view.delete(from);
    }
    return 1;
  }

  static spaceAvailable(): number {
    return CARD_BYTES - VIEW.current().card.usedBytes;
  }

  static truncate(fileDescriptor: number, size: number): void {
    const view = VIEW.current();
    view.card.truncate(view.file(opened(fileDescriptor).path, "isWritable"), Math.max(0, size));
  }

  open(fileName: string): number {
    const path = reach(fileName, true);
    const descriptors = DESCRIPTORS.current();
    if (descriptors.files.size >= MAX_OPEN_FILES) throw new IOException(`${MAX_OPEN_FILES} files are open already`);
    fileAt(path);
    descriptors.files.set(++descriptors.last, { path, position: 0 });
    return descriptors.last;
  }

  close(fileDescriptor: number): number {
    return DESCRIPTORS.current().files.delete(fileDescriptor) ? 0 : -1;
  }

  length(fileDescriptor: number): number {
    const view = VIEW.current();
    return view.card.sizeOf(view.file(opened(fileDescriptor).path));
  }

  seek(fileDescriptor: number, seekpos: number): number {
    const file = opened(fileDescriptor);
    file.position = Math.max(0, Math.min(seekpos, this.length(fileDescriptor)));
    return file.position;
  }

  read(fileDescriptor: number, buf: Int8Array, offset: number, numBytes: number): number {
    const file = opened(fileDescriptor);
    const view = VIEW.current();
    const count = view.card.read(view.file(file.path, "isReadable"), file.position, arrayRange(buf, offset, numBytes));
    charge("byte", count);
    file.position += count;
    return count === 0 && numBytes > 0 ? -1 : count;
  }

  write(fileDescriptor: number, buf: Int8Array, offset: number, numBytes: number): number {
    const file = opened(fileDescriptor);
    const view = VIEW.current();
    const bytes = arrayRange(buf, offset, numBytes);
    charge("byte", numBytes);
    file.position = view.card.write(view.file(file.path, "isWritable"), file.position, bytes);
    return numBytes;
  }
}

declare({
  host: File,
  java: `class com.siemens.mp.io.File @api(siemens)
    new()
    static int checkFileName(String)
    static String buildPath(String)
    static int debugWrite(String, String) @waits
    static int exists(String) @waits
    static boolean isDirectory(String) throws IOException @waits
    static String[] list(String) throws IOException @waits
    static int delete(String) throws IOException @waits
    static int copy(String, String) throws IOException @waits
    static int rename(String, String) throws IOException @waits
    static int spaceAvailable() throws IOException
    static void truncate(int, int) throws IOException
    int open(String) throws IOException @waits
    int close(int) throws IOException
    int length(int) throws IOException
    int seek(int, int) throws IOException
    int read(int, byte[], int, int) throws IOException
    int write(int, byte[], int, int) throws IOException`,
});

// The 65 series had a draft of JSR 75 under this name.
declare({
  addedTo: FileConnection,
  java: `interface com.siemens.mp.io.file.FileConnection extends StreamConnection @api(siemens)
    ${FILE_CONNECTION_MEMBERS}`,
});

declareRegistry("com.siemens.mp.io.file", "siemens");

saveAs("Siemens.Descriptors", Descriptors, {
  version: 1,
  fields: { files: "Map<count, Siemens.OpenFile>", last: "count" },
});

saveRecordAs("Siemens.OpenFile", { version: 1, fields: { path: "List<string>", position: "count" } });
