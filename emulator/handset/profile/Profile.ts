import * as v from "valibot";
import { BadInput } from "../../kernel/BadInput.ts";
import { inFull, type ProfileParts } from "./families.ts";
import { contradictionsIn } from "./profileRules.ts";
import { type ProfileFields, profileSchema } from "./profileSchema.ts";

/** In characters. The built-in profiles have fewer than 10,000. */
export const MAX_PROFILE_LENGTH = 100_000;

/** A handset, with all that its family and its skin give written out. */
export type Profile = ProfileFields;

/** Reads the text of a profile's file. `origin` names it in the error. */
export function parseProfileText(text: string, origin: string, parts?: ProfileParts): Profile {
  if (text.length > MAX_PROFILE_LENGTH) {
    throw new BadInput(`${origin} is too long for a profile: the limit is ${MAX_PROFILE_LENGTH} characters`);
  }
  return parseProfile(parseJson(text, origin), origin, parts);
}

export function parseJson(text: string, origin: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch (error) {
    throw new BadInput(`${origin} is not valid JSON: ${(error as SyntaxError).message}`);
  }
}

/** Checks a profile and returns a frozen copy. `origin` names it in the error. Without `parts`, it must be in full. */
export function parseProfile(data: unknown, origin: string, parts?: ProfileParts): Profile {
  const refuse = (field: string, reason: string) => new BadInput(`${origin}: ${field}: ${reason}`);
  if (Array.isArray(data)) throw refuse("the profile", "expected an object, not a list");
  const result = v.safeParse(profileSchema, parts ? inFull(data, parts, origin) : data, { abortPipeEarly: true });
  if (!result.success) {
    const issue = mostTelling(result.issues);
    throw refuse(v.getDotPath(issue) ?? "the profile", explain(issue));
  }
  const [contradiction] = contradictionsIn(result.output);
  if (contradiction) throw refuse(...contradiction);
  return freeze(result.output);
}

/** The profile in a recording or a state. One that names no costs is from when a library's work took no time. */
export function parseRunProfile(data: unknown, origin: string): Profile {
  const profile = parseProfile(data, `${origin}: device`);
  if (v.is(v.object({ pace: v.object({ costs: v.object({}) }) }), data)) return profile;
  return freeze({
    ...profile,
    pace: { ...profile.pace, costs: { pixel: 0, blend: 0, byte: 0, decode: 0, hiddenFlush: null, wholeText: 2 ** 24 } },
  });
}

type Issue = v.BaseIssue<unknown>;

const isUnknownField = (issue: Issue) => issue.expected === "never";

/** Another version explains everything else, and a misspelt field explains the one that seems to be missing. */
function mostTelling(issues: readonly Issue[]): Issue {
  return issues.find((issue) => v.getDotPath(issue) === "version") ?? issues.find(isUnknownField) ?? issues[0];
}

function explain(issue: Issue): string {
  const { type, expected, received, message } = issue;
  const requirement = String(issue.requirement);
  if (isUnknownField(issue)) return "there is no such field";
  if (received === "undefined") return "this field is missing";
  if (type === "regex") return `${message}, not ${received}`;
  const wanted: Record<string, string> = {
    strict_object: "an object",
    record: "an object",
    array: "a list",
    string: "text in quotes",
    number: "a number",
    boolean: "true or false",
    integer: "a whole number",
    min_value: `at least ${requirement}`,
    max_value: `at most ${requirement}`,
    min_length: `a length of at least ${requirement}`,
    max_length: `a length of at most ${requirement}`,
    union: "the name of a key, or a key code",
  };
  const choices = expected?.replace(/^\((.*)\)$/, "one of $1").replaceAll(" | ", ", ");
  return `expected ${wanted[type] ?? choices}, not ${{ Object: "an object", Array: "a list" }[received] ?? received}`;
}

function freeze<Value>(value: Value): Value {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}
