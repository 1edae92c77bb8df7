import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException, RuntimeException } from "../../../jvm/lang/exceptions.ts";
import { internal } from "../../../kernel/internal.ts";
import { IOException } from "../../cldc/io/exceptions.ts";
import type { DataElement } from "./DataElement.ts";
import { LIMITED_DISCOVERY_BIT, SERVICE_BITS } from "./DeviceClass.ts";
import { checkAttributeId, checkAttributeIds, HANDLE, type Listing } from "./Listing.ts";
import { ownAddress, reach } from "./Radio.ts";
import type { RemoteDevice } from "./RemoteDevice.ts";
import { checkSecurity, urlOf } from "./urls.ts";

export class ServiceRecord {
  /** `host` is null for a service of this phone's. */
  constructor(
    readonly listing: Listing,
    private readonly host: RemoteDevice | null,
  ) {}

  getAttributeValue(id: number): DataElement | undefined {
    return this.listing.attributes.get(checkAttributeId(id));
  }

  getHostDevice(): RemoteDevice | null {
    return this.host;
  }

  getAttributeIDs(): number[] {
    return [...this.listing.attributes.keys()];
  }

  populateRecord(ids: Int32Array): boolean {
    if (!this.host) throw new RuntimeException("the service is this phone's own");
    const wanted = checkAttributeIds(ids);
    const found = reach(this.host[internal])?.listings.find(({ handle }) => handle === this.listing.handle);
    if (!found) throw new IOException("the service cannot be reached");
    const { attributes } = found.copy(wanted);
    for (const [id, element] of attributes) this.listing.attributes.set(id, element);
    return attributes.size > 0;
  }

  getConnectionURL(security: number, mustBeMaster: boolean): string | undefined {
    checkSecurity(security);
    const { port } = this.listing;
    return port && urlOf(this.host?.[internal] ?? ownAddress(), port, security, mustBeMaster);
  }

  setDeviceServiceClasses(classes: number): void {
    const listing = this.ownListing;
    if (classes & ~(SERVICE_BITS ^ LIMITED_DISCOVERY_BIT))
      throw new IllegalArgumentException("those are not classes of service");
    listing.serviceClasses = classes;
  }

  setAttributeValue(id: number, value: DataElement | null): boolean {
    const { attributes } = this.ownListing;
    if (checkAttributeId(id) === HANDLE) throw new IllegalArgumentException("the handle cannot be changed");
    if (!value) return attributes.delete(id);
    attributes.set(id, value);
    return true;
  }

  private get ownListing(): Listing {
    if (this.host) throw new RuntimeException("the service is another device's");
    return this.listing;
  }
}

declare({
  host: { NOAUTHENTICATE_NOENCRYPT: 0, AUTHENTICATE_NOENCRYPT: 1, AUTHENTICATE_ENCRYPT: 2 },
  java: `interface javax.bluetooth.ServiceRecord @api(jsr82)
    DataElement getAttributeValue(int)
    RemoteDevice getHostDevice()
    int[] getAttributeIDs()
    boolean populateRecord(int[]) throws IOException @waits
    String getConnectionURL(int, boolean)
    void setDeviceServiceClasses(int)
    boolean setAttributeValue(int, DataElement)`,
});

declare({
  host: ServiceRecord,
  java: "private class candybar.BluetoothService implements ServiceRecord",
  saved: { version: 1, fields: { listing: "Bluetooth.Listing", host: "RemoteDevice|null" } },
});
