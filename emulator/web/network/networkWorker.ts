// The one script whose policy lets it connect elsewhere (see cli/policies.ts). No game's code runs here.

import type { HttpRequest } from "../../api/midp/io/http/Network.ts";
import { fetchReply, settingsOf, TIME_LIMIT_MS } from "../../handset/network/fetchReply.ts";

/** A browser gives a script the same error for all of these. */
function explain({ url }: HttpRequest): string {
  if (!navigator.onLine) return "could not be reached, since this device is offline.";
  if (location.protocol === "https:" && url.startsWith("http:")) {
    return "could not be reached. A browser lets a page that came by HTTPS use only HTTPS. The command line has no such rule.";
  }
  return `could not be reached, or does not let web pages read its answers (CORS). For that it must send the header Access-Control-Allow-Origin: ${location.origin}. The command line has no such rule.`;
}

addEventListener("message", async ({ data: request, ports: [port] }: MessageEvent<HttpRequest>) => {
  const signal = AbortSignal.timeout(TIME_LIMIT_MS);
  const fetched = fetch(request.url, { ...settingsOf(request), cache: "no-store", signal });
  port.postMessage(await fetchReply(request, fetched, () => explain(request)));
});
