import type { Phone } from "../../api/midp/Phone.ts";
import { findResource } from "../../api/midp/resources.ts";
import type { Machine } from "../../jvm/Machine.ts";

export function machineOf(phone: Phone): Machine {
  const { bytecodesPerMs, costs } = phone.device.pace;
  return {
    bytecodesPerMs,
    wholeText: costs.wholeText,
    get memory() {
      return phone.memory;
    },
    allocateArray: (bytes, hostBytes) => phone.heap.allocateArray(bytes, hostBytes),
    addStatics: (statics) => void phone.heap.statics.push(statics),
    has: (api) => phone.apis.has(api),
    reportMissing: (api, title) => phone.reportMissingApi(api, title),
    findResource: (path) => findResource(phone, path),
    isShowingScreen: () => Boolean(phone.ui.stage.current),
    endHungMidlet: () => phone.lifecycle.moveTo("destroyed", "watchdog", "phone"),
  };
}
