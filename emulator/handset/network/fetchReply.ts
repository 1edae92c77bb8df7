import { toBase64 } from "@exodus/bytes/base64.js";
import { type Header, type HttpRequest, MAX_BODY_BYTES, type Reply } from "../../api/midp/io/http/Network.ts";
import { concatenate } from "../../kernel/bytes.ts";

export const TIME_LIMIT_MS = 30_000;

/** `fetch` sees to these itself, and Node's refuses some. */
const TRANSPORT_HEADERS = /^(connection|content-length|expect|host|keep-alive|te|trailer|transfer-encoding|upgrade)$/i;

/** As much of a `Response` as is used, since the core has the types of neither host. */
export interface Fetched {
  readonly type: string;
  readonly status: number;
  readonly statusText: string;
  readonly headers: { forEach(each: (value: string, name: string) => void): void };
  readonly body: { getReader(): { read(): Promise<{ value?: Uint8Array }>; cancel(): Promise<void> } } | null;
}

/** A redirect is the MIDlet's to follow, so that its target is checked as any other host is. */
export const settingsOf = ({ method, headers, body }: HttpRequest) =>
  ({
    method,
    headers: headers.filter(([name]) => !TRANSPORT_HEADERS.test(name)).map((header): [string, string] => [...header]),
    body: method === "POST" ? new Uint8Array(body) : undefined,
    redirect: "manual",
    credentials: "omit",
    referrerPolicy: "no-referrer",
  }) as const;

/** `fetched` has `settingsOf` the request, and is aborted after `TIME_LIMIT_MS`. `explain` words any other failure. */
export async function fetchReply(
  { url, method }: HttpRequest,
  fetched: Promise<Fetched>,
  explain: (error: Error) => string,
): Promise<Reply> {
  const failure = (reason: string) => ({ failure: `${url.split("/")[2]} ${reason}` });
  try {
    const response = await fetched;
    if (response.type === "opaqueredirect") {
      return failure("answered with a redirect. A browser does not tell where that leads, so it was not followed");
    }
    const body = await readBody(response);
    if (!body) return failure(`sent more than ${MAX_BODY_BYTES >> 20} MB, which is the most that a reply may hold`);
    const headers: Header[] = [];
    response.headers.forEach((value, name) => void headers.push([name, value]));
    const { status, statusText: message } = response;
    return { status, message, headers: method === "HEAD" ? headers : asDecoded(headers, body), body: toBase64(body) };
  } catch (error) {
    const isLate = /^(Timeout|Abort)Error$/.test((error as Error).name);
    return failure(isLate ? `did not finish its answer in ${TIME_LIMIT_MS / 1000} seconds` : explain(error as Error));
  }
}

async function readBody({ body }: Fetched): Promise<Uint8Array | undefined> {
  const reader = body?.getReader();
  const parts: Uint8Array[] = [];
  for (let size = 0; size <= MAX_BODY_BYTES; ) {
    const part = (await reader?.read())?.value;
    if (!part) return concatenate(parts);
    parts.push(part);
    size += part.length;
  }
  await reader?.cancel();
  return undefined;
}

/** `fetch` has undone any compression and chunking, so the headers must describe what is left. */
function asDecoded(headers: readonly Header[], body: Uint8Array): Header[] {
  const isUndone = ([name, value]: Header) =>
    /^(content-length|transfer-encoding)$/.test(name) ||
    (name === "content-encoding" && /gzip|deflate|br|zstd/i.test(value));
  return [...headers.filter((header) => !isUndone(header)), ["content-length", String(body.length)]];
}
