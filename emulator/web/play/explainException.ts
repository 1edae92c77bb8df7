import type { INSTALLATION } from "../../api/midp/midlet/installation.ts";
import type { TraceEvent } from "../../kernel/TraceEvent.ts";

type Exception = Extract<TraceEvent, { type: "exception" }>;

/** How the VM tells of a class that belongs to a known API: see `JarClasses.explainMissing`. */
const MISSING_API = /NoClassDefFoundError: \S+: (.+) is not implemented/;

/** Only the type is imported, since the value would bring the class library into the page's first load. */
const REFUSING_STEP: typeof INSTALLATION = "installation";

/** Why strict mode has refused to install a suite, if that is what the exception tells. */
export const refusalIn = ({ callback, message }: Exception) =>
  callback === REFUSING_STEP ? message.replace(/^[\w.]+: /, "") : undefined;

/** A notice for a player, to whom the name of a missing class says nothing. */
export function explainException({ callback, message, stack }: Exception, isJar: boolean) {
  const api = isJar && message.match(MISSING_API)?.[1];
  if (!api) return { title: `Exception in ${callback}`, detail: message, stack: isJar ? stack : undefined };
  const detail = "Candybar lacks it. Another edition of the game may do without.";
  return { title: `This game needs ${api}`, detail, stack: [message, stack ?? []].flat().join("\n") };
}
