import { rightToHost } from "../api/midp/io/http/address.ts";
import type { Consent } from "../api/midp/security/Permissions.ts";
import type { Handset } from "../handset/Handset.ts";
import { fetchReply, settingsOf, TIME_LIMIT_MS } from "../handset/network/fetchReply.ts";
import { type Courier, Gateway } from "../handset/network/Gateway.ts";
import type { Input } from "../handset/session/Input.ts";
import { BadInput } from "../kernel/BadInput.ts";

/** How long a reply takes on the phone's clock, at most, however long it really took. */
export const REPLY_STEP_MS = 100;

export function consentTo(hosts: readonly string[] = []): Consent | undefined {
  const granted = hosts.map((host) => {
    const right = rightToHost(host.trim());
    if (right) return right;
    throw new BadInput(`${JSON.stringify(host)} is not a host to allow: write it as example.com or localhost:8080`);
  });
  return granted.length > 0 ? { asks: false, granted } : undefined;
}

const courier: Courier = (request) =>
  fetchReply(
    request,
    fetch(request.url, { ...settingsOf(request), signal: AbortSignal.timeout(TIME_LIMIT_MS) }),
    ({ cause, message }) =>
      `could not be reached: ${(cause as NodeJS.ErrnoException)?.code ?? (cause as Error)?.message ?? message}`,
  );

export const gatewayFor = (consent: Consent | undefined): Gateway => new Gateway(consent?.granted ?? [], courier);

/** The phone's clock stands still meanwhile, and the replies come in the order of the requests. */
export const repliesFor = (gateway: Gateway, { phone }: Handset): Promise<Input[]> =>
  Promise.all(gateway.collect(phone));
