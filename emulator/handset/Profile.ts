import * as v from "valibot";
import { BadInput } from "../kernel/BadInput.ts";
import { type Area, deviceFields } from "../midp/device/Device.ts";
import { described } from "../midp/device/fields.ts";
import { GAME_ACTIONS, type GameAction } from "../midp/device/keys.ts";
import { skinSchema } from "./skin.ts";

export const profileSchema = v.strictObject({
  $schema: v.optional(v.string()),
  version: v.literal(1),
  id: v.pipe(v.string(), v.regex(/^[a-z0-9][a-z0-9-]{0,63}$/, "expected lower-case letters, digits and hyphens")),
  name: v.pipe(v.string(), v.minLength(1), v.maxLength(64)),
  estimates: described(
    v.array(v.string()),
    "The fields, such as limits.heap, that no source gives for this very model.",
  ),
  ...deviceFields,
  skin: skinSchema,
});

/** A handset, as its JSON file describes it. */
export type Profile = v.InferOutput<typeof profileSchema>;

/** Checks a profile and returns a frozen copy. `origin` names it in the error. */
export function parseProfile(data: unknown, origin: string): Profile {
  const refuse = (field: string, reason: string) => new BadInput(`${origin}: ${field}: ${reason}`);
  const result = v.safeParse(profileSchema, data, { abortEarly: true });
  if (!result.success) {
    const [issue] = result.issues;
    throw refuse(v.getDotPath(issue) ?? "the profile", explain(issue));
  }
  const contradiction = findContradiction(result.output);
  if (contradiction) throw refuse(...contradiction);
  return freeze(result.output);
}

function explain(issue: v.BaseIssue<unknown>): string {
  if (issue.expected === "never") return "there is no such field";
  if (issue.received === "undefined") return "this field is missing";
  return issue.message.replace(/^Invalid \w+: E/, "e");
}

function findContradiction({ screen, keys, commands }: Profile): [field: string, reason: string] | undefined {
  const fits = (area: Area) => area.x + area.width <= screen.width && area.y + area.height <= screen.height;
  for (const name of ["canvas", "fullCanvas"] as const) {
    if (!fits(screen[name])) return [`screen.${name}`, `does not fit on the ${screen.width}×${screen.height} LCD`];
  }
  const codes = Object.values(keys.codes);
  const clash = codes.find((code, index) => code === 0 || codes.indexOf(code) !== index);
  if (clash !== undefined) return ["keys.codes", clash ? `two keys have the code ${clash}` : "0 is not a key code"];
  for (const action of Object.keys(GAME_ACTIONS) as GameAction[]) {
    const actionKeys = keys.actions[action] ?? [];
    if (actionKeys.length === 0) return [`keys.actions.${action}`, "every game action needs a key"];
    const absent = actionKeys.find((key) => typeof key === "string" && !(key in keys.codes));
    if (absent) return [`keys.actions.${action}`, `"${absent}" is not in keys.codes`];
  }
  if (!(commands.menuKey in keys.codes)) return ["commands.menuKey", `"${commands.menuKey}" is not in keys.codes`];
  return undefined;
}

function freeze<Value>(value: Value): Value {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}
