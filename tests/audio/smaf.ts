export const textOf = (text) => Uint8Array.from(text, (letter: string) => letter.charCodeAt(0));

export const chunk = (tag, body) => [...textOf(tag), 0, 0, body.length >> 8, body.length & 255, ...body];

export const smafOf = (tracks) => Uint8Array.from(chunk("MMMD", tracks));

/** A unit of time is 4 ms. */
export const mobileSmaf = (events, others = [], format = 2) =>
  smafOf(chunk("MTR\x05", [format, 0, 2, 2, ...new Array(16).fill(0), ...chunk("Mtsq", events), ...others]));
