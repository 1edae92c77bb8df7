import { packOf } from "../../api/packs/index.ts";
import type { JarEntry } from "../storage/JarStore.ts";

const MOST_NAMED = 4;

/** An entry lists single classes of an API that is there in part, and a player knows only the API. */
function inPlainWords(lack: string): string {
  const family = packOf(lack.replaceAll(".", "/"));
  if (family) return `part of ${family.title}`;
  return /^javax?\./.test(lack) ? "parts of Java from beyond MIDP" : lack;
}

export function lackOf(entry: JarEntry): string {
  const lacking = [...new Set(entry.lacking.map(inPlainWords))];
  const rest = lacking.length > MOST_NAMED ? [`${lacking.length - MOST_NAMED} more`] : [];
  return `It uses ${new Intl.ListFormat("en-GB").format([...lacking.slice(0, MOST_NAMED), ...rest])}, which Candybar lacks.`;
}
