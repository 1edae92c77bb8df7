import * as v from "valibot";

export const integer = (min: number, max: number) => v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

export const color = v.pipe(v.string(), v.regex(/^#[0-9a-fA-F]{6}$/, "expected a colour such as #1a2b3c"));

/** The description reaches editors through the JSON Schema. */
export const described = <Schema extends v.GenericSchema>(schema: Schema, description: string) =>
  v.pipe(schema, v.description<v.InferOutput<Schema>, string>(description));
