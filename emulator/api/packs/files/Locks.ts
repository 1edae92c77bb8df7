import { saveAs } from "../../../kernel/forms.ts";
import { Service } from "../../../kernel/Service.ts";
import { IOException } from "../../cldc/io/exceptions.ts";
import { foldName, type Path } from "../../midp/card/names.ts";
import { Phone } from "../../midp/Phone.ts";

interface Stream {
  readonly isOpen: boolean;
  readonly path: Path;
}

const keyOf = (path: Path) => foldName(`${path.join("/")}/`);

/** The open streams, on a phone where a file that has one cannot be deleted or altered. */
class Locks {
  private streams: Stream[] = [];

  add(stream: Stream): void {
    if (Phone.current().device.strictFiles) this.streams = [...this.streams.filter(({ isOpen }) => isOpen), stream];
  }

  requireFree(path: Path, own: readonly unknown[]): void {
    const others = this.streams.filter((stream) => stream.isOpen && !own.includes(stream));
    const isUsed = others.some((stream) => keyOf(stream.path).startsWith(keyOf(path)));
    if (isUsed) throw new IOException(`/${path.join("/")} is in use`);
  }
}

export const LOCKS = new Service(() => new Locks(), { id: "file locks", type: "Files.Locks" });

saveAs("Files.Locks", Locks, { version: 1, fields: { streams: "List<candybar.FileInput|candybar.FileOutput>" } });
