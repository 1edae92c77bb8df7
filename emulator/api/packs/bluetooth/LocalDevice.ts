import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { Service } from "../../../kernel/Service.ts";
import type { Connection } from "../../midp/io/connections.ts";
import { DeviceClass } from "./DeviceClass.ts";
import { DiscoveryAgent, MOST_SEARCHES } from "./DiscoveryAgent.ts";
import { MOST_ATTRIBUTES } from "./Listing.ts";
import { Notifier } from "./notifiers.ts";
import { isAccessCode, NOT_DISCOVERABLE, ownAddress, ownName, RADIO } from "./Radio.ts";
import { ServiceRecord } from "./ServiceRecord.ts";
import { MAXIMUM_MTU } from "./urls.ts";

const PROPERTIES = new Map(
  Object.entries({
    "bluetooth.api.version": "1.1.1",
    "bluetooth.master.switch": true,
    "bluetooth.sd.attr.retrievable.max": MOST_ATTRIBUTES,
    "bluetooth.connected.devices.max": 7,
    "bluetooth.l2cap.receiveMTU.max": MAXIMUM_MTU,
    "bluetooth.sd.trans.max": MOST_SEARCHES,
    "bluetooth.connected.inquiry.scan": true,
    "bluetooth.connected.page.scan": true,
    "bluetooth.connected.inquiry": true,
    "bluetooth.connected.page": true,
  }),
);

export class LocalDevice {
  private readonly agent = new DiscoveryAgent();

  static getLocalDevice(): LocalDevice {
    RADIO.current();
    return LOCAL_DEVICE.current();
  }

  static isPowerOn(): boolean {
    return true;
  }

  static getProperty(name: string): string | undefined {
    return PROPERTIES.get(name)?.toString();
  }

  getDiscoveryAgent(): DiscoveryAgent {
    return this.agent;
  }

  getFriendlyName(): string {
    return ownName();
  }

  getBluetoothAddress(): string {
    return ownAddress();
  }

  getDeviceClass(): DeviceClass {
    return new DeviceClass(RADIO.current().presence().deviceClass);
  }

  getDiscoverable(): number {
    return RADIO.current().mode;
  }

  setDiscoverable(mode: number): boolean {
    if (mode !== NOT_DISCOVERABLE && !isAccessCode(mode)) throw new IllegalArgumentException(`${mode} is not a mode`);
    RADIO.current().mode = mode;
    return true;
  }

  getRecord(notifier: Connection): ServiceRecord {
    notNull(notifier, "the notifier");
    if (notifier instanceof Notifier && notifier.server.isOpen) return new ServiceRecord(notifier.server.listing, null);
    throw new IllegalArgumentException("that is not an open Bluetooth notifier");
  }

  updateRecord(record: ServiceRecord): void {
    if (!(notNull(record, "the record") instanceof ServiceRecord) || record.getHostDevice()) {
      throw new IllegalArgumentException("the record did not come from getRecord");
    }
    const server = RADIO.current().openServers.find(({ listing }) => listing === record.listing);
    if (server && !server.listing.isValidFor(server.port)) {
      throw new IllegalArgumentException("the record has lost its classes, or changed its protocols");
    }
    if (server?.published) server.published = server.listing.copy();
  }
}

const LOCAL_DEVICE = new Service(() => new LocalDevice(), { id: "bluetooth device", type: "LocalDevice" });

declare({
  host: LocalDevice,
  java: `class javax.bluetooth.LocalDevice @api(jsr82)
    static LocalDevice getLocalDevice() throws BluetoothStateException
    static boolean isPowerOn()
    static String getProperty(String)
    DiscoveryAgent getDiscoveryAgent()
    String getFriendlyName()
    String getBluetoothAddress()
    DeviceClass getDeviceClass()
    int getDiscoverable()
    boolean setDiscoverable(int) throws BluetoothStateException
    ServiceRecord getRecord(Connection)
    void updateRecord(ServiceRecord) throws ServiceRegistrationException`,
  saved: { version: 1, fields: { agent: "DiscoveryAgent" } },
});
