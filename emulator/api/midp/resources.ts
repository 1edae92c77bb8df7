import type { Phone } from "./Phone.ts";

/** Real phones forgive doubled slashes, backslashes and letter case, and games came to rely on it. */
const tidy = (path: string) =>
  path
    .replace(/[\\/]+/g, "/")
    .replace(/^\.?\//, "")
    .toLowerCase();

/** A resource of the running suite, by its path from the root. */
export function findResource(phone: Phone, name: string): Uint8Array | undefined {
  const { resources } = phone.suite;
  const exact = resources.get(name.replace(/^\//, ""));
  if (exact) return exact;
  const wanted = tidy(name);
  for (const [path, bytes] of resources) {
    if (tidy(path) !== wanted) continue;
    if (phone.isFirst(`resource ${name}`)) {
      phone.trace.record({ type: "warning", message: `"${name}" is really "/${path}"; some phones would not find it` });
    }
    return bytes;
  }
  return undefined;
}
