// A MIDlet shares its Worker with the phone and can post anything, so the page takes only the shapes that it has listed.

import * as v from "valibot";
import { text } from "./fields.ts";

/** Gives what may be believed of a message, or throws. `openCalls` has each method by its call's id, until the answer. */
export type Vet = (data: unknown, openCalls: Map<string, string>) => object;

type Schemas = Readonly<Record<string, v.GenericSchema>>;

/** The methods whose arguments these are. */
export type CallsOf<Calls extends Record<string, v.GenericSchema<unknown, unknown[]>>> = {
  [Name in keyof Calls]: (...args: v.InferOutput<Calls[Name]>) => void;
};

const thrown = v.pipe(
  v.object({ message: text }),
  v.transform(({ message }) => new Error(message)),
);

/** `calls` has the arguments of each method that the Worker may call, and `results` what each of its own may give. */
export function vetting(calls: Schemas, results: Schemas = {}): Vet {
  const answers = new Map(Object.entries(results));
  // In birpc's envelope, a call is a method `m` with arguments `a`, and the answer to call `i` is a result `r` or an error `e`.
  const call = v.variant(
    "m",
    Object.entries(calls).map(([name, a]) => v.object({ t: v.literal("q"), m: v.literal(name), a })),
  );
  const answer = v.object({ t: v.literal("s"), i: v.string(), r: v.optional(v.unknown()), e: v.optional(thrown) });
  const envelope = v.variant("t", [call, answer]);

  return (data, openCalls) => {
    const message = vet(envelope, data);
    if (message.t === "q") return message;
    const method = vet(v.string(), openCalls.get(message.i));
    openCalls.delete(message.i);
    return { ...message, r: message.e ? undefined : vet(answers.get(method) ?? v.undefined(), message.r) };
  };
}

function vet<Schema extends v.GenericSchema>(schema: Schema, data: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  throw new Error(
    `It sent the page a message that makes no sense (at ${v.getDotPath(result.issues[0]) ?? "its top"}).`,
  );
}
