import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { Phone } from "../../midp/Phone.ts";
import type { DiscoveryListener } from "./DiscoveryListener.ts";
import { BluetoothStateException } from "./exceptions.ts";
import { checkAttributeIds, DEFAULT_ATTRIBUTES } from "./Listing.ts";
import { GIAC, isAccessCode, LIAC, NOT_DISCOVERABLE, otherAddress, RADIO, reach } from "./Radio.ts";
import { RemoteDevice } from "./RemoteDevice.ts";
import { DeviceSearch, type Search, ServiceSearch } from "./searches.ts";
import type { UUID } from "./UUID.ts";
import { checkSecurity, urlOf } from "./urls.ts";

export const MOST_SEARCHES = 7;

export class DiscoveryAgent {
  static readonly NOT_DISCOVERABLE = NOT_DISCOVERABLE;
  static readonly GIAC = GIAC;
  static readonly LIAC = LIAC;
  static readonly CACHED = 0;
  static readonly PREKNOWN = 1;

  private searches: Search[] = [];
  private transactions = 0;

  retrieveDevices(option: number): RemoteDevice[] | null {
    if (option !== DiscoveryAgent.CACHED && option !== DiscoveryAgent.PREKNOWN) {
      throw new IllegalArgumentException(`${option} is neither CACHED nor PREKNOWN`);
    }
    return option === DiscoveryAgent.CACHED && RADIO.current().hasFound ? [new RemoteDevice(otherAddress())] : null;
  }

  startInquiry(accessCode: number, listener: DiscoveryListener): boolean {
    notNull(listener, "the listener");
    if (!isAccessCode(accessCode)) throw new IllegalArgumentException(`${accessCode} is not an access code`);
    if (this.active.some((search) => search instanceof DeviceSearch))
      throw new BluetoothStateException("an inquiry is under way");
    this.start(new DeviceSearch(listener, accessCode));
    return true;
  }

  cancelInquiry(listener: DiscoveryListener): boolean {
    notNull(listener, "the listener");
    return this.cancel((search) => search instanceof DeviceSearch && search.listener === listener);
  }

  searchServices(ids: Int32Array | null, uuids: UUID[], device: RemoteDevice, listener: DiscoveryListener): number {
    const wanted = Array.from(notNull(uuids, "the list of UUIDs"), (uuid) => notNull(uuid, "a UUID"));
    notNull(device, "the device");
    notNull(listener, "the listener");
    if (wanted.length === 0 || new Set(wanted.map(String)).size < wanted.length) {
      throw new IllegalArgumentException("give one UUID or more, and none twice");
    }
    const attributes = [...DEFAULT_ATTRIBUTES, ...(ids ? checkAttributeIds(ids) : [])];
    if (this.active.filter((search) => search instanceof ServiceSearch).length >= MOST_SEARCHES) {
      throw new BluetoothStateException(`${MOST_SEARCHES} searches are under way`);
    }
    this.start(new ServiceSearch(listener, ++this.transactions, device, wanted, attributes));
    return this.transactions;
  }

  cancelServiceSearch(transaction: number): boolean {
    return this.cancel((search) => search instanceof ServiceSearch && search.transaction === transaction);
  }

  selectService(uuid: UUID, security: number, isMaster: boolean): string | undefined {
    notNull(uuid, "the UUID");
    checkSecurity(security);
    const presence = reach();
    const isKnown = presence?.isFoundBy(GIAC) || RADIO.current().hasFound;
    const port = isKnown ? presence?.listings.find((listing) => listing.isOfClass(uuid))?.port : undefined;
    return port && urlOf(otherAddress(), port, security, isMaster);
  }

  private get active(): Search[] {
    return this.searches.filter(({ isActive }) => isActive);
  }

  private start(search: Search): void {
    Phone.current().startThread("Bluetooth", search);
    this.searches = [...this.active, search];
  }

  private cancel(isIt: (search: Search) => boolean): boolean {
    const search = this.active.find(isIt);
    if (search) search.stage = "cancelled";
    return search !== undefined;
  }
}

declare({
  host: DiscoveryAgent,
  java: `class javax.bluetooth.DiscoveryAgent @api(jsr82)
    RemoteDevice[] retrieveDevices(int)
    boolean startInquiry(int, DiscoveryListener) throws BluetoothStateException
    boolean cancelInquiry(DiscoveryListener)
    int searchServices(int[], UUID[], RemoteDevice, DiscoveryListener) throws BluetoothStateException
    boolean cancelServiceSearch(int)
    String selectService(UUID, int, boolean) throws BluetoothStateException @waits`,
  saved: { version: 1, fields: { searches: "List<Bluetooth.Search>", transactions: "count" } },
});
