/** An `http:` or `https:` URL, taken apart. */
export interface Address {
  readonly protocol: string;
  readonly host: string;
  readonly port: number;
  readonly file: string | undefined;
  readonly query: string | undefined;
  readonly ref: string | undefined;
}

/** Nothing that another parser could read as a different host: no user name, escape or backslash. */
const HOST = /([a-z\d_][a-z\d_.-]{0,252}|\[[a-f\d:.]{2,45}\])(?::(\d{1,5}))?/.source;
const URL_PARTS = new RegExp(`^(https?)://${HOST}(/[^?#]*)?(?:\\?([^#]*))?(?:#(.*))?$`, "i");
const MAX_URL_LENGTH = 8192;
const MAX_PORT = 65535;

export function parseAddress(url: string): Address | undefined {
  const parts = url.length <= MAX_URL_LENGTH && !/\p{Cc}/u.test(url) && URL_PARTS.exec(url);
  if (!parts) return undefined;
  const [, scheme, host, digits, file, query, ref] = parts;
  const protocol = scheme.toLowerCase();
  const port = Number(digits ?? (protocol === "https" ? 443 : 80));
  return port > 0 && port <= MAX_PORT ? { protocol, host, port, file, query, ref } : undefined;
}

export const rightToReach = ({ host, port }: Address) => `network ${host.toLowerCase()}:${port}` as const;

/** For `HOST` or `HOST:PORT`, as a user writes it. With no port, it is the right to reach any. */
export function rightToHost(text: string): string | undefined {
  const address = new RegExp(`^${HOST}$`, "i").test(text) ? parseAddress(`http://${text}`) : undefined;
  return address && (/:\d+$/.test(text) ? rightToReach(address) : `network ${text.toLowerCase()}`);
}
