import type { JarEntry } from "../storage/JarStore.ts";

const MOST_NAMED = 4;

export function lackOf({ lacking }: JarEntry): string {
  const rest = lacking.length > MOST_NAMED ? [`${lacking.length - MOST_NAMED} more`] : [];
  return `It uses ${new Intl.ListFormat("en-GB").format([...lacking.slice(0, MOST_NAMED), ...rest])}, which Candybar lacks.`;
}
