/** GSM 03.38's alphabet, and the characters that take two of its septets. */
const GSM = /^[\n\r\f -_a-~£¥èéùìòÇØøÅåΔΦΓΛΩΠΨΣΘΞÆæßÉ¤¡ÄÖÑÜ§¿äöñüà€]*$/;
const ESCAPED = /[\f^{}\\[~\]|€]/g;

/** What fits in a message of one segment, and in each segment of a longer one: without a port, and then with one. */
const ROOM = { septets: [160, 152, 152, 145], bytes: [140, 133, 133, 127], wide: [70, 66, 66, 63] };

export function segmentsOf(payload: string | Int8Array | null, hasPort: boolean): number {
  const isNarrow = typeof payload === "string" && GSM.test(payload);
  const length = (payload?.length ?? 0) + (isNarrow ? (payload.match(ESCAPED)?.length ?? 0) : 0);
  const room = isNarrow ? ROOM.septets : typeof payload === "string" ? ROOM.wide : ROOM.bytes;
  const [alone, each] = room.slice(hasPort ? 2 : 0);
  return length <= alone ? 1 : Math.ceil(length / each);
}
