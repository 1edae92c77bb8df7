// Writes device-profiles/schema.json, with which editors complete and check a profile.

import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { type JsonSchema, type OverrideSchemaContext, toJsonSchema } from "@valibot/to-json-schema";
import type * as v from "valibot";
import { profileSchema } from "../handset/profile/profileSchema.ts";

export const SCHEMA_FILE = new URL("../../device-profiles/schema.json", import.meta.url);

/** The library does not convert a record whose keys come from a list. */
function allowListedKeys({ valibotSchema, jsonSchema }: OverrideSchemaContext): JsonSchema | undefined {
  if (valibotSchema.type !== "record") return undefined;
  const { key } = valibotSchema as v.RecordSchema<v.GenericSchema<string>, v.GenericSchema, undefined>;
  return key.type !== "picklist" ? undefined : { ...jsonSchema, propertyNames: { enum: toJsonSchema(key).enum } };
}

export function schemaText(): string {
  const { $schema, ...schema } = toJsonSchema(profileSchema, { typeMode: "input", overrideSchema: allowListedKeys });
  return `${JSON.stringify({ $schema, title: "Candybar handset profile", ...schema }, null, 2)}\n`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(SCHEMA_FILE, schemaText());
