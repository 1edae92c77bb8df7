/** A JSON object in `localStorage`. A missing or damaged one reads as empty, and one of another version throws. */
export function readVersioned(key: string, format: string, version: number): Record<string, unknown> {
  const stored = parsed(localStorage.getItem(key));
  if (stored?.format !== format) return { format, version };
  if (stored.version !== version) throw new Error("what is stored is from a newer Candybar");
  return stored;
}

function parsed(text: string | null): Record<string, unknown> | null {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}
