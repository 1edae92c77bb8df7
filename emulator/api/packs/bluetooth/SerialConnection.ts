import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { saveAs } from "../../../kernel/forms.ts";
import { once } from "../../../kernel/journal.ts";
import { DataInputStream } from "../../cldc/io/DataInputStream.ts";
import { DataOutputStream } from "../../cldc/io/DataOutputStream.ts";
import { InterruptedIOException, IOException } from "../../cldc/io/exceptions.ts";
import { arrayRange, type ByteArray, InputStream } from "../../cldc/io/InputStream.ts";
import { OutputStream } from "../../cldc/io/OutputStream.ts";
import type { StreamConnection } from "../../midp/io/connections.ts";
import { READ, WRITE } from "../../midp/io/schemes.ts";
import { type Awaitable, waitFor } from "../../midp/io/waitFor.ts";
import { Channel } from "./Channel.ts";
import type { Link } from "./Link.ts";

/** RFCOMM. The link lasts until the connection and all its streams are closed. */
export class SerialConnection extends Channel implements StreamConnection {
  private streams = 0;

  constructor(
    link: Link,
    private readonly mode: number,
  ) {
    super(link);
  }

  openInputStream(): InputStream {
    return new SerialInput(this.newUse(READ));
  }

  openDataInputStream(): DataInputStream {
    return new DataInputStream(this.openInputStream());
  }

  openOutputStream(): OutputStream {
    return new SerialOutput(this.newUse(WRITE));
  }

  openDataOutputStream(): DataOutputStream {
    return new DataOutputStream(this.openOutputStream());
  }

  close(): void {
    this.isOpen = false;
    if (this.streams === 0) this.link.close();
  }

  noteClosedStream(): void {
    if (--this.streams === 0 && !this.isOpen) this.link.close();
  }

  private newUse(mode: number): StreamUse {
    if (!this.isOpen) throw new IOException("the connection is closed");
    if (!(this.mode & mode))
      throw new IOException(`the connection is not open for ${mode === READ ? "reading" : "writing"}`);
    this.streams++;
    return new StreamUse(this);
  }
}

/** One stream's hold on its connection. */
class StreamUse implements Awaitable<"data" | "room"> {
  private isOpen = true;

  constructor(private readonly connection: SerialConnection) {}

  get link(): Link {
    if (!this.isOpen) throw new IOException("the stream is closed");
    return this.connection.link;
  }

  isReadyFor(need: "data" | "room"): boolean {
    return !this.isOpen || this.link.isReadyFor(need);
  }

  linkWith(need: "data" | "room"): Link {
    const link = once(() => this.link);
    waitFor(this, need);
    if (!this.isOpen) throw new InterruptedIOException("the stream was closed");
    return link;
  }

  close(): void {
    if (this.isOpen) this.connection.noteClosedStream();
    this.isOpen = false;
  }
}

class SerialInput extends InputStream {
  constructor(private readonly use: StreamUse) {
    super();
  }

  read(b?: ByteArray, off?: number, len?: number): number {
    const target = b === undefined ? new Uint8Array(1) : arrayRange(b, off, len);
    if (target.length === 0) return 0;
    return once(() => {
      const link = this.use.linkWith("data");
      if (link.packets.length === 0 && link.isLost) throw link.failure();
      let count = 0;
      while (count < target.length && link.packets.length > 0) {
        const bytes = link.take(target.length - count);
        target.set(bytes, count);
        count += bytes.length;
      }
      return count === 0 ? -1 : b === undefined ? target[0] : count;
    });
  }

  /** A game that only polls learns of a lost link here. */
  available(): number {
    const { link } = this.use;
    if (link.packets.length === 0 && link.isLost) throw link.failure();
    return link.packets.reduce((sum, { length }) => sum + length, 0);
  }

  close(): void {
    this.use.close();
  }
}

/** Nothing waits for `flush`. What one turn of a thread writes arrives together. */
class SerialOutput extends OutputStream {
  constructor(private readonly use: StreamUse) {
    super();
  }

  write(b: number | ByteArray, off?: number, len?: number): void {
    const bytes = typeof b === "number" ? Int8Array.of(b) : arrayRange(b, off, len);
    if (bytes.length > 0) once(() => this.use.linkWith("room").send(bytes));
  }

  close(): void {
    this.use.close();
  }
}

declare({
  host: SerialConnection,
  java: "private class candybar.SerialConnection implements StreamConnection",
  saved: { version: 1, fields: { mode: "1..3", streams: "count" } },
});

declare({
  host: SerialInput,
  java: "private class candybar.SerialInput extends InputStream",
  saved: { version: 1, fields: { use: "Bluetooth.StreamUse" } },
});

declare({
  host: SerialOutput,
  java: "private class candybar.SerialOutput extends OutputStream",
  saved: { version: 1, fields: { use: "Bluetooth.StreamUse" } },
});

saveAs("Bluetooth.StreamUse", StreamUse, {
  version: 1,
  fields: { connection: "candybar.SerialConnection", isOpen: "boolean" },
});
