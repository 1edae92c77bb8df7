import type { Profile } from "../../handset/profile/Profile.ts";

const LINE_WIDTH = 84;

/** The text of a copy of `profile`, under an id that none of `taken` has. */
export function copyOf({ $schema: _, ...profile }: Profile, taken: readonly { id: string }[]): string {
  for (let number = 1; ; number++) {
    const [id, name] =
      number === 1
        ? [`my-${profile.id}`, `My ${profile.name}`]
        : [`my-${profile.id}-${number}`, `My ${profile.name} (${number})`];
    if (!taken.some((other) => other.id === id)) return `${format({ ...profile, id, name }, "")}\n`;
  }
}

/** JSON with whatever is short on one line, as in the built-in files. */
function format(value: unknown, indent: string): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const parts = Object.entries(value)
    .filter(([, part]) => part !== undefined)
    .map(([name, part]) => (isList ? "" : `${JSON.stringify(name)}: `) + format(part, `${indent}  `));
  const line = isList ? `[${parts.join(", ")}]` : `{ ${parts.join(", ")} }`;
  if (indent.length + line.length <= LINE_WIDTH) return line;
  return `${line[0]}\n${parts.map((part) => `${indent}  ${part}`).join(",\n")}\n${indent}${line.at(-1)}`;
}

/** Where a field such as `limits.heap` is named in the text, or failing that its nearest parent. */
export function locateField(text: string, field: string): [start: number, end: number] | undefined {
  let place: [number, number] | undefined;
  // A property's name can itself hold dots, so the path is eaten from the front and never split.
  let [rest, depth, found] = [`${field}.`, 0, 0];
  for (const { 0: token, 1: name, index } of text.matchAll(/"([^"\n]*)"(?=\s*:)|"(?:[^"\\\n]|\\.)*"|[{}]/g)) {
    if (token === "{") depth++;
    else if (token === "}" && --depth <= found) break;
    else if (name && depth === found + 1 && rest.startsWith(`${name}.`)) {
      place = [index, index + token.length];
      rest = rest.slice(name.length + 1);
      found++;
    }
  }
  return place;
}
