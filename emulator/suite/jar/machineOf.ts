import { HEAP, STATICS } from "../../api/midp/Heap.ts";
import { STAGE } from "../../api/midp/lcdui/system/Stage.ts";
import { MEMORY } from "../../api/midp/Memory.ts";
import { LIFECYCLE } from "../../api/midp/midlet/Lifecycle.ts";
import type { Phone } from "../../api/midp/Phone.ts";
import { findResource } from "../../api/midp/resources.ts";
import type { Machine } from "../../jvm/Machine.ts";

export function machineOf(phone: Phone): Machine {
  const { bytecodesPerMs, costs, patience } = phone.device.pace;
  return {
    bytecodesPerMs,
    patience,
    wholeText: costs.wholeText,
    memory: () => MEMORY.of(phone),
    allocateArray: (bytes, hostBytes) => HEAP.of(phone).allocateArray(bytes, hostBytes),
    addStatics: (statics) => void STATICS.of(phone).push(statics),
    has: (api) => phone.apis.has(api),
    reportMissing: (api, title) => phone.reportMissingApi(api, title),
    findResource: (path) => findResource(phone, path),
    isShowingScreen: () => Boolean(STAGE.of(phone).current),
    endHungMidlet: () => LIFECYCLE.of(phone).moveTo("destroyed", "watchdog", "phone"),
  };
}
