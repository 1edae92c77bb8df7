import { isProvided, PACKS, packOf } from "../../api/packs/index.ts";
import type { JarEntry } from "../storage/JarStore.ts";

const MOST_NAMED = 4;

/** An entry lists single classes of an API that is there in part, and a player knows only the API. */
function inPlainWords(lack: string): string {
  const family = packOf(lack.replaceAll(".", "/"));
  if (family) return `part of ${family.title}`;
  return /^javax?\./.test(lack) ? "parts of Java from beyond MIDP" : lack;
}

/** An entry says what was lacking when it was installed. */
const isStillLacking = (lack: string) => !PACKS.some((pack) => pack.title === lack && isProvided(pack));

/** Undefined if nothing is lacking. */
export function lackOf(entry: JarEntry): string | undefined {
  const lacking = [...new Set(entry.lacking.filter(isStillLacking).map(inPlainWords))];
  if (lacking.length === 0) return undefined;
  const rest = lacking.length > MOST_NAMED ? [`${lacking.length - MOST_NAMED} more`] : [];
  return `It uses ${new Intl.ListFormat("en-GB").format([...lacking.slice(0, MOST_NAMED), ...rest])}, which Candybar lacks.`;
}
