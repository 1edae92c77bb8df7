const MARK = "second phone";

/** Where the second phone of a pair keeps what the first keeps under `key`. */
export function secondPhonesKey(key: string): string {
  const [vendor, name, mark] = JSON.parse(key);
  return JSON.stringify([vendor, name, mark ? `${mark}, ${MARK}` : MARK]);
}

export const isSecondPhonesKey = (key: string) => String(JSON.parse(key)[2]).endsWith(MARK);
