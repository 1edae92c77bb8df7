import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { Service } from "../../../kernel/Service.ts";
import { ListEnumeration } from "../../cldc/util/ListEnumeration.ts";
import { rootsOf } from "../../midp/device/files.ts";
import { Phone } from "../../midp/Phone.ts";

/** The card is never taken out, so they never hear anything. */
const LISTENERS = new Service(() => new Set<object>(), { id: "file system listeners", type: "Set<Object>" });

/** Declares the registry and its listener in a package. Siemens and Motorola have them too. */
export function declareRegistry(packageName: string, api: string): void {
  class FileSystemRegistry {
    static addFileSystemListener(listener: object): boolean {
      LISTENERS.current().add(notNull(listener, "the listener"));
      return true;
    }

    static removeFileSystemListener(listener: object): boolean {
      return LISTENERS.current().delete(notNull(listener, "the listener"));
    }

    static listRoots(): ListEnumeration<string> {
      return new ListEnumeration([...rootsOf(Phone.current().device)]);
    }
  }

  declare({
    host: { ROOT_ADDED: 0, ROOT_REMOVED: 1 },
    java: `interface ${packageName}.FileSystemListener @api(${api})
      void rootChanged(int, String)`,
  });

  declare({
    host: FileSystemRegistry,
    java: `class ${packageName}.FileSystemRegistry @api(${api})
      static boolean addFileSystemListener(FileSystemListener)
      static boolean removeFileSystemListener(FileSystemListener)
      static Enumeration listRoots()`,
  });
}

declareRegistry("javax.microedition.io.file", "jsr75");
