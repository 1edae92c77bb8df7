import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { IOException } from "../../cldc/io/exceptions.ts";
import { rootsOf } from "../../midp/device/files.ts";
import { Phone } from "../../midp/Phone.ts";
import { FILE_CONNECTION_MEMBERS, FileConnection } from "../files/FileConnection.ts";
import { declareRegistry } from "../files/FileSystemRegistry.ts";

// Motorola's pages for these are not public. The members are those that MIDlets call.

class FileSystemRegistry {
  static listRoots(): string[] {
    return rootsOf(Phone.current().device).map((root) => `/${root}`);
  }
}

function succeeds(action: () => void): boolean {
  try {
    action();
    return true;
  } catch (error) {
    if (error instanceof IOException) return false;
    throw error;
  }
}

const CHANGED = /\b(list|create|mkdir|delete|rename)\(/;
const UNCHANGED_MEMBERS = FILE_CONNECTION_MEMBERS.split("\n").filter((line) => !CHANGED.test(line));

declare({
  host: FileSystemRegistry,
  java: `class com.motorola.io.FileSystemRegistry @api(motorola)
    static String[] listRoots()`,
});

/** The older interface lists whole paths, and answers false where JSR 75 throws. */
declare({
  addedTo: FileConnection,
  java: `interface com.motorola.io.FileConnection extends StreamConnection @api(motorola)
    ${UNCHANGED_MEMBERS.join("\n")}`,
  natives: {
    "String[] list()": (self: FileConnection) =>
      self.isDirectory() ? self.names().map((name) => self.getPath() + self.getName() + name) : [],
    "boolean create()": (self: FileConnection) => succeeds(() => self.create()),
    "boolean mkdir()": (self: FileConnection) => succeeds(() => self.mkdir()),
    "boolean delete()": (self: FileConnection) => succeeds(() => self.delete()),
    "boolean rename(String)": (self: FileConnection, name: string) => {
      const inOwnFolder = notNull(name, "the name")
        .replace(/^(file:)?\/+/, "/")
        .replace(self.getPath(), "");
      return !/\/./.test(inOwnFolder) && succeeds(() => self.rename(inOwnFolder));
    },
  },
});

declare({
  addedTo: FileConnection,
  java: `interface com.motorola.io.file.FileConnection extends StreamConnection @api(motorola)
    ${FILE_CONNECTION_MEMBERS}`,
});

declareRegistry("com.motorola.io.file", "motorola");
