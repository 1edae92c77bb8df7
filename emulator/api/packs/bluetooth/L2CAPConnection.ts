import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { once } from "../../../kernel/journal.ts";
import { InterruptedIOException } from "../../cldc/io/exceptions.ts";
import { waitFor } from "../../midp/io/waitFor.ts";
import { Channel } from "./Channel.ts";
import type { Link } from "./Link.ts";
import { DEFAULT_MTU, MINIMUM_MTU } from "./urls.ts";

/** L2CAP, where one `send` is one `receive`, and what does not fit is dropped. */
export class PacketConnection extends Channel {
  getTransmitMTU(): number {
    return this.openLink.transmitMtu;
  }

  getReceiveMTU(): number {
    return this.openLink.receiveMtu;
  }

  send(data: Int8Array): void {
    notNull(data, "the data");
    const link = this.linkWith("room");
    link.send(data.subarray(0, link.transmitMtu));
  }

  receive(buffer: Int8Array): number {
    notNull(buffer, "the buffer");
    const link = this.linkWith("data");
    if (link.packets.length === 0) throw link.failure();
    const bytes = link.take().subarray(0, buffer.length);
    buffer.set(bytes);
    return bytes.length;
  }

  ready(): boolean {
    const link = this.openLink;
    if (link.packets.length === 0 && !link.isUp) throw link.failure();
    return link.packets.length > 0;
  }

  close(): void {
    this.isOpen = false;
    this.link.close();
  }

  private linkWith(need: "data" | "room"): Link {
    const link = once(() => this.openLink);
    waitFor(link, need);
    if (!this.isOpen) throw new InterruptedIOException("the connection was closed");
    return link;
  }
}

declare({
  host: { DEFAULT_MTU, MINIMUM_MTU },
  java: `interface javax.bluetooth.L2CAPConnection extends Connection @api(jsr82)
    int getTransmitMTU() throws IOException
    int getReceiveMTU() throws IOException
    void send(byte[]) throws IOException @waits
    int receive(byte[]) throws IOException @waits
    boolean ready() throws IOException`,
});

declare({ host: PacketConnection, java: "private class candybar.PacketConnection implements L2CAPConnection" });
