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

/** A family may give any field of an object, though no part of a list. */
function withAllOptional({ required: _, ...schema }: JsonSchema): JsonSchema {
  if (!schema.properties) return schema;
  const fields = Object.entries(schema.properties).map(([name, field]) => [
    name,
    typeof field === "object" ? withAllOptional(field) : field,
  ]);
  return { ...schema, properties: Object.fromEntries(fields) };
}

export function schemaText(): string {
  const { $schema, ...full } = toJsonSchema(profileSchema, { typeMode: "input", overrideSchema: allowListedKeys });
  const { skin, ...fields } = full.properties ?? {};
  const schema = {
    ...full,
    properties: {
      ...(withAllOptional({ properties: fields }).properties ?? {}),
      version: { enum: [1, 2], description: "1 states every field. 2 states only what differs from its family." },
      skin: { anyOf: [{ type: "string", description: "The name of a file in skins/." }, skin] },
    },
    required: ["version", "id", "name", "estimates"],
    anyOf: [{ required: ["family"] }, { required: full.required }],
  };
  return `${JSON.stringify({ $schema, title: "Candybar handset profile", ...schema }, null, 2)}\n`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(SCHEMA_FILE, schemaText());
