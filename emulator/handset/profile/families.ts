import { BadInput } from "../../kernel/BadInput.ts";
import { didYouMean } from "../../kernel/didYouMean.ts";

/** What a profile of version 2 can name: the files of `families/` and `skins/`, parsed, by name. */
export interface ProfileParts {
  readonly families: ReadonlyMap<string, unknown>;
  readonly skins: ReadonlyMap<string, unknown>;
}

type Fields = Record<string, unknown>;

const hasFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Writes a profile of version 2 out in full, as version 1. Anything else is left for the validator to judge. */
export function inFull(data: unknown, parts: ProfileParts, origin: string): unknown {
  if (!hasFields(data) || data.version !== 2) return data;
  if (data.family === undefined) {
    throw new BadInput(`${origin}: version: expected 1, not 2, in a profile that names no family`);
  }
  const find = (field: string, name: unknown, files: ReadonlyMap<string, unknown>) => {
    if (typeof name === "string" && files.has(name)) return files.get(name);
    const reason = `there is no ${field} ${JSON.stringify(name)}${didYouMean(String(name), [...files.keys()])}`;
    throw new BadInput(`${origin}: ${field}: ${reason}`);
  };
  const { $schema: _, skin, ...fields } = overlay(find("family", data.family, parts.families), data) as Fields;
  return { ...fields, version: 1, skin: hasFields(skin) ? skin : find("skin", skin, parts.skins) };
}

/** Objects are merged field by field. Any other value, a list too, takes the place of the family's. */
function overlay(family: unknown, own: unknown): unknown {
  if (!hasFields(family) || !hasFields(own)) return own === undefined ? family : own;
  const names = new Set([...Object.keys(family), ...Object.keys(own)]);
  return Object.fromEntries([...names].map((name) => [name, overlay(family[name], own[name])]));
}
