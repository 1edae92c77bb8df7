import type { SuiteStores } from "../../../api/midp/rms/SuiteStores.ts";
import type { StoreView } from "../Status.ts";

const MOST_STORES = 20;
const MOST_RECORDS = 50;
const MOST_BYTES = 64;

export function viewStores({ stores }: SuiteStores): StoreView[] {
  return [...stores.values()].slice(0, MOST_STORES).map(({ name, records }) => ({
    name,
    count: records.size,
    records: [...records].slice(0, MOST_RECORDS).map(([id, bytes]) => ({
      id,
      size: bytes.length,
      bytes: [...new Uint8Array(bytes.subarray(0, MOST_BYTES))],
    })),
  }));
}
